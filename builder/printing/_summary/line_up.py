"""The line-up: a tile for each line of an army, in sizes from a portrait to two abreast."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any

from builder._pacing import paced
from builder.printing._marks import photograph
from builder.printing._summary.entry import GameSummary
from builder.printing._text import dotted, piloted_by, quoted, shortened
from builder.printing.order import Order
from builder.printing.parts import MM_A_POINT, artwork, count_lines, errors_in
from builder.rules.army import Copy, Report

_STAMP_WIDTH = 20
_SMALLEST_NAME = 8.5
# Lines on a tile. The record sheet has the whole of a loadout, a note or a fault.
_MOST_CREW, _MOST_LOADOUT, _MOST_FAULT = 3, 4, 3
_COPIES_A_RUN = 5


@dataclass(frozen=True)
class Size:
    """The measurements of sheet.css."""

    name: str
    across: int
    picture: float
    name_points: float
    figures_height: float
    text_points: float
    text_line: float
    most_notes: int

    @property
    def text_width(self) -> float:
        return 186 - self.picture if self.across == 1 else 90.5 - self.picture

    def lines(self, text: str) -> int:
        return count_lines(text, self.text_points, self.text_width)

    def cut(self, text: str, lines: int) -> str:
        return shortened(text, lines, self.text_points, self.text_width)


SIZES = (
    Size("roster-1", 1, 76, 21, 17, 9.5, 4.6, 8),
    Size("roster-2", 1, 48, 16, 14, 8.5, 4, 4),
    Size("roster-3", 2, 41, 12, 18.4, 7.5, 3.3, 2),
    Size("roster-4", 1, 31, 13, 10.5, 8.5, 4, 2),
    Size("roster-5", 2, 28, 11, 8.5, 7.5, 3.3, 2),
    Size("roster-6", 2, 20, 10, 7.6, 7, 3, 1),
)


def sizes_for(lines: int) -> list[Size]:
    """The largest first. An odd number would leave too large a hole in the first that goes two abreast."""
    return [size for size in SIZES if lines % 2 == 0 or size is not SIZES[2]]


@dataclass(frozen=True)
class RosterLine:
    count: str
    name: str
    summary: str
    """What kind of unit it is."""
    details: tuple[str, ...]
    illegal: str = ""
    each: str = ""
    total: str = ""
    picture: str = ""
    figures: tuple[tuple[str, object], ...] = ()
    size: Size = SIZES[-1]

    def _name_lines(self, points: float) -> int:
        each = 7 + 1.4 * len(self.each) if self.each != self.total else 0
        price = 2 + each + 0.7 * len(self.total) * self.size.name_points * MM_A_POINT
        return count_lines(f"{self.count} {self.name}", points, self.size.text_width - price)

    @property
    def has_long_name(self) -> bool:
        return self._name_lines(self.size.name_points) > (2 if self.size.picture > 40 else 1)

    @cached_property
    def height(self) -> float:
        size = self.size
        points = _SMALLEST_NAME if self.has_long_name else size.name_points
        name = max(self._name_lines(points) * points, size.name_points) * MM_A_POINT * 1.2
        first, *others = self.details or ("",)
        text = size.lines(dotted(self.summary, first)) + sum(map(size.lines, others))
        text += count_lines(self.illegal, size.text_points, size.text_width - _STAMP_WIDTH)
        return 2.2 + max(size.picture, name + size.figures_height + size.text_line * text)


@dataclass(frozen=True)
class Row:
    lines: Sequence[RosterLine]

    @property
    def height(self) -> float:
        return max(line.height for line in self.lines)


@dataclass(frozen=True)
class Crew:
    """Call signs and pilots that are too many for their tile."""

    unit: str
    names: str

    @property
    def height(self) -> float:
        return 4 * count_lines(f"{self.unit}: {self.names}", 8.5, 190)


@dataclass(frozen=True)
class Member:
    """A line of the army in full, before it is cut to a size."""

    line: RosterLine
    loadout: str
    crew: tuple[str, ...]
    notes: str

    def holds_crew(self, size: Size) -> bool:
        return size.lines(", ".join(self.crew)) <= _MOST_CREW

    def tile(self, size: Size) -> RosterLine:
        crew = ", ".join(self.crew) if self.holds_crew(size) else "Call signs and pilots are listed below."
        loadout, notes = size.cut(self.loadout, _MOST_LOADOUT), size.cut(self.notes, size.most_notes)
        first, *others = (dotted(loadout, crew), notes) if size is SIZES[-1] else (loadout, crew, notes)
        return replace(
            self.line,
            details=(first, *filter(None, others)),
            illegal=shortened(
                self.line.illegal, _MOST_FAULT, size.text_points, size.text_width - _STAMP_WIDTH
            ),
            size=size,
        )


def _crew(copy: Copy[Any]) -> str:
    pilot = copy.pilot and (f"({copy.pilot})" if copy.call_sign else piloted_by(copy.pilot))
    names = f"{quoted(copy.call_sign)} {pilot}".strip()
    return f"#{copy.number} {names}" if names and copy.number else names


def members(order: Order[Any], report: Report, part: GameSummary) -> Iterator[Member]:
    army = order.army
    copies = army.copies()
    for unit, checked in zip(paced(army.units), report.units, strict=True):
        entry = part.entry(unit, army)
        priced = checked.points is not None
        line = RosterLine(
            f"{unit.count}×" if unit.count > 1 else "",
            unit.name,
            entry.kind,
            (),
            errors_in(checked.problems),
            each=str(checked.points) if priced else "",
            total=str(checked.points * unit.count) if priced else "",
            picture=photograph(order.photo_of(unit)) or artwork(part.drawing(unit, army)),
            figures=entry.figures,
        )
        crew = tuple(filter(None, map(_crew, islice(copies, unit.count))))
        yield Member(line, entry.loadout, crew, unit.shown_notes)


def line_up(members: Sequence[Member], size: Size) -> list[Row | Crew]:
    tiles = [member.tile(size) for member in paced(members)]
    rows = [Row(tiles[start : start + size.across]) for start in range(0, len(tiles), size.across)]
    # Two hundred call signs outgrow a page, so they go in runs that a page can break between.
    crews = [
        Crew(member.line.name, ", ".join(member.crew[start : start + _COPIES_A_RUN]))
        for member in members
        if not member.holds_crew(size)
        for start in range(0, len(member.crew), _COPIES_A_RUN)
    ]
    return [*rows, *crews]
