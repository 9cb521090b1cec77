"""Inch rulers in lengths that fit the page, each with a tab that goes under the next."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

from builder.printing._standees.drawing import GREY, TINT, WHITE, Drawing
from builder.printing._standees.geometry import INCH, box, spelled
from builder.printing._standees.kit import Aid
from builder.printing._standees.lettering import capitals, letters_within

INCHES_A_LENGTH = 6
_DEPTH, _TAB, _FOOT = 11, 16, 3.6
_LEAST_LETTER = 1.4
_TICKS = (4, 1.3, 2.4, 1.3)
"""From a whole inch, by quarters."""


def ruler(inches: int, note: str, marks: Sequence[tuple[int, str]], house_rules: str = "") -> Aid:
    """Long enough for `inches`. A mark names what ends at that inch, as far as there is room."""
    return Aid(
        "Ruler",
        f"Glue each tab under the next length, so that the dark bands meet. {note}",
        [*_lengths(inches, sorted(marks), house_rules)],
    )


def _lengths(inches: int, marks: Sequence[tuple[int, str]], house_rules: str) -> Iterator[Drawing]:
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
        own = [(INCH * (inch - start), words) for inch, words in marks if start < inch <= end]
        begins = [_mark(drawing, x, words, x - left) for (left, _), (x, words) in pairwise([(0.0, ""), *own])]
        if house_rules and (room := min(begins, default=long) - 6) > INCH:
            legend = _within(f"House rules: {house_rules}", room)
            drawing.write(legend, (1.4, _DEPTH - _FOOT / 2), _LEAST_LETTER, TINT, align=0)
        if tab:
            drawing.write("GLUE", (long + _TAB / 2, _DEPTH / 2), 1.8, GREY)
        yield drawing


def _within(words: str, room: float) -> str:
    """As many of them as can be read there."""
    words = capitals(words)
    most = letters_within(words, room / _LEAST_LETTER)
    return words if most == len(words) else f"{words[: most - 2].rstrip()}..."


def _mark(drawing: Drawing, x: float, words: str, room: float) -> float:
    """Gives where its words begin."""
    middle = _DEPTH - _FOOT / 2
    (pointer,) = spelled("-2.6,-1.3 -0.2,0 -2.6,1.3")
    drawing.fill([[(x + across, middle + down) for across, down in pointer]], WHITE)
    words = _within(words, room - 5)
    return x - 3.6 - drawing.write(words, (x - 3.6, middle), 1.9, WHITE, room=room - 5, align=1)
