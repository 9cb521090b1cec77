"""An army as a document: its summary, the game's own sheets, and the reference."""

from dataclasses import replace
from itertools import islice
from typing import Any

from builder.printing._house_rules import difference_sheets
from builder.printing._layouts import layouts_of
from builder.printing._table import SHEETS
from builder.printing._text import set_name
from builder.printing.document import MOST_SHEETS, Document, Sheet
from builder.printing.giving_way import giving_way
from builder.printing.order import Order
from builder.printing.summary import summary_sheets
from builder.rules.table import GAMES


def army_document(
    order: Order[Any],
    *,
    summary: bool = True,
    reference: bool = False,
    share_url: str = "",
    share_note: str = "",
    differences: bool = True,
    blank: bool = False,
) -> Document:
    """`differences` is the page of its house rules, if it has any. `blank` adds a sheet to fill in."""
    army = order.army
    game = GAMES[army.game]
    part = SHEETS[game]
    order = replace(order, layout=order.layout or next(iter(part.LAYOUTS)))
    layout = layouts_of(game)[order.layout]
    report = army.check()
    sheets: list[Sheet] = []
    if summary:
        sheets += summary_sheets(game, army, report, order.paper, share_url, share_note, order.photos)
    sheets += islice(giving_way(layout.sheets(order)), MOST_SHEETS + 1)
    if blank:
        sheets += part.blank_sheets(order)
    if differences:
        sheets += difference_sheets(game, army.house_rules, order.paper)
    if reference:
        sheets.append(part.reference(order))
    # A faulty unit is marked on its own sheet, so that editing it leaves the other pages as they were.
    faulty = any(problem.level == "error" for problem in report.problems)
    return Document(
        title=army.name,
        game=game.title,
        paper=order.paper,
        sheets=tuple(sheets),
        stylesheets=(*part.STYLESHEETS, *layout.stylesheets),
        rulings=tuple(army.rulings.departures()),
        warning=f"{game.words.army.capitalize()} not legal" if faulty else "",
        house_rules=set_name(army.house_rules),
    )
