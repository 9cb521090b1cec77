"""Square counters and the tracks that they fit, in strips that take few straight cuts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from builder.printing._standees.drawing import BLACK, CUT_WIDTH, GREY, TINT, WHITE, Drawing
from builder.printing._standees.geometry import box, placed, spelled
from builder.printing._standees.livery import Livery

SIDE = 15.5
A_STRIP = 12
_FOOT = 3.2
_CHAMFERED = spelled("-6.5,-4.5 -4.5,-6.5 4.5,-6.5 6.5,-4.5 6.5,4.5 4.5,6.5 -4.5,6.5 -6.5,4.5")

# Each is 10 across. A polygon that winds the other way is a hole.
_ICONS = {
    "tick": "-5,0.4 -3.2,-1.4 -1.4,0.6 3.4,-4.6 5,-2.8 -1.4,4.4",
    "chevrons": "-5,-4.5 -2.4,-4.5 1,0 -2.4,4.5 -5,4.5 -1.6,0 | -0.6,-4.5 2,-4.5 5.4,0 2,4.5 -0.6,4.5 2.8,0",
    "cross": "-4.6,-3 -3,-4.6 0,-1.6 3,-4.6 4.6,-3 1.6,0 4.6,3 3,4.6 0,1.6 -3,4.6 -4.6,3 -1.6,0",
    "pause": "-3.8,-4.5 -1,-4.5 -1,4.5 -3.8,4.5 | 1,-4.5 3.8,-4.5 3.8,4.5 1,4.5",
    "warning": "0,-5 5.5,4.6 -5.5,4.6 | -0.7,-1.8 -0.5,1.6 0.5,1.6 0.7,-1.8"
    "| -0.6,2.4 -0.6,3.6 0.6,3.6 0.6,2.4",
    "bolt": "2,-5 0.8,-1 4,-1 -2,5 -0.8,1 -4,1",
    "flag": "-4,-5 -2.8,-5 -2.8,5 -4,5 | -2.2,-5 5,-5 3,-2.2 5,0.6 -2.2,0.6",
    "shield": "0,-5 4.4,-3.6 4,1.6 0,5 -4,1.6 -4.4,-3.6 | 0,-3.6 -3.1,-2.6 -2.8,1 0,3.4",
    "sight": "-2,-4.6 2,-4.6 4.6,-2 4.6,2 2,4.6 -2,4.6 -4.6,2 -4.6,-2"
    "| -1.5,-3.4 -3.4,-1.5 -3.4,1.5 -1.5,3.4 1.5,3.4 3.4,1.5 3.4,-1.5 1.5,-3.4"
    "| -0.5,-5.4 0.5,-5.4 0.5,-1.4 -0.5,-1.4 | -0.5,1.4 0.5,1.4 0.5,5.4 -0.5,5.4"
    "| -5.4,-0.5 -1.4,-0.5 -1.4,0.5 -5.4,0.5 | 1.4,-0.5 5.4,-0.5 5.4,0.5 1.4,0.5",
    "flame": "0.4,-5 1.6,-1.8 3,-2.8 4,1.2 3.2,3.6 1.4,5 -1.4,5 -3.4,3.6 -4,1 -2.6,-1.8 -1.8,-0.6",
    "burst": "0,-5 1.2,-2.2 4,-3.6 2.8,-0.8 5,0.8 2.2,1.6 2.6,4.6 0,2.6 -2.6,4.6 -2.2,1.6 -5,0.8 -2.8,-0.8"
    " -4,-3.6 -1.2,-2.2",
    "tree": "0,-5 3,-1 1.6,-1 4.4,3 0.8,3 0.8,5 -0.8,5 -0.8,3 -4.4,3 -1.6,-1 -3,-1",
    "wall": "-5,-4 -2.6,-4 -2.6,-1.8 -1.2,-1.8 -1.2,-4 1.2,-4 1.2,-1.8 2.6,-1.8 2.6,-4 5,-4 5,4.4 -5,4.4",
    "hill": "-5.4,4 -1.4,-4 1,0.4 2.4,-1.6 5.4,4",
    "diamond": "0,-5 5,0 0,5 -5,0 | 0,-2.4 -2.4,0 0,2.4 2.4,0",
    "pointer": "-4.6,-3.8 4.6,-3.8 0,4.6",
}  # fmt: skip


@dataclass(frozen=True)
class Counter:
    word: str
    icon: str
    value: str = ""
    dark: bool = False
    """White on black, to stand out from its neighbours."""
    neutral: bool = False
    """It belongs to the table, so it bears no army's colours."""

    def __str__(self) -> str:
        return f"{self.word} {self.value}".strip()


