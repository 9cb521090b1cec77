"""XLSX files."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font

from builder.exchange.reading import Unreadable
from builder.exchange.spreadsheets.cells import escaped
from builder.exchange.spreadsheets.grid import MOST_CELL_LENGTH, MOST_COLUMNS, Row, check_extent, letter

MOST_UNPACKED_BYTES = 25 * 1024 * 1024
MOST_TAGS = 300_000
MOST_SHEETS = 30
_CODED = re.compile("_x([0-9A-Fa-f]{4})_")
_NEEDS_CODING = re.compile("\r|_(?=x[0-9A-Fa-f]{4})")
_SAVE_AGAIN = "save it as XLSX or CSV"

# It warns of styles and extensions that it would lose on saving, and we only read values.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


def is_workbook(content: bytes) -> bool:
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable(f"it is an old XLS workbook or has a password; {_SAVE_AGAIN}, with no password")
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def _check_size(archive: zipfile.ZipFile) -> None:
    """openpyxl makes an object of every tag, so they are counted before it sees any."""
    parts = archive.infolist()
    if "[Content_Types].xml" not in archive.namelist():
        raise Unreadable(f"it is not an XLSX workbook; {_SAVE_AGAIN}")
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise Unreadable(f"it is packed in a way that workbooks are not; {_SAVE_AGAIN}")
    if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
        raise Unreadable(f"it unpacks to more than the limit of {MOST_UNPACKED_BYTES // 2**20} MB")
    tags = 0
    for part in parts:
        with archive.open(part) as file:
            while chunk := file.read(2**16):
                tags += chunk.count(b"<")
                if tags > MOST_TAGS:
                    raise Unreadable("it has too many cells; copy the list alone into a new workbook")


def _text(value: object) -> str:
    if isinstance(value, float):
        # A spreadsheet shows 15 digits, so 69.99999999999999 is 70 to the player.
        return f"{value:.15g}"
    if isinstance(value, str):
        return _CODED.sub(lambda code: chr(int(code[1], 16)), value)
    return "" if value is None else str(value)


def _rows(results: Any, formulas: Any) -> Iterator[Row]:
    """A formula counts as its saved result, or as its own text where none was saved."""
    results.reset_dimensions()
    formulas.reset_dimensions()
    saved_rows = results.iter_rows(max_col=MOST_COLUMNS)
    typed_rows = formulas.iter_rows(max_col=MOST_COLUMNS, values_only=True)
    filled = 0
    for number, (row, typed) in enumerate(zip(saved_rows, typed_rows, strict=True), 1):
        check_extent(number, filled)
        if typed.count(None) == len(typed):
            continue
        cells = tuple(
            _text(entry if cell.value is None and cell.data_type == "n" else cell.value)
            for cell, entry in zip(row, typed, strict=False)
        )
        if max(map(len, cells)) > MOST_CELL_LENGTH:
            raise Unreadable(f"row {number}: a cell holds more than {MOST_CELL_LENGTH:,} characters")
        if any(cell.strip() for cell in cells):
            filled += 1
            yield Row(number, cells)


def _sheets(content: bytes) -> dict[str, list[Row]]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        _check_size(archive)
    with (
        closing(load_workbook(io.BytesIO(content), True, data_only=True, keep_links=False)) as results,
        closing(load_workbook(io.BytesIO(content), True, keep_links=False)) as formulas,
    ):
        if len(results.worksheets) > MOST_SHEETS:
            raise Unreadable(f"it has more than {MOST_SHEETS} sheets")
        return {
            sheet.title: list(_rows(sheet, twin))
            for sheet, twin in zip(results.worksheets, formulas.worksheets, strict=True)
            if sheet.sheet_state == "visible"
        }


def sheets_of(content: bytes) -> dict[str, list[Row]]:
    """The filled rows of each visible sheet, by its title."""
    try:
        return _sheets(content)
    except Unreadable:
        raise
    except Exception as error:
        # A damaged workbook can raise almost anything from zipfile, the XML parser or openpyxl.
        raise Unreadable(f"the workbook is damaged; open it and {_SAVE_AGAIN}") from error


def as_xlsx(title: str, rows: Sequence[Sequence[str | int]]) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = title
    sheet.freeze_panes = "B2"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column)
            if isinstance(value, int):
                cell.value = value
            elif value:
                text = escaped(value, guard_formulas=False)
                cell.value = _NEEDS_CODING.sub(lambda sign: f"_x{ord(sign[0]):04X}_", text)
                # Text now, and still text after someone edits the cell.
                cell.data_type = "s"
                cell.number_format = "@"
            cell.alignment = Alignment(vertical="top", wrap_text=True)
            if number == 1:
                cell.font = Font(bold=True)
    for index, cells in enumerate(zip(*rows, strict=True)):
        sheet.column_dimensions[letter(index)].width = min(60, max(len(str(cell)) for cell in cells) + 3)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
