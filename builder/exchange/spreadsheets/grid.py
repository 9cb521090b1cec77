"""Rows of text, whichever kind of file they came from, and the limits on them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from string import ascii_uppercase

from builder.exchange.reading import Unreadable

MOST_ROWS = 20_000
MOST_FILLED_ROWS = 1_000
MOST_COLUMNS = 256
MOST_CELL_LENGTH = 32_767


@dataclass(frozen=True)
class _Merge:
    """A merged cell: the row's number and the column's index of its corner, and what that holds."""

    top: int
    left: int
    text: str
    fault: str


@dataclass(frozen=True)
class Row:
    number: int
    """From 1, as a spreadsheet shows it."""
    cells: tuple[str, ...]
    """A merged cell's text stands only in its corner."""
    faults: Mapping[int, str] = field(default_factory=dict, hash=False)
    """Why a cell cannot be trusted. It matters only if the cell is read."""
    merged: Mapping[int, _Merge] = field(default_factory=dict, hash=False)

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def _texts(self) -> list[str]:
        """Of the cells that are filled in."""
        return [cell.strip() for cell in self.cells if cell.strip()]

    def _shown(self, index: int) -> str:
        return self.merged[index].text if index in self.merged else self.cell(index)

    def _fault(self, index: int) -> str:
        return self.merged[index].fault if index in self.merged else self.faults.get(index, "")

    def _comes_from_above(self, index: int, since: int) -> bool:
        """Whether the cell is merged with the one in row `since`."""
        return index in self.merged and self.merged[index].top <= since


def letter(index: int) -> str:
    """A, B, … Z, AA, …"""
    more, last = divmod(index, 26)
    return (letter(more - 1) if more else "") + ascii_uppercase[last]


def check_extent(number: int, filled: int) -> None:
    if number > MOST_ROWS:
        raise Unreadable(f"it goes on past row {MOST_ROWS:,}; delete the rows below the list")
    if filled > MOST_FILLED_ROWS:
        raise Unreadable(f"row {number}: more than {MOST_FILLED_ROWS:,} rows are filled in")
