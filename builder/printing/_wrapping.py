"""Breaks text into lines by the widths of the print fonts, so that heights are known beforehand."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from unicodedata import category, east_asian_width

from builder.printing.assets import STATIC
from builder.printing.parts import MM_A_POINT

PLAIN, BOLD, DISPLAY = "fira-sans-400", "fira-sans-600", "tektur-600"
# Kerning can widen a pair a little.
_ALLOWANCE = 1.02
# In ems, for what the player's own fonts will supply: a letter or an ideograph, and a symbol or an emoji.
_OTHER_LETTER, _OTHER_SYMBOL = 1.05, 1.4
_SPACES = re.compile(r"[^\S\xa0]+")


@cache
def _advances(font: str) -> dict[str, float]:
    from fontTools.ttLib import TTFont  # Slow to load, and only cards and house rules need it in the server.

    with TTFont(STATIC / "fonts" / f"{font}-print.woff2") as face:
        em, metrics = face["head"].unitsPerEm, face["hmtx"]
        return {chr(code): metrics[glyph][0] / em for code, glyph in face.getBestCmap().items()}


def _ems(character: str, font: str) -> float:
    known = _advances(font).get(character) or _advances(BOLD).get(character)
    if known:
        return known
    kind = category(character)
    if kind in ("Mn", "Me", "Cf"):
        return _advances(BOLD)["?"]  # It has no width, unless no font has it.
    is_letter = ord(character) < 0x1000 or (kind[0] in "LP" and east_asian_width(character) in "WF")
    return _OTHER_LETTER if is_letter else _OTHER_SYMBOL


def width_of(text: str, points: float, font: str = PLAIN) -> float:
    """In millimetres."""
    return sum(_ems(character, font) for character in text) * points * MM_A_POINT * _ALLOWANCE


def wrap(
    text: str, points: float, width: float, font: str = PLAIN, lead: str = ""
) -> Iterator[tuple[str, str]]:
    """One paragraph, which starts with `lead` in bold, as each line's bold part and the rest of it."""
    lead = _SPACES.sub(" ", lead).strip()
    whole = _SPACES.sub(" ", f"{lead} {text}").strip()
    room = width / (points * MM_A_POINT * _ALLOWANCE)
    edges = [0, *accumulate(_ems(each, BOLD if at < len(lead) else font) for at, each in enumerate(whole))]
    start = 0
    while start < len(whole):
        end = max(start + 1, bisect_right(edges, edges[start] + room) - 1)
        if end < len(whole) and (space := whole.rfind(" ", start, end + 1)) > start:
            # A word that is longer than a line has to break anyway, so it may as well start on this one.
            word_end = f"{whole} ".find(" ", space + 1)
            end = space if edges[word_end] - edges[space + 1] <= room else end
        while start + 1 < end < len(whole) and category(whole[end]).startswith("M"):
            end -= 1
        split = min(max(start, len(lead)), end)
        yield whole[start:split], whole[split:end]
        start = end + whole.startswith(" ", end)


def hanging(text: str, points: float, first: float, further: float, font: str = PLAIN) -> tuple[str, ...]:
    """The lines of a paragraph whose first has a width of its own."""
    whole = _SPACES.sub(" ", text).strip()
    _, opening = next(wrap(whole, points, first, font), ("", ""))
    return (opening, *(line for _, line in wrap(whole[len(opening) :], points, further, font)))
