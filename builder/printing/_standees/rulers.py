"""Inch rulers in lengths that fit the page, each with a tab that goes under the next."""

from collections.abc import Iterator, Sequence
from math import ceil

from builder.printing._standees.drawing import GREY, TINT, WHITE, Drawing
from builder.printing._standees.geometry import INCH, box, spelled
from builder.printing._standees.kit import Aid

INCHES_A_LENGTH = 6
_DEPTH, _TAB, _FOOT = 11, 16, 3.6
_TICKS = (4, 1.3, 2.4, 1.3)
"""From a whole inch, by quarters."""


def ruler(inches: int, note: str, marks: Sequence[tuple[int, str]]) -> Aid:
    """Long enough for `inches`. A mark names what ends at that inch."""
    return Aid(
        "Ruler",
        f"Glue each tab under the next length, so that the dark bands meet. {note}",
        [*_lengths(inches, marks)],
    )


def _lengths(inches: int, marks: Sequence[tuple[int, str]]) -> Iterator[Drawing]:
    count, long = ceil(inches / INCHES_A_LENGTH), INCHES_A_LENGTH * INCH
    for index in range(count):
        start, end = index * INCHES_A_LENGTH, (index + 1) * INCHES_A_LENGTH
        tab = [(long + _TAB, 2), (long + _TAB, _DEPTH - 2)] if index < count - 1 else []
        drawing = Drawing(
            f'Ruler, {start}" to {end}"', [(0, 0), (long, 0), *tab, (long, _DEPTH), (0, _DEPTH)]
        )
        drawing.fill((box(INCH * n, 0, INCH, _DEPTH - _FOOT) for n in range(1, INCHES_A_LENGTH, 2)), TINT)
        drawing.fill([box(0, _DEPTH - _FOOT, long, _FOOT)], "#333")
        drawing.stroke(((INCH * n / 4, 0), (INCH * n / 4, _TICKS[n % 4])) for n in range(4 * INCHES_A_LENGTH))
        for n in range(1, INCHES_A_LENGTH + 1):
            drawing.write(str(start + n), (INCH * n - 1.2, 4.9), 3, align=1)
        for inch, words in marks:
            if start < inch <= end:
                _mark(drawing, INCH * (inch - start), words)
        if tab:
            drawing.write("GLUE", (long + _TAB / 2, _DEPTH / 2), 1.8, GREY)
        yield drawing


def _mark(drawing: Drawing, x: float, words: str) -> None:
    middle = _DEPTH - _FOOT / 2
    (pointer,) = spelled("-2.6,-1.3 -0.2,0 -2.6,1.3")
    drawing.fill([[(x + across, middle + down) for across, down in pointer]], WHITE)
    drawing.write(words.upper(), (x - 3.6, middle), 1.9, WHITE, room=x - 5, align=1)
