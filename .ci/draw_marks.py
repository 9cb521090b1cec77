"""Draws Mechwright Marks, the font of boxes and circles on the sheets.

    uv run .ci/draw_marks.py

A track of boxes set as text wraps by itself, and costs WeasyPrint a fraction of an element a box.
"""

from math import cos, pi, sin
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

Outline = list[tuple[float, float]]
TARGET = Path(__file__).parent.parent / "static" / "fonts" / "mechwright-marks.woff2"
LEFT, BOTTOM, SIDE, STROKE = 20, -100, 860, 62


def square(inset: float) -> Outline:
    left, bottom, right, top = LEFT + inset, BOTTOM + inset, LEFT + SIDE - inset, BOTTOM + SIDE - inset
    return [(left, bottom), (left, top), (right, top), (right, bottom)]


def disc(inset: float) -> Outline:
    radius, steps = SIDE / 2 - inset, 48
    angles = [-2 * pi * step / steps for step in range(steps)]
    return [(LEFT + SIDE / 2 + radius * cos(a), BOTTOM + SIDE / 2 + radius * sin(a)) for a in angles]


def cross() -> list[Outline]:
    (left, bottom), _, (right, top), _ = square(STROKE / 2)
    reach = 80
    rising = [(left, bottom), (left, bottom + reach), (right - reach, top)]
    rising += [(right, top), (right, top - reach), (left + reach, bottom)]
    return [rising, [(left + right - x, y) for x, y in reversed(rising)]]


def glyph(outlines: list[Outline]) -> Any:
    pen = TTGlyphPen(None)
    for outline in outlines:
        pen.moveTo(outline[0])
        for point in outline[1:]:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def main() -> None:
    box = [square(0), square(STROKE)[::-1]]
    marks = {
        "☐": box,
        "☒": box + cross(),
        "■": [square(0)],
        "○": [disc(0), disc(STROKE)[::-1]],
        "●": [disc(0)],
    }
    names = {ord(mark): f"uni{ord(mark):04X}" for mark in marks}
    glyphs = {".notdef": glyph(box), "space": glyph([])}
    glyphs |= {names[ord(mark)]: glyph(outlines) for mark, outlines in marks.items()}
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({32: "space", **names})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (300, 0) if name == "space" else (1000, LEFT) for name in glyphs})
    font.setupHorizontalHeader(ascent=830, descent=-170)
    font.setupNameTable(
        {"familyName": "Mechwright Marks", "styleName": "Regular", "psName": "MechwrightMarks"}
    )
    font.setupOS2(sTypoAscender=830, sTypoDescender=-170, usWinAscent=830, usWinDescent=170, fsType=0)
    font.setupPost()
    font.font.flavor = "woff2"
    font.save(TARGET)


if __name__ == "__main__":
    main()
