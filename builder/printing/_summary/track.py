"""The grid on which turns are ticked off: a row for each unit, a column for each turn."""

from dataclasses import dataclass
from typing import Any

from builder.printing._summary.entry import Turns
from builder.printing._text import shortened
from builder.printing.parts import artwork
from builder.rules.army import Copy

TURNS = 12
# Tenths of a millimetre: a row, and the widths of a name and a turn in a whole grid and in a half.
_ROW, _WHOLE, _HALF = 48, (460, 120), (390, 45)
_ROWS_IN_ONE_GRID = 6


@dataclass(frozen=True)
class Grid:
    labels: tuple[str, ...]
    is_half: bool

    @property
    def lines(self) -> str:
        name, turn = _HALF if self.is_half else _WHOLE
        width, height = name + TURNS * turn, _ROW * len(self.labels)
        across = "".join(f"M0 {y}H{width}" for y in range(0, height + 1, _ROW))
        down = "".join(f"M{x} 0V{height}" for x in range(name, width + 1, turn))
        return artwork(
            f'<svg viewBox="0 0 {width} {height}" aria-hidden="true">'
            f'<path fill="none" stroke="#777" stroke-width="1.5" d="{across}{down}"/></svg>'
        )


def _label(copy: Copy[Any]) -> str:
    """Its number is kept, however long its name."""
    number = f" #{copy.number}" if copy.number else ""
    return shortened(copy.unit.name, 1, 7.5, 37 - 1.7 * len(number)) + number


@dataclass(frozen=True)
class Track:
    turns: Turns
    copies: tuple[Copy[Any], ...] = ()
    numbers = range(1, TURNS + 1)

    @property
    def grids(self) -> tuple[Grid, ...]:
        labels = (*self.turns.rows, *map(_label, self.copies))
        if len(labels) <= _ROWS_IN_ONE_GRID:
            return (Grid(labels, False),)
        half = -(-len(labels) // 2)
        return Grid(labels[:half], True), Grid(labels[half:], True)

    @property
    def height(self) -> float:
        return 12.5 + _ROW / 10 * len(self.grids[0].labels)
