"""Armies from and to CSV, XLSX and pasted rows."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from builder.exchange.reading import Unreadable, check_size, shown
from builder.exchange.spreadsheets import _house_rules, delimited, workbook
from builder.exchange.spreadsheets._table import FORMS
from builder.exchange.spreadsheets.columns import _HOUSE_RULES, Column, Form
from builder.exchange.spreadsheets.encodings import decoded
from builder.exchange.spreadsheets.grid import Row
from builder.exchange.spreadsheets.headings import Headings, best_headings, check_headings, usual_headings
from builder.exchange.spreadsheets.rows import Reading, read_rows
from builder.rules import limits
from builder.rules.army import Army
from builder.rules.game import Game
from builder.rules.records import _is_invisible
from builder.rules.table import GAMES

_ENTRIES_A_CELL = 50


class _NoHeadings(Unreadable):
    """It may be no spreadsheet at all."""


def has_sheets(game: Game) -> bool:
    return FORMS[game] is not None


def _form(game: Game) -> Form:
    if form := FORMS[game]:
        return form
    raise Unreadable(f"{game.title} has no spreadsheet form; use a JSON file")


def _forms() -> dict[Form, Game]:
    return {_form(game): game for game in GAMES.values() if has_sheets(game)}


def _no_headings(forms: Sequence[Form]) -> Unreadable:
    needs = (f"{', '.join(c.heading for c in form.columns if c.required)} for {form.noun}" for form in forms)
    return _NoHeadings(f"no row of headings was found near the top; it needs {'; or '.join(needs)}")


def _under(headings: Headings, rows: Sequence[Row], game: Game | None, name: str) -> Reading:
    found = _forms()[headings.form]
    if game and game != found:
        raise Unreadable(f"row {headings.row.number}: these headings are for {found.title}, not {game.title}")
    check_headings(headings)
    return read_rows(found, headings, [row for row in rows if row.number > headings.row.number], name)


def _noted(reading: Reading, note: str) -> Reading:
    return replace(reading, notes=(note, *reading.notes))


def _read_workbook(content: bytes, game: Game | None, name: str) -> Reading:
    sheets = workbook.sheets_of(content)
    found = {title: best_headings(rows, list(_forms())) for title, rows in sheets.items()}
    lists = {title: headings for title, headings in found.items() if headings}
    if not lists:
        raise _no_headings([_form(game)] if game else list(_forms()))
    lists = {t: h for t, h in lists.items() if game and h.form == _form(game)} or lists
    lists = {t: h for t, h in lists.items() if h.fit[0]} or dict([next(iter(lists.items()))])
    (title, headings), *others = lists.items()
    if others:
        both = f"{shown(title)} and {shown(others[0][0])}"
        raise Unreadable(f"the sheets {both} both hold a list; keep one, or paste its rows")
    try:
        return _under(headings, sheets[title], game, name)
    except Unreadable as error:
        raise Unreadable(f"sheet {shown(title)}, {error}" if len(sheets) > 1 else str(error)) from error


def _read_bare_rows(text: str, game: Game | None, name: str) -> Reading:
    """Rows copied from a spreadsheet without their headings, if every cell fits the usual order."""
    forms = [_form(game)] if game else list(_forms())
    rows = list(delimited.rows_of(text, "\t"))
    for form in forms:
        headings = usual_headings(form)
        if max((len(row.cells) for row in rows), default=0) == len(headings.columns):
            order = ", ".join(headings.row.cells)
            try:
                return _noted(_under(headings, rows, game, name), f"With no headings, the order is {order}.")
            except Unreadable as error:
                raise Unreadable(f"{error} (with no headings, the order is {order})") from error
    raise _no_headings(forms)


def _read_text(text: str, game: Game | None, name: str) -> Reading:
    text, separators = delimited.separators_of(text.lstrip("\ufeff"))
    if not text.strip():
        raise Unreadable("the file is empty")
    best: tuple[Headings, str] | None = None
    for separator in separators:
        try:
            headings = best_headings(delimited.rows_of(text, separator), list(_forms()))
        except Unreadable:
            continue  # With the wrong separator quotes fall anywhere. A real fault is met again below.
        if headings and (best is None or headings.fit > best[0].fit):
            best = headings, separator
    if best is None:
        return _read_bare_rows(text, game, name)
    return _under(best[0], list(delimited.rows_of(text, best[1])), game, name)


def read_with_notes(content: bytes, game: Game | None, name: str, encoding: str | None = None) -> Reading:
    """The headings tell the game if none is given. `name` is for a sheet that does not name its army."""
    check_size(len(content))
    if game:
        _form(game)  # Refuses a game that has none.
    name = "".join(filter(str.isprintable, name))[: limits.NAME_LENGTH].strip()
    if not name or _is_invisible(name):
        name = "Imported army"
    if workbook.is_workbook(content):
        return _read_workbook(content, game, name)
    text, guess = decoded(content, encoding)
    if not guess:
        return _read_text(text, game, name)
    try:
        reading = _read_text(text, game, name)
    except Unreadable as error:
        raise Unreadable(f"{error} (read as {guess}, a guess that --encoding overrides)") from error
    advice = "If a name looks wrong, give its encoding, as in --encoding windows-1250."
    return _noted(reading, f"The file is not UTF-8, and was read as {guess}, which is a guess. {advice}")


def read_sheet(content: bytes, game: Game | None, name: str) -> Army[Any]:
    return read_with_notes(content, game, name).army


def _cell(column: Column, keys: dict[str, Any]) -> str | int:
    outer, _, inner = column.key.partition(".")
    if outer not in keys:
        return ""
    if inner and column._is_dial:
        return column.write([step[inner] for step in keys[outer]])
    return column.write(keys[outer].get(inner, "") if inner else keys[outer])


def _spread(column: Column, units: Sequence[dict[str, Any]]) -> list[Column]:
    """As Weapons, Weapons 2 and so on, where long titles could otherwise overfill a cell."""

    def part(start: int) -> Column:
        heading = f"{column.heading} {start // _ENTRIES_A_CELL + 1}" if start else column.heading
        return replace(column, heading=heading, write=lambda all: column.write(all[start:][:_ENTRIES_A_CELL]))

    longest = max((len(unit[column.key]) for unit in units), default=0) if column.repeats else 0
    return [part(start) for start in range(0, longest, _ENTRIES_A_CELL)] or [column]


def _table(army: Army[Any]) -> list[list[str | int]]:
    """The army's own settings follow in the first row, where they are not the defaults."""
    form = _house_rules.form_under(_form(GAMES[army.game]), army.house_rules)
    units = [unit.as_json() for unit in army.units]
    settings = army.model_dump(mode="json", exclude_defaults=True, exclude={"units"})
    columns = [c for c in form.columns if not c.when_used or any(_cell(c, unit) for unit in units)]
    if army.house_rules or army.missing:
        columns = [part for column in columns for part in _spread(column, units)]
    extras = [column for column in form.army_columns if column.key in settings]
    in_every_row = {key: value for key, value in settings.items() if key == _HOUSE_RULES.key}
    return [
        [column.heading for column in (*columns, *extras)],
        *(
            [_cell(c, unit) for c in columns]
            + [_cell(c, in_every_row if index else settings) for c in extras]
            for index, unit in enumerate(units or [{}])
        ),
    ]


def write_csv(army: Army[Any]) -> bytes:
    below = _house_rules.rows_of(GAMES[army.game], army.house_rules)
    return delimited.as_csv([*_table(army), *([[], *below] if below else [])])


def write_xlsx(army: Army[Any]) -> bytes:
    game = GAMES[army.game]
    below = _house_rules.rows_of(game, army.house_rules)
    return workbook.as_xlsx(_form(game).noun.capitalize(), _table(army), below)
