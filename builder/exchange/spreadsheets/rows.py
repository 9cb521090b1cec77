"""The rows under the headings, as an army."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from builder.exchange.reading import Unreadable, cause_of, shown
from builder.exchange.spreadsheets._house_rules import check_name, headings_under, taken_from
from builder.exchange.spreadsheets.cells import _looks_like, folded, is_blank, unescaped
from builder.exchange.spreadsheets.columns import _HOUSE_RULES, Column
from builder.exchange.spreadsheets.grid import Row, _Merge, letter
from builder.exchange.spreadsheets.headings import Headings
from builder.rules import limits
from builder.rules._house_rules import HouseRules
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
    is_dial: bool


def _cells(headings: Headings, rows: Sequence[Row], column: Column) -> Iterator[tuple[Row, int]]:
    """The column's cells in these rows, with a merged one only once."""
    indexes = [index for index, each in headings.columns.items() if each is column]
    seen: set[_Merge] = set()
    for row in rows:
        for index in indexes:
            if (merge := row.merged.get(index)) not in seen:
                yield row, index
            if merge:
                seen.add(merge)


def _entry(headings: Headings, rows: Sequence[Row], column: Column) -> _Entry | None:
    found, gap = None, ""
    for row, index in _cells(headings, rows, column):
        text, place = unescaped(row._shown(index)), headings.place(row, index)
        if fault := row._fault(index):
            raise Unreadable(f"{place}: {fault}")
        if not text or (is_blank(text) and not column.is_text and not column.required):
            gap = gap or place
            continue
        if gap and column._is_dial:
            raise Unreadable(f"{gap}: is empty, but the dial goes on after it")
        if found and not column._is_list:
            raise Unreadable(f"{place}: merged cells make it a second value beside {found.place}; keep one")
        try:
            value = column.read(text)
        except ValueError as error:
            raise Unreadable(f"{place}: {error}") from error
        found = _Entry(found.value + value if found else value, place, column._is_dial)
    if column.required and not found:
        raise Unreadable(f"{gap}: is empty")
    return found


def _entries(headings: Headings, rows: Sequence[Row], columns: Sequence[Column]) -> dict[str, _Entry]:
    present = (column for column in dict.fromkeys(headings.columns.values()) if column in columns)
    return {column.key: entry for column in present if (entry := _entry(headings, rows, column))}


def _nested(entries: dict[str, _Entry]) -> dict[str, Any]:
    """Zips the lists `dial.attack`, `dial.defense`, … into the one list `dial`."""
    keys: dict[str, Any] = {}
    for key, entry in entries.items():
        outer, _, inner = key.partition(".")
        if not inner:
            keys[key] = entry.value
            continue
        if not entry.is_dial:
            keys.setdefault(outer, {})[inner] = entry.value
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


def _unit(headings: Headings, rows: Sequence[Row], under: dict[str, HouseRules]) -> Listed:
    entries = _entries(headings, rows, headings.form.columns)
    try:
        return headings.form.unit.model_validate(_nested(entries) | under)
    except ValidationError as error:
        raise _refusal(error, entries, f"row {rows[0].number}") from error


def _runs(headings: Headings, rows: Sequence[Row]) -> Iterator[tuple[int, list[Row]]]:
    """Each unit's position and rows. It has several where its name and figures are merged down them."""
    single = [index for index, column in headings.columns.items() if column.required and not column._is_list]
    start = 0
    for end, row in enumerate(rows[1:], 1):
        shared = [index for index in single if row._comes_from_above(index, rows[end - 1].number)]
        is_named = any(headings.columns[index].key == "name" for index in shared)
        if not is_named or any(row._shown(index).strip() for index in single if index not in shared):
            yield start, list(rows[start:end])
            start = end
    if rows:
        yield start, list(rows[start:])


def _is_subheading(headings: Headings, row: Row) -> bool:
    """Under headings that are merged down two rows."""
    return any(row._comes_from_above(index, headings.row.number) for index in headings.columns)


def _is_banner(headings: Headings, row: Row) -> bool:
    """A title merged across the list."""
    required = [index for index, column in headings.columns.items() if column.required]
    filled = [index for index, cell in enumerate(row.cells) if cell.strip()]
    merge = row.merged.get(filled[0]) if len(filled) == 1 else None
    return (
        merge is not None and len({headings.columns[i] for i in required if row.merged.get(i) == merge}) > 1
    )


def _check_merges(headings: Headings, rows: Sequence[Row]) -> None:
    for row in rows:
        under: dict[_Merge, Column] = {}
        for index, column in headings.columns.items():
            merge = row.merged.get(index)
            if merge and merge.text.strip() and under.setdefault(merge, column) is not column:
                cause = f"is merged with {under[merge].heading}; unmerge them, and give each its own value"
                raise Unreadable(f"{headings.place(row, index)}: {cause}")


