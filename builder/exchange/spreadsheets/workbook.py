"""XLSX files."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font

from builder.exchange.reading import Unreadable
from builder.exchange.spreadsheets._merges import _with_merges
from builder.exchange.spreadsheets._workbook_cells import _Book, _SheetParser, _uncoded
from builder.exchange.spreadsheets.cells import escaped
from builder.exchange.spreadsheets.grid import MOST_CELL_LENGTH, MOST_COLUMNS, Row, check_extent, letter

MOST_UNPACKED_BYTES = 25 * 1024 * 1024
MOST_TAGS = 300_000
MOST_SHEETS = 30
_NEEDS_CODING = re.compile("\r|_(?=x[0-9A-Fa-f]{4})")
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_NOT_TEXT = (_OLD_WORKBOOK, *_ZIP)
_SAVE_AGAIN = "save it as XLSX or CSV"

# It warns of styles and extensions that it would lose on saving, and we only read values.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


def is_workbook(content: bytes) -> bool:
    if content.startswith(_OLD_WORKBOOK):
        raise Unreadable(f"it is an old XLS workbook or has a password; {_SAVE_AGAIN}, with no password")
    return content.startswith(_ZIP)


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


def _filled_rows(parser: _SheetParser) -> Iterator[Row]:
    filled = 0
    for number, found in parser.parse():
        check_extent(number, filled)
        read = {cell["column"] - 1: cell for cell in found if cell["text"] and cell["column"] <= MOST_COLUMNS}
        if any(len(cell["text"]) > MOST_CELL_LENGTH for cell in read.values()):
            raise Unreadable(f"row {number}: a cell holds more than {MOST_CELL_LENGTH:,} characters")
        if any(cell["text"].strip() for cell in read.values()):
            filled += 1
            cells = tuple(read[index]["text"] if index in read else "" for index in range(MOST_COLUMNS))
            yield Row(number, cells, {index: cell["fault"] for index, cell in read.items() if cell["fault"]})


def _rows(book: _Book, sheet: Any) -> list[Row]:
    with sheet._get_source() as source:
        parser = _SheetParser(source, book, sheet)
        rows = sorted(_filled_rows(parser), key=lambda row: row.number)
    merges: Any = parser.merged_cells
    return _with_merges(rows, merges.mergeCell) if merges else rows


def _sheets(content: bytes) -> dict[str, list[Row]]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        _check_size(archive)
    book = _Book(io.BytesIO(content), read_only=True, keep_links=False)
    with closing(book.archive):
        book.read()
        if len(book.wb.worksheets) > MOST_SHEETS:
            raise Unreadable(f"it has more than {MOST_SHEETS} sheets")
        visible = (sheet for sheet in book.wb.worksheets if sheet.sheet_state == "visible")
        return {_uncoded(sheet.title): _rows(book, sheet) for sheet in visible}


def sheets_of(content: bytes) -> dict[str, list[Row]]:
    """The filled rows of each visible sheet, by its title."""
    try:
        return _sheets(content)
    except Unreadable:
        raise
    except Exception as error:
        # A damaged workbook can raise almost anything from zipfile, the XML parser or openpyxl.
        raise Unreadable(f"the workbook is damaged; open it and {_SAVE_AGAIN}") from error


def as_xlsx(title: str, rows: Sequence[Sequence[str | int]], below: Sequence[Sequence[str]] = ()) -> bytes:
    """The rows `below` follow an empty one. Each is a label, and a text that runs on across the sheet."""
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = title
    sheet.freeze_panes = "B2"
    for number, row in enumerate([*rows, (), *below], 1):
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
            cell.alignment = Alignment(vertical="top", wrap_text=number <= len(rows))
            if number == 1 or (number > len(rows) and column == 1):
                cell.font = Font(bold=True)
    for index, cells in enumerate(zip(*rows, strict=True)):
        labels = [row[0] for row in below if not index]
        longest = max(len(str(cell)) for cell in (*cells, *labels))
        sheet.column_dimensions[letter(index)].width = min(60, longest + 3)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
