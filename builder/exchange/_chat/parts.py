"""Splits a text into messages that Discord takes, and joins them again."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from builder.exchange._chat.lines import PART_END, PART_START, SPEAKER, TAG
from builder.exchange.reading import Unreadable

MESSAGE_LENGTH = 2_000
# The rest is for a part's two marks, a list's tags, and a code fence that the player may add.
_ROOM = MESSAGE_LENGTH - 90
_GOES_ON = "…"
# An escape stays with what it escapes, and a joiner or an accent with its neighbours.
_UNBREAKABLE = re.compile(r"(?:\\.|.)(?:[\u0300-\u036f\u200b\ufe0f]|\u200d(?:\\.|.)){0,20}", re.DOTALL)


class _Line(NamedTuple):
    text: str
    is_listed: bool
    is_cut: bool = False


def length_of(text: str) -> int:
    """As Discord counts at worst: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def _cut(line: str) -> int:
    """After a word if one ends in the second half, which is past any bold type."""
    size = end = after_word = 0
    for piece in _UNBREAKABLE.finditer(line):
        size += length_of(piece[0])
        if size >= _ROOM - 1:
            break
        end = piece.end()
        after_word = end if piece[0] == " " else after_word
    return after_word if after_word > end / 2 else end


def _lines(text: str, around_list: Sequence[str]) -> Iterator[_Line]:
    in_list = False
    for line in text.rstrip("\n").split("\n"):
        if line in around_list:
            in_list = line == around_list[0]
            continue
        is_listed = in_list
        while length_of(line) >= _ROOM:
            end = _cut(line)
            yield _Line(line[:end] + _GOES_ON, is_listed, is_cut=True)
            line, is_listed = _GOES_ON + line[end:], False
        yield _Line(line, is_listed)


def _message(lines: list[_Line], number: int, total: int, around_list: Sequence[str]) -> str:
    body = []
    for is_listed, run in groupby(lines, lambda line: line.is_listed):
        tags = around_list if is_listed else ()
        body += [*tags[:1], *(line.text for line in run), *tags[1:]]
    end = f"(end of part {number}{', in mid-line' * lines[-1].is_cut})"
    return "\n".join([f"(part {number} of {total})", "", *body, "", end])


def in_parts(text: str, around_list: Sequence[str] = ()) -> list[str]:
    """`around_list` are the tags that open and close a list, which each part needs for itself."""
    if length_of(text) <= MESSAGE_LENGTH:
        return [text]
    parts: list[list[_Line]] = [[]]
    left = _ROOM
    for line in _lines(text, around_list):
        size = length_of(line.text) + 1
        if parts[-1] and (size > left or parts[-1][-1].is_cut):
            parts.append([])
            left = _ROOM
        parts[-1].append(line)
        left -= size
    return [_message(lines, number, len(parts), around_list) for number, lines in enumerate(parts, 1)]


class _Part(NamedTuple):
    total: int
    lines: list[str]
    is_cut: bool


def _without_margins(lines: list[str]) -> list[str]:
    lines = [line for line in lines if not TAG.fullmatch(line.strip())]
    lines = lines[1:] if lines and not lines[0].strip() else lines
    return lines[:-1] if lines and not lines[-1].strip() else lines


def _parts_in(lines: Sequence[str]) -> dict[int, _Part]:
    parts: dict[int, _Part] = {}
    start, first = None, 0
    for index, line in enumerate(lines):
        if opening := PART_START.fullmatch(SPEAKER.sub("", line.strip())):
            if start:
                break
            start, first = opening, index + 1
        elif (end := PART_END.fullmatch(line.strip())) and start and end[1] == start[1]:
            part = _Part(int(start[2]), _without_margins(list(lines[first:index])), bool(end[2]))
            if parts.setdefault(int(start[1]), part) != part:
                raise Unreadable(f"There are two different parts {start[1]}. Paste one list at a time.")
            start = None
        elif end:
            raise Unreadable(f"Part {end[1]} lacks its first line. Copy the whole message.")
    if start:
        raise Unreadable(f"Part {start[1]} is cut short. It ends with “(end of part {start[1]})”.")
    return parts


def from_parts(lines: Sequence[str]) -> list[str] | None:
    """The lines of the whole text, without what stands between its parts. None if it has no parts."""
    if not (parts := _parts_in(lines)):
        return None
    total, *others = {part.total for part in parts.values()}
    if others or not all(1 <= number <= total for number in parts):
        raise Unreadable("These parts are of different lists. Paste one list at a time.")
    if missing := [str(number) for number in range(1, total + 1) if number not in parts]:
        which = f"Part {missing[0]} is" if len(missing) == 1 else f"Parts {', '.join(missing[:10])} are"
        raise Unreadable(f"{which} missing. Paste all {total} together.")
    whole: list[str] = []
    is_cut = False
    for _, part in sorted(parts.items()):
        own = list(part.lines)
        if is_cut and whole and own:
            whole[-1] = whole[-1].rstrip().removesuffix(_GOES_ON) + own.pop(0).lstrip().removeprefix(_GOES_ON)
        whole += own
        is_cut = part.is_cut
    return whole