def counter_strips(counters: Sequence[Counter], livery: Livery) -> Iterator[Drawing]:
    for start in range(0, len(counters), A_STRIP):
        yield _strip(tuple(counters[start : start + A_STRIP]), livery)


@lru_cache(maxsize=64)
def _strip(counters: tuple[Counter, ...], livery: Livery) -> Drawing:
    label = ", ".join(f"{len(list(alike))} × {counter}" for counter, alike in groupby(counters))
    drawing = Drawing(label, box(0, 0, SIDE * len(counters), SIDE))
    for index, counter in enumerate(counters):
        _counter(drawing, counter, SIDE * (index + 0.5), livery)
    drawing.stroke((((SIDE * n, 0), (SIDE * n, SIDE)) for n in range(1, len(counters))), CUT_WIDTH)
    return drawing


def _counter(drawing: Drawing, counter: Counter, x: float, livery: Livery) -> None:
    ink, half = WHITE if counter.dark else BLACK, SIDE / 2
    if counter.neutral:
        drawing.fill(placed(_CHAMFERED, (x, half), scale=1.08), BLACK if counter.dark else TINT)
    else:
        if counter.dark:
            drawing.fill([box(x - half + 0.7, 0.7, SIDE - 1.4, SIDE - _FOOT - 1.1)])
        drawing.fill([box(x - half, SIDE - _FOOT, SIDE, _FOOT)], livery.main)
        stripes = spelled("-7.75,0 -5.6,0 -4.2,3.2 -7.75,3.2 | 5.6,0 7.75,0 7.75,3.2 4.2,3.2")
        drawing.fill(placed(stripes, (x, SIDE - _FOOT)), livery.trim)
        drawing.write(livery.initials, (x, SIDE - _FOOT / 2), 1.9, livery.ink, room=7.4)
    middle = 6 if counter.neutral else 4.8
    icon = spelled(_ICONS[counter.icon])
    if counter.value:
        drawing.fill(placed(icon, (x - 3.2, middle), scale=0.5), ink)
        drawing.write(counter.value, (x + 3, middle), 4.4, ink, room=6)
    else:
        drawing.fill(placed(icon, (x, middle), scale=0.6), ink)
    drawing.write(counter.word.upper(), (x, middle + 5.2), 1.7, ink, room=SIDE - 3)


def track(title: str, cells: Sequence[tuple[str, str]]) -> Iterator[Drawing]:
    """A box for a counter at each value, with a caption. A long track takes several strips."""
    for start in range(0, len(cells), A_STRIP):
        part = cells[start : start + A_STRIP]
        label = f"{title} track: {', '.join(value for value, _ in part)}"
        drawing = Drawing(label, box(0, 0, SIDE * len(part), SIDE))
        for index, (value, caption) in enumerate(part):
            x = SIDE * (index + 0.5)
            drawing.stroke(placed(_CHAMFERED, (x, SIDE / 2), scale=1.05), colour=GREY)
            drawing.write(value, (x, 6.4), 4.4, room=SIDE - 4)
            drawing.write(caption.upper(), (x, 11.4), 1.5, room=SIDE - 4.5)
        yield drawing


def numbered_track(title: str, numbers: Sequence[int]) -> list[Drawing]:
    return list(track(title, [(str(number).replace("-", "−"), title) for number in numbers]))
