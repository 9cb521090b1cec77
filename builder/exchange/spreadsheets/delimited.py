"""CSV files and pasted rows."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from builder.exchange.reading import Unreadable
from builder.exchange.spreadsheets.cells import escaped
from builder.exchange.spreadsheets.grid import MOST_CELL_LENGTH, MOST_COLUMNS, Row, check_extent

SEPARATORS = (",", ";", "\t", "|")
_SEP_LINE = re.compile(r'\s*"?sep=([^\w\r\n"])"?[,;\t ]*(?:\r\n|\r|\n)', re.IGNORECASE)
_LINE = re.compile(r"[^\r\n]+(?:\r{0,2}\n|\r)?|\r{0,2}\n|\r")
_LONGEST_LINE = 8 * MOST_CELL_LENGTH


def separators_of(text: str) -> tuple[str, Sequence[str]]:
    """The text without Excel's `sep=` line, which Excel does not show, and the separators to try."""
    if named := _SEP_LINE.match(text):
        return text[named.end() :], (named[1], *SEPARATORS)
    return text, SEPARATORS


def _lines(text: str) -> Iterator[str]:
    # A spreadsheet saves every row that was ever formatted, so the empty ones at the end do not count.
    filled = len(text.rstrip(",;\t\r\n \x1a\x00"))
    for line in _LINE.finditer(text):
        if line.start() >= filled:
            return
        if line.end() - line.start() > _LONGEST_LINE:
            raise csv.Error("too long")
        yield line[0].rstrip("\x1a")


def _too_long(number: int) -> Unreadable:
    return Unreadable(f"row {number} is too long; a cell holds at most {MOST_CELL_LENGTH:,} characters")


def rows_of(text: str, separator: str) -> Iterator[Row]:
    """The rows that have anything in them."""
    ran_out = False

    def lines() -> Iterator[str]:
        nonlocal ran_out
        yield from _lines(text)
        ran_out = True

    number = filled = 0
    try:
        # Strict reading would also refuse a space after a closing quote, which people do type.
        for number, cells in enumerate(csv.reader(lines(), delimiter=separator, skipinitialspace=True), 1):
            if ran_out:
                raise Unreadable(f'row {number}: a cell opens with a double quote (") that is never closed')
            if max(map(len, cells), default=0) > MOST_CELL_LENGTH:
                raise _too_long(number)
            has_text = any(cell.strip() for cell in cells)
            filled += has_text
            check_extent(number, filled)
            if has_text:
                yield Row(number, tuple(cells[:MOST_COLUMNS]))
    except csv.Error as error:
        raise _too_long(number + 1) from error


def as_csv(rows: Iterable[Sequence[str | int]]) -> bytes:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    text = io.StringIO()
    # All text is quoted, so that a spreadsheet that splits at another separator finds no formula after it.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [escaped(cell, guard_formulas=True) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")
