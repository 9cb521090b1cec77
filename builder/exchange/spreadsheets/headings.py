"""Finds the row of headings among titles and notes, and learns from it which column is which."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice

from builder.exchange.reading import Unreadable, shown
from builder.exchange.spreadsheets.columns import Column, Form, heading_key
from builder.exchange.spreadsheets.grid import Row, letter

_ROWS_SEARCHED = 50
_FEWEST_KNOWN = 3


@dataclass(frozen=True)
class Headings:
    form: Form
    row: Row
    columns: dict[int, Column]
    """By position, for the headings that the form knows."""

    def place(self, row: Row, index: int) -> str:
        return f"row {row.number}, column {letter(index)} ({self.columns[index].heading})"

    @property
    def missing(self) -> list[Column]:
        return [column for column in self.form.columns if column not in self.columns.values()]

    @property
    def fit(self) -> tuple[bool, int]:
        # A heading that is merged across columns counts once.
        known = {self.row.merged.get(index, index) for index in self.columns}
        return not any(column.required for column in self.missing), len(known)


def _known(form: Form, row: Row) -> dict[int, Column]:
    texts = dict(enumerate(row.cells)) | {index: merge.text for index, merge in row.merged.items()}
    key_of = {text: heading_key(text) for text in set(texts.values()) if text}
    keys = {index: key_of[text] for index, text in texts.items() if text}
    found: dict[int, Column] = {}
    for column in (*form.columns, *form.army_columns):
        # Beside a column's own heading, one of its other names is some extra column of the player's.
        for names in ((column.heading,), column.also):
            wanted = set(map(heading_key, names))
            matches = [
                index
                for index, key in keys.items()
                if (key.rstrip("0123456789") if column.repeats else key) in wanted
            ]
            found |= dict.fromkeys(matches, column)
            if matches and not column.repeats:
                break
    return dict(sorted(found.items()))


def best_headings(rows: Iterable[Row], forms: Sequence[Form]) -> Headings | None:
    """The first row that has all a form needs, or else the one that comes closest."""
    closest = None
    for row in islice(rows, _ROWS_SEARCHED):
        found = max((Headings(form, row, _known(form, row)) for form in forms), key=lambda each: each.fit)
        if found.fit[0]:
            return found
        if found.fit[1] >= _FEWEST_KNOWN and (closest is None or found.fit > closest.fit):
            closest = found
    return closest


def usual_headings(form: Form) -> Headings:
    """For pasted rows that came without theirs."""
    columns = [column for column in form.columns if not column.when_used]
    return Headings(form, Row(0, tuple(column.heading for column in columns)), dict(enumerate(columns)))


def check_headings(headings: Headings) -> None:
    row = headings.row
    first_at: dict[Column, int] = {}
    for index in range(len(row.cells)):
        # It may have been meant as Weapons. A date, though, is a fair heading for a column of the player's.
        if row._fault(index) and row._shown(index).startswith(("=", "#")):
            raise Unreadable(f"row {row.number}, column {letter(index)}: {row._fault(index)}")
    for index, column in headings.columns.items():
        first = first_at.setdefault(column, index)
        if row.merged.get(first, first) != row.merged.get(index, index) and not column.repeats:
            both = f"{letter(first_at[column])} and {letter(index)}"
            raise Unreadable(f"row {row.number}: columns {both} both give {column.heading}; keep one")
    spare = {
        heading_key(row._shown(index)): index
        for index in range(len(row.cells))
        if index not in headings.columns
    }
    for column in (each for each in headings.missing if not each.is_personal):
        # A misspelt Weapons must not pass for an extra column and leave every mech unarmed.
        for near in get_close_matches(heading_key(column.heading), spare, n=1, cutoff=0.84):
            place = f"row {row.number}, column {letter(spare[near])}"
            heading = shown(row._shown(spare[near]).strip())
            raise Unreadable(f"{place}: is {heading} meant to be {column.heading}? Correct or remove it")
    if needed := [column.heading for column in headings.missing if column.required]:
        raise Unreadable(f"row {row.number}: the headings lack {', '.join(needed)}")
