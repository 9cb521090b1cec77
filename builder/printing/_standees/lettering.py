"""Short words as outlines of the display font.

WeasyPrint sets an SVG's text a letter at a time, and `artwork` paints over it. Outlines keep a page of
counters quick, and can be turned or printed on a colour.
"""

from bisect import bisect_right
from functools import cache
from itertools import accumulate

from anyascii import anyascii

from builder.printing._standees.geometry import Polygon, placed
from builder.printing.assets import STATIC

_CAPITAL_HEIGHT = 700


@cache
def _glyphs() -> dict[str, tuple[list[Polygon], float]]:
    """Each character's outline and width. The font's letters have no curves."""
    # Slow to load, and only the table kit needs them in the server.
    from fontTools.pens.recordingPen import DecomposingRecordingPen
    from fontTools.ttLib import TTFont

    found = {}
    with TTFont(STATIC / "fonts/tektur-600-print.woff2") as font:
        glyphs = font.getGlyphSet()
        for code, name in font.getBestCmap().items():
            glyphs[name].draw(pen := DecomposingRecordingPen(glyphs))
            contours: list[list[tuple[float, float]]] = []
            for step, points in pen.value:
                if step == "moveTo":
                    contours.append([])
                contours[-1] += [(x, _CAPITAL_HEIGHT / 2 - y) for x, y in points]
            width = glyphs[name].width / _CAPITAL_HEIGHT
            found[chr(code)] = placed(contours, scale=1 / _CAPITAL_HEIGHT), width
    return found


def capitals(text: str) -> str:
    """A player's text in capitals that the font has."""
    spelled = "".join(each if each in _glyphs() else anyascii(each).upper() for each in text.upper())
    return "".join(filter(_glyphs().__contains__, spelled))


def letters_within(words: str, room: float) -> int:
    """How many of the first fit, with capitals 1 high."""
    return bisect_right(list(accumulate(_glyphs()[each][1] for each in words)), room)


def lettered(words: str) -> tuple[list[Polygon], float]:
    """Outlines with capitals 1 high, from x = 0 and centred on y = 0, and their width."""
    outlines: list[Polygon] = []
    width = 0.0
    for contours, advance in map(_glyphs().__getitem__, words):
        outlines += placed(contours, (width, 0))
        width += advance
    return outlines, width
