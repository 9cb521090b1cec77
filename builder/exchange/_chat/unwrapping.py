"""Takes off what a style, a chat and a forum put round a list, and sorts its lines."""

import re
from dataclasses import dataclass, field

from builder._pacing import paced
from builder.exchange._chat import rule_sets
from builder.exchange._chat._table import TEXT_FORMS
from builder.exchange._chat.facts import plain, unquoted
from builder.exchange._chat.lines import (
    BOLD_TITLE,
    FENCE,
    HEADER,
    LINK,
    PART_START,
    SETTINGS,
    SPEAKER,
    STAMP,
    TAG,
    UNIT,
)
from builder.exchange._chat.parts import from_parts
from builder.exchange.reading import Unreadable
from builder.rules.game import Game
from builder.rules.table import GAMES

MOST_LINES = 10_000
LONGEST_LINE = 200_000
_MARKDOWN = re.compile(r"\\([^\w\s]|_)|\*\*")
_BBCODE = re.compile(r"\[/?(?:b|list)\]|\[/\*\]", re.IGNORECASE)
_GUARDS = re.compile(r"(?<=[@\[])\u200b")
_EDITED = re.compile(r"\s?\(edited\)$")
_QUOTING = re.compile(r"^\s*>\s?")


@dataclass
class Pasted:
    game: Game
    name: str
    header: str
    settings: list[str] = field(default_factory=list)
    units: list[re.Match[str]] = field(default_factory=list)
    notes: str = ""
    left_out: list[str] = field(default_factory=list)


def _lines_of(text: str) -> list[str]:
    """With each code fence on a line of its own, and without a web page's no-break spaces."""
    text = text.lstrip("\ufeff").replace("\xa0", " ")
    apart = re.sub(r"```(?:(?:md|markdown|te?xt|bbcode)(?=\r?\n))?", f"\n{FENCE}\n", text)
    lines = re.split(r"\r\n?|\n", apart, maxsplit=MOST_LINES)
    first = next((line for line in paced(lines) if _is_ours(_QUOTING.sub("", line))), "")
    return [_QUOTING.sub("", line) for line in lines] if _QUOTING.match(first) else lines


def _is_ours(line: str) -> bool:
    bare = SPEAKER.sub("", line[:LONGEST_LINE].strip())
    return any(pattern.fullmatch(bare) for pattern in (HEADER, PART_START, UNIT))


def is_chat_text(text: str) -> bool:
    return any(map(_is_ours, paced(_lines_of(text))))


def _header_in(lines: list[str]) -> int:
    found = [index for index, line in enumerate(lines) if HEADER.fullmatch(line.strip())]
    if not found:
        raise Unreadable("The top of the list is missing. Paste it from its name and the line with its game.")
    if len(found) > 1:
        raise Unreadable(f"The text holds {len(found)} lists. Paste one at a time.")
    return found[0]


def _out_of_fences(lines: list[str]) -> list[str]:
    """Around a fenced list, all else is chat."""
    if not lines[: _header_in(lines)].count(FENCE) % 2:
        return lines
    inside, kept = False, []
    for line in lines:
        inside ^= line == FENCE
        kept += [line] * inside
    return kept


def _unstyled(lines: list[str], title: str) -> list[str]:
    unit = next(filter(None, (UNIT.fullmatch(line.strip()) for line in lines)), None)
    bold_title = BOLD_TITLE.fullmatch(title)
    bold = unit["bold"] if unit else bold_title and bold_title[1]
    if bold == "**":
        lines = [_MARKDOWN.sub(lambda found: found[1] or "", line) for line in lines]
    elif bold:
        lines = [_BBCODE.sub("", line) for line in lines]
    return [_GUARDS.sub("", line) for line in lines]


def _sort(pasted: Pasted, lines: list[str]) -> None:
    """What follows the last unit or setting is the army's notes."""
    starts, loose = (*SETTINGS, *TEXT_FORMS[pasted.game].OWN_LINES), list[str]()
    starts += rule_sets.starts_of(pasted.game) if rule_sets.are_announced(pasted.header) else ()
    for line in paced(lines):
        bare = _EDITED.sub("", SPEAKER.sub("", line.strip()))
        if not pasted.units and " ".join(bare.split()).startswith(starts):
            pasted.settings.append(bare)
        elif unit := UNIT.fullmatch(bare):
            pasted.units.append(unit)
        else:
            # Only now, since a line of ours may end in a player's words that look like a time.
            loose += [] if STAMP.fullmatch(line.strip()) or LINK.fullmatch(bare) else [line]
            continue
        pasted.left_out += filter(str.strip, loose)
        loose = []
    pasted.notes = "\n".join(map(unquoted, "\n".join(loose).strip().split("\n")))


def unwrap(text: str) -> Pasted:
    lines = _lines_of(text)
    if len(lines) > MOST_LINES or max(map(len, lines)) > LONGEST_LINE:
        raise Unreadable(f"A list has at most {MOST_LINES:,} lines of {LONGEST_LINE:,} characters.")
    lines = [line for line in from_parts(lines) or _out_of_fences(lines) if not TAG.fullmatch(line.strip())]
    top = _header_in(lines)
    above = [line.strip() for line in lines[:top] if line.strip() and not STAMP.fullmatch(line.strip())]
    title = SPEAKER.sub("", above[-1]) if above else ""
    name, header, *rest = _unstyled([title, lines[top].strip(), *lines[top + 1 :]], title)
    game = next(game for game in GAMES.values() if plain(header).startswith(game.title))
    pasted = Pasted(game, unquoted(name) or "Pasted list", header)
    _sort(pasted, rest)
    return pasted