def _doubts(headings: Headings, rows: Sequence[Row]) -> list[str]:
    found = [
        f"In {headings.place(row, index)}, {shown(row.cell(index).strip())} looks like {what}"
        for row in rows
        for index, column in headings.columns.items()
        if column.is_text and (what := _looks_like(row.cell(index)))
    ]
    notes = [
        f"{doubt}. If the spreadsheet changed what you typed, type it again as text." for doubt in found[:5]
    ]
    return notes + ([f"Other cells like these: {len(found) - 5}."] if len(found) > 5 else [])


def _is_decoration(headings: Headings, row: Row) -> bool:
    """A ruled line, a chat's code fence, or the headings again at the top of a further page."""
    filled, again = list(map(folded, row._texts)), list(map(folded, headings.row._texts))
    return filled == again or all(len(cell) > 2 and not cell.strip("-=:_` ") for cell in filled)


def _is_remark(rows: Sequence[Row], position: int) -> bool:
    """A lone cell is a remark if it is marked as one, or is in a footer set off from the list."""

    def is_lone(row: Row) -> bool:
        return len(row._texts) == 1

    first = rows[position]._texts[0]
    if first.startswith(("#", "//")) and (is_lone(rows[position]) or first.startswith(("# ", "// "))):
        return True
    start = position
    while start > 0 and is_lone(rows[start - 1]):
        start -= 1
    return start > 0 and all(map(is_lone, rows[start:])) and rows[start].number > rows[start - 1].number + 1


def _is_total(row: Row) -> bool:
    return folded(row._texts[0]).rstrip(":") in ("total", "totals", "sum", "subtotal", "grand total")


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


def _check_named_rules(headings: Headings, rows: Sequence[Row], house_rules: HouseRules | None) -> None:
    """Before any weapon is read, since lost house rules are the cause of whatever is wrong with those."""
    for row in rows if _HOUSE_RULES in headings.columns.values() else ():
        entry = _entries(headings, [row], [_HOUSE_RULES]).get(_HOUSE_RULES.key)
        if entry and not _is_decoration(headings, row):
            check_name(entry.value, entry.place, house_rules)


def read_rows(game: Game, headings: Headings, rows: Sequence[Row], name: str) -> Reading:
    house_rules, rows = taken_from(game, headings, rows)
    _check_named_rules(headings, rows, house_rules)
    under = {_HOUSE_RULES.key: house_rules} if house_rules else {}
    headings = headings_under(headings, house_rules)
    form = headings.form
    unit_columns = [index for index, column in headings.columns.items() if column in form.columns]
    units: list[Listed] = []
    settings: dict[str, _Entry] = {}
    left_out: list[str] = []
    joined: list[str] = []
    rows_read: list[Row] = []
    for position, run in _runs(headings, rows):
        row = run[0]
        if _is_subheading(headings, row):
            left_out += [str(each.number) for each in run]
            continue
        try:
            _check_width(headings, row)
            _check_merges(headings, run)
            if any(each.cell(index).strip() for each in run for index in unit_columns):
                unit = _unit(headings, run, under)
                if _is_total(row) and _adds_up(unit, units):
                    left_out.append(str(row.number))
                    continue
                units.append(unit)
                if len(run) > 1:
                    joined.append(f"{row.number}–{run[-1].number}")
        except Unreadable:
            if _is_decoration(headings, row):
                continue
            if not (_is_total(row) or _is_remark(rows, position) or _is_banner(headings, row)):
                raise
            left_out += [str(each.number) for each in run]
            continue
        rows_read += run
        if (size := sum(unit.count for unit in units)) > limits.UNITS_AN_ARMY:
            raise Unreadable(f"row {row.number}: the counts reach {size}; the most is {limits.UNITS_AN_ARMY}")
        for key, entry in _entries(headings, run, form.army_columns).items():
            if settings.setdefault(key, entry).value != entry.value:
                raise Unreadable(f"{entry.place}: differs from {settings[key].place}; a sheet is one army")
    if not units and not settings:
        raise Unreadable(f"there are no {form.noun} under the headings in row {headings.row.number}")
    try:
        army = game.army.model_validate({"name": name, **_nested(settings), **under, "units": units})
    except ValidationError as error:
        raise _refusal(error, settings, "the army") from error
    notes = [f"Rows left out as totals or remarks: {', '.join(left_out)}."] if left_out else []
    if joined:
        notes.append(f"Rows read as one, since their name is merged: {', '.join(joined)}.")
    return Reading(army, (*notes, *_doubts(headings, rows_read), *_unread_columns(headings, rows)))
