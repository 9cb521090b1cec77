"""Rows of text, whichever kind of file they came from, and the limits on them."""

from dataclasses import dataclass
from string import ascii_uppercase

from builder.exchange.reading import Unreadable

MOST_ROWS = 20_000
MOST_FILLED_ROWS = 1_000
MOST_COLUMNS = 256
MOST_CELL_LENGTH = 32_767


@dataclass(frozen=True)
class Row:
    number: int
    """From 1, as a spreadsheet shows it."""
    cells: tuple[str, ...]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


def letter(index: int) -> str:
    """A, B, … Z, AA, …"""
    more, last = divmod(index, 26)
    return (letter(more - 1) if more else "") + ascii_uppercase[last]


def check_extent(number: int, filled: int) -> None:
    if number > MOST_ROWS:
        raise Unreadable(f"it goes on past row {MOST_ROWS:,}; delete the rows below the list")
    if filled > MOST_FILLED_ROWS:
        raise Unreadable(f"row {number}: more than {MOST_FILLED_ROWS:,} rows are filled in")
