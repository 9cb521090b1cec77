"""Merged cells. A workbook keeps their value in the top left corner, and shows it for them all."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace

from openpyxl.worksheet.cell_range import CellRange

from builder.exchange.reading import Unreadable
from builder.exchange.spreadsheets.grid import MOST_COLUMNS, Row, _Merge


def _with_merges(rows: Sequence[Row], ranges: Iterable[CellRange]) -> list[Row]:
    """Only filled rows are visited, so a range may run to the end of the sheet and cost nothing."""
    numbers = [row.number for row in rows]
    merged: list[dict[int, _Merge]] = [{} for _ in rows]
    for area in {area.coord: area for area in ranges}.values():
        first, end = bisect_left(numbers, area.min_row), bisect_right(numbers, area.max_row)
        left = area.min_col - 1
        if first == end or left >= MOST_COLUMNS:
            continue
        top = rows[first] if numbers[first] == area.min_row else Row(area.min_row, ())
        merge = _Merge(top.number, left, top.cell(left), top.faults.get(left, ""))
        covered = dict.fromkeys(range(left, min(area.max_col, MOST_COLUMNS)), merge)
        for in_row in merged[first:end]:
            if not in_row.keys().isdisjoint(covered.keys()):
                raise Unreadable(f"the merged cells {area.coord} overlap others; unmerge them")
            in_row.update(covered)
    as_shown = (_as_shown(row, merges) if merges else row for row, merges in zip(rows, merged, strict=True))
    return [row for row in as_shown if row._texts]


def _as_shown(row: Row, merged: dict[int, _Merge]) -> Row:
    """LibreOffice can keep the old values hidden under a merged cell."""
    cells, faults = list(row.cells), dict(row.faults)
    for index, merge in merged.items():
        if cells[index] and (merge.top, merge.left) != (row.number, index):
            cells[index] = ""
            faults.pop(index, None)
    return replace(row, cells=tuple(cells), faults=faults, merged=merged)
