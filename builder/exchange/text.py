"""An army as text for a chat or a forum. The three styles differ only in their marks."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from builder.rules.army import Army, UnitReport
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


def _unit_facts(unit: Any, line: UnitReport) -> str:
    facts = [
        "" if line.points is None else f"{line.points} pts{' each' * (unit.count > 1)}",
        "" if line.legal else "NOT LEGAL",
        line.summary,
        line.loadout,
        f"call signs: {', '.join(unit.named_copies)}" if unit.named_copies else "",
    ]
    return " · ".join(filter(None, facts))


def as_text(army: Army[Any], style: Style) -> str:
    report = army.check()
    limit = "" if army.points_limit is None else f" of {army.points_limit}"
    facts = [
        GAMES[army.game].title,
        "" if report.points is None else f"{report.points}{limit} points",
        *army.extras(),
        "" if report.legal else "NOT LEGAL",
    ]
    rulings = "; ".join(f"{title}: {label}" for title, label in army.rulings.departures())
    units = [
        style.bullet
        + style.bold.format(style.escape(f"{unit.count} × {unit.name.strip()}"))
        + style.escape(f": {_unit_facts(unit, line)}")
        for unit, line in zip(army.units, report.units, strict=True)
    ]
    paragraphs = [
        style.bold.format(style.escape(army.name.strip())),
        style.escape(" · ".join(filter(None, facts))),
        rulings and style.escape(f"Rulings: {rulings}"),
        "\n".join([*style.around_list[:1], *units, *style.around_list[1:]]) if units else "",
        "\n".join(map(style.escape, army.notes.strip().splitlines())),
    ]
    return "\n\n".join(filter(None, paragraphs)) + "\n"
