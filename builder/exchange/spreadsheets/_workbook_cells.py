"""A workbook's cells as the player sees them, and what is wrong with those that cannot be trusted."""

import re
from contextlib import suppress
from datetime import datetime, time
from decimal import Decimal
from typing import Any

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import SHARED_STRINGS
from openpyxl.xml.functions import fromstring

from builder.exchange.reading import shown
from builder.exchange.spreadsheets.cells import _TURNED_DATE
from builder.exchange.spreadsheets.grid import MOST_COLUMNS

# Beyond U+FFFF, most programs write two escapes, and some write one long one.
_CODED = re.compile("_x([0-9A-Fa-f]{4}|(?:0{3}|0)?[1-9A-Fa-f][0-9A-Fa-f]{4}|(?:00)?10[0-9A-Fa-f]{4})_")
_FORMAT_LITERALS = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]')
_NOT_CALCULATED = "but not its result; type the value, or recalculate the workbook and save it"


def _uncoded(text: str) -> str:
    plain = _CODED.sub(lambda code: chr(int(code[1], 16)), text)
    # Joins the halves of surrogate pairs. A lone half stays, for the record to refuse.
    return plain.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")


def _number(value: float, number_format: str) -> str:
    # A spreadsheet shows 15 digits, so 69.99999999999999 is 70 to the player.
    plain = f"{value:.15g}" if isinstance(value, float) else str(value)
    signs = _FORMAT_LITERALS.sub("", number_format[:255])
    if "%" in signs:
        return f"{(Decimal(plain) * 100).normalize():f}%"
    if "E+" in signs:
        return f"{Decimal(plain).normalize():E}"
    return plain.zfill(len(number_format)) if re.fullmatch("0{2,20}", number_format) else plain


class _Book(ExcelReader):
    """openpyxl's reader, with two things that it loses."""

    awaits_calculation = False
    """Set by programs that write formulas and cannot work them out. They save 0 as every result."""

    def read_strings(self) -> None:
        # openpyxl drops every "x005F_", after which an escape and text that looks like one are the same.
        if part := self.package.find(SHARED_STRINGS):  # type: ignore[no-untyped-call]
            table: Any = fromstring(self.archive.read(part.PartName[1:]))
            texts = map(Text.from_tree, table.iterfind("{*}si"))
            self.shared_strings = [text.content if text else "" for text in texts]

    def read_workbook(self) -> None:
        super().read_workbook()
        # openpyxl gives `fullCalcOnLoad` as true where the file leaves it out.
        for settings in fromstring(self.archive.read(self.parser.workbook_part_name)).iterfind("{*}calcPr"):
            self.awaits_calculation = settings.get("fullCalcOnLoad") in ("1", "true") or any(
                settings.get(key) in ("0", "false") for key in ("calcOnSave", "calcCompleted")
            )


class _SheetParser(WorkSheetParser):
    """Gives results, formulas and merged ranges in one pass. A read-only sheet has one of the first two."""

    def __init__(self, source: Any, book: _Book, sheet: Any) -> None:
        dates = sheet.parent._date_formats
        super().__init__(source, book.shared_strings, True, book.wb.epoch, dates)
        self.sheet, self.awaits_calculation = sheet, book.awaits_calculation
        self.array_formulas: dict[int, tuple[int, str]] = {}
        """For a column, the last row that the formula fills, and the formula."""

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        formula = self._formula(element, cell["row"], cell["column"])
        if formula and self._lacks_result(element):
            what = "a formula" if formula == "=" else f"the formula {shown(formula)}"
            return cell | {"text": formula, "fault": f"holds {what} {_NOT_CALCULATED}"}
        text, fault = self._text(cell), ""
        if cell["data_type"] == "e" and text:
            fault = f"holds the error {shown(text)}; mend the formula, or type the value"
        elif cell["data_type"] == "d":
            fault = _TURNED_DATE.format(shown(text))
        return cell | {"text": text, "fault": fault}

    def _formula(self, element: Any, row: int, column: int) -> str:
        if (found := element.find(FORMULA_TAG)) is None:
            last_row, formula = self.array_formulas.get(column, (0, ""))
            return formula if row <= last_row else ""
        formula = f"={found.text or ''}"
        if found.get("t") == "array" and found.get("ref"):
            area = CellRange(found.get("ref"))
            columns = range(column, min(area.max_col, MOST_COLUMNS) + 1)
            self.array_formulas.update(dict.fromkeys(columns, (area.max_row, formula)))
        return formula

    def _lacks_result(self, element: Any) -> bool:
        saved = element.findtext("{*}v")
        if element.get("t") == "inlineStr":
            return False
        if self.awaits_calculation:
            return saved in (None, "", "0", "0.0") and (element.get("t") != "b" or not saved)
        return not saved and element.get("t") != "str"

    def _text(self, cell: dict[str, Any]) -> str:
        value = cell["value"]
        if isinstance(value, str):
            return _uncoded(value)
        if isinstance(value, datetime) and value.time() == time():
            return str(value.date())
        if cell["data_type"] == "n" and value is not None:
            with suppress(IndexError):  # A style that the workbook lacks is no style.
                return _number(value, ReadOnlyCell(self.sheet, **cell).number_format)
            return _number(value, "")
        return "" if value is None else str(value)
