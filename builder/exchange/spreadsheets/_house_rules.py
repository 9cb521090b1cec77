"""A sheet's house rules: a column that names them beside each unit, and their lines below the list.

The lines have rows of their own, so that sorting or deleting units leaves them whole.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from builder.exchange._chat._table import TEXT_FORMS
from builder.exchange._chat.facts import joined
from builder.exchange._chat.house_rules import HEAD, RuleLine
from builder.exchange.reading import Unreadable, shown
from builder.exchange.spreadsheets.cells import folded, unescaped
from builder.exchange.spreadsheets.columns import Column, Form
from builder.exchange.spreadsheets.grid import Row
from builder.exchange.spreadsheets.headings import Headings
from builder.rules._house_rules import HouseRules
from builder.rules.game import Game


def _bound(column: Column, house_rules: HouseRules | None) -> Column:
    if not (house_rules and column._takes_house_rules):
        return column
    both: tuple[Callable[..., Any], ...] = column.read, column.write
    read, write = (partial(each, house_rules=house_rules) for each in both)
    return replace(column, read=read, write=write)


def form_under(form: Form, house_rules: HouseRules | None) -> Form:
    return replace(form, columns=tuple(_bound(column, house_rules) for column in form.columns))


def headings_under(headings: Headings, house_rules: HouseRules | None) -> Headings:
    form = form_under(headings.form, house_rules)
    bound = dict(zip(headings.form.columns, form.columns, strict=True))
    return Headings(form, headings.row, {at: bound.get(each, each) for at, each in headings.columns.items()})


def rows_of(game: Game, house_rules: HouseRules | None) -> list[list[str]]:
    notation = TEXT_FORMS[game].NOTATION
    return (
        [[line.label, line.text] for line in notation.lines(house_rules)] if notation and house_rules else []
    )


def _texts(headings: Headings, row: Row) -> list[str]:
    """A column of the player's own may have been filled all the way down."""
    kept = [
        cell.strip()
        for index, cell in enumerate(row.cells)
        if cell.strip() and (index in headings.columns or not headings.row.cell(index).strip())
    ]
    return kept if len(kept) > 1 else row._texts


def taken_from(
    game: Game, headings: Headings, rows: Sequence[Row]
) -> tuple[HouseRules | None, Sequence[Row]]:
    """The set that these rows give, and the other rows."""
    if not (notation := TEXT_FORMS[game].NOTATION):
        return None, rows
    labels = {folded(label): label for label in notation.labels}
    # A unit may have any name, but fills more cells.
    of_a_unit = sum(column.required for column in headings.form.columns)
    lines, others = [], []
    for row in rows:
        texts = _texts(headings, row)
        own = [text for text in texts if folded(text) in labels] if 1 < len(texts) < of_a_unit else []
        if own:
            texts.remove(own[0])
            lines.append(RuleLine(labels[folded(own[0])], joined(map(unescaped, texts)), f"row {row.number}"))
        else:
            others.append(row)
    return notation.read(lines) if lines else None, others


def check_name(name: str, place: str, house_rules: HouseRules | None) -> None:
    if not house_rules:
        raise Unreadable(
            f"{place}: names the house rules {shown(name)}, but no row gives their figures; bring the rows "
            f"from {shown(HEAD)} down, which stand below the list, or empty this column for the standard game"
        )
    if folded(name) != folded(house_rules.name):
        raise Unreadable(
            f"{place}: names {shown(name)}, but the row {shown(HEAD)} has {shown(house_rules.name)}; "
            "make them the same"
        )
