"""An army as text for a chat or a forum. The three styles differ only in their marks."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from builder._pacing import paced
from builder.exchange._chat.writing import (
    facts_of,
    head_of,
    header_of,
    notes_of,
    set_alone,
    settings_of,
    title_of,
)
from builder.rules._house_rules import HouseRules
from builder.rules.army import Army
from builder.rules.game import Game
from builder.rules.table import GAMES

_ZERO_WIDTH_SPACE = "\u200b"


def _markdown(text: str) -> str:
    escaped = re.sub(r"[\\`*_~|#<>\[\]&]|^\s*[-+=]", lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", text)
    escaped = re.sub(r"^(\s*\d+)([.)])", r"\1\\\2", escaped)
    # Chats turn @name into a mention even when it is escaped.
    return escaped.replace("@", f"@{_ZERO_WIDTH_SPACE}")


def _bbcode(text: str) -> str:
    # BBCode has no escape that every forum knows.
    return text.replace("[", f"[{_ZERO_WIDTH_SPACE}")


@dataclass(frozen=True)
class Style:
    title: str
    escape: Callable[[str], str]
    bold: str = "{}"
    bullet: str = "- "
    around_list: tuple[str, ...] = ()


STYLES = {
    "plain": Style("Plain text", str),
    "markdown": Style("Markdown", _markdown, "**{}**"),
    "bbcode": Style("BBCode", _bbcode, "[b]{}[/b]", "[*]", ("[list]", "[/list]")),
}


def as_text(army: Army[Any], style: Style) -> str:
    """The import page reads it back: see `_chat`."""
    report, game = army.check(), GAMES[army.game]
    units = [
        style.bullet
        + style.bold.format(style.escape(head_of(unit)))
        + style.escape(f": {facts_of(game, unit, line)}")
        for unit, line in paced(zip(army.units, report.units, strict=True))
    ]
    paragraphs = [
        style.bold.format(style.escape(title_of(army))),
        style.escape(header_of(army, report)),
        "\n".join(map(style.escape, settings_of(army))),
        "\n".join([*style.around_list[:1], *units, *style.around_list[1:]]) if units else "",
        "\n".join(map(style.escape, notes_of(army))),
    ]
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _set_as_text(game: Game, house_rules: HouseRules, style: Style) -> str:
    title, header, lines = set_alone(game, house_rules)
    paragraphs = [
        style.bold.format(style.escape(title)),
        style.escape(header),
        "\n".join(map(style.escape, lines)),
    ]
    return "\n\n".join(paragraphs) + "\n"
