"""The rows under the headings, as an army."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from builder.exchange.reading import Unreadable, cause_of, shown
from builder.exchange.spreadsheets.cells import folded, is_blank, unescaped
from builder.exchange.spreadsheets.columns import Column
from builder.exchange.spreadsheets.grid import Row, letter
from builder.exchange.spreadsheets.headings import Headings
from builder.rules import limits
from builder.rules.army import Army, Listed
from builder.rules.game import Game


@dataclass(frozen=True)
class Reading:
    army: Army[Any]
    notes: tuple[str, ...]
    """What was left out or guessed, for the player to see before importing."""


@dataclass(frozen=True)
class _Entry:
    value: Any
    place: str


def _entries(headings: Headings, row: Row, columns: Sequence[Column]) -> dict[str, _Entry]:
    found: dict[str, _Entry] = {}
    for index, column in headings.columns.items():
        if column not in columns:
            continue
        text, place = unescaped(row.cell(index)), headings.place(row, index)
        if not text or (is_blank(text) and not column.is_text and not column.required):
            if column.required:
                raise Unreadable(f"{place}: is empty")
            continue
        try:
            value = column.read(text)
        except ValueError as error:
            raise Unreadable(f"{place}: {error}") from error
        found[column.key] = _Entry(found[column.key].value + value if column.key in found else value, place)
    return found


def _nested(entries: dict[str, _Entry]) -> dict[str, Any]:
    """Zips the lists `dial.attack`, `dial.defense`, … into the one list `dial`."""
    keys: dict[str, Any] = {}
    for key, entry in entries.items():
        outer, _, inner = key.partition(".")
        if not inner:
            keys[key] = entry.value
            continue
        steps = keys.setdefault(outer, [{} for _ in entry.value])
        if len(steps) != len(entry.value):
            cause = f"lists {len(entry.value)} where the rest of its dial lists {len(steps)}"
            raise Unreadable(f"{entry.place}: {cause}")
        for step, value in zip(steps, entry.value, strict=True):
            step[inner] = value
    return keys


def _refusal(error: ValidationError, entries: dict[str, _Entry], otherwise: str) -> Unreadable:
    first = error.errors(include_url=False)[0]
    path = ".".join(step for step in first["loc"] if isinstance(step, str))
    for key, entry in entries.items():
        if f"{path}.".startswith(f"{key}.") or key.startswith(f"{path}."):
            inner = path.removeprefix(f"{key}.") if path.startswith(f"{key}.") else ""
            within = [f"entry {step + 1} " for step in first["loc"] if isinstance(step, int)]
            subject = f"{shown(inner)} " if inner else "".join(within)
            return Unreadable(f"{entry.place}: {subject}{cause_of(first)}")
    return Unreadable(f"{otherwise}: {path} {cause_of(first)}")


def _unit(headings: Headings, row: Row) -> Listed:
    entries = _entries(headings, row, headings.form.columns)
    try:
        return headings.form.unit.model_validate(_nested(entries))
    except ValidationError as error:
        raise _refusal(error, entries, f"row {row.number}") from error


def _is_decoration(headings: Headings, row: Row) -> bool:
    """A ruled line, a chat's code fence, or the headings again at the top of a further page."""
    filled = [folded(cell) for cell in row.cells if cell.strip()]
    again = [folded(cell) for cell in headings.row.cells if cell.strip()]
    return filled == again or all(len(cell) > 2 and not cell.strip("-=:_` ") for cell in filled)


def _is_remark(rows: Sequence[Row], position: int) -> bool:
    """A lone cell is a remark if it is marked as one, or is in a footer set off from the list."""

    def is_lone(row: Row) -> bool:
        return sum(bool(cell.strip()) for cell in row.cells) == 1

    first = next(cell.strip() for cell in rows[position].cells if cell.strip())
    if first.startswith(("#", "//")) and (is_lone(rows[position]) or first.startswith(("# ", "// "))):
        return True
    start = position
    while start > 0 and is_lone(rows[start - 1]):
        start -= 1
    return start > 0 and all(map(is_lone, rows[start:])) and rows[start].number > rows[start - 1].number + 1


def _is_total(row: Row) -> bool:
    first = next(folded(cell) for cell in row.cells if cell.strip())
    return first.rstrip(":") in ("total", "totals", "sum", "subtotal", "grand total")


def _adds_up(unit: Listed, above: Sequence[Listed]) -> bool:
    """A row of totals can look like a unit. It gives itself away by being the sum of its columns."""
    figures = {key: value for key, value in unit if type(value) is int and key != "count" and value}
    sums = [key for key, value in figures.items() if value == sum(getattr(each, key) for each in above)]
    return len(above) > 1 and len(sums) > 2


def _check_width(headings: Headings, row: Row) -> None:
    width = len(headings.row.cells)
    for index, cell in enumerate(row.cells[width:], width):
        if cell.strip():
            raise Unreadable(
                f"row {row.number}, column {letter(index)}: {shown(cell.strip())} has no heading; "
                "a cell with commas in it needs double quotes around it"
            )


def _unread_columns(headings: Headings, rows: Sequence[Row]) -> list[str]:
    names = [
        shown(heading.strip()) if heading.strip() else letter(index)
        for index, heading in enumerate(headings.row.cells)
        if index not in headings.columns and any(row.cell(index).strip() for row in rows)
    ]
    more = f" and {len(names) - 10} more" if len(names) > 10 else ""
    return [f"Columns left out: {', '.join(names[:10])}{more}."] if names else []


def read_rows(game: Game, headings: Headings, rows: Sequence[Row], name: str) -> Reading:
    form = headings.form
    unit_columns = [index for index, column in headings.columns.items() if column in form.columns]
    units: list[Listed] = []
    settings: dict[str, _Entry] = {}
    left_out = []
    for position, row in enumerate(rows):
        try:
            _check_width(headings, row)
            if any(row.cell(index).strip() for index in unit_columns):
                unit = _unit(headings, row)
                if _is_total(row) and _adds_up(unit, units):
                    left_out.append(str(row.number))
                    continue
                units.append(unit)
        except Unreadable:
            if _is_decoration(headings, row):
                continue
            if not (_is_total(row) or _is_remark(rows, position)):
                raise
            left_out.append(str(row.number))
            continue
        if (size := sum(unit.count for unit in units)) > limits.UNITS_AN_ARMY:
            raise Unreadable(f"row {row.number}: the counts reach {size}; the most is {limits.UNITS_AN_ARMY}")
        for key, entry in _entries(headings, row, form.army_columns).items():
            if settings.setdefault(key, entry).value != entry.value:
                raise Unreadable(f"{entry.place}: differs from {settings[key].place}; a sheet is one army")
    if not units and not settings:
        raise Unreadable(f"there are no {form.noun} under the headings in row {headings.row.number}")
    try:
        army = game.army.model_validate({"name": name, **_nested(settings), "units": units})
    except ValidationError as error:
        raise _refusal(error, settings, "the army") from error
    notes = [f"Rows left out as totals or remarks: {', '.join(left_out)}."] if left_out else []
    return Reading(army, (*notes, *_unread_columns(headings, rows)))
