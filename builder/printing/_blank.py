"""Documents that need no units: a game's record sheets with nothing filled in, and its house rules."""

from typing import Any

from builder.printing._house_rules import difference_sheets
from builder.printing._table import SHEETS
from builder.printing._text import set_name
from builder.printing.document import Document
from builder.printing.order import Order
from builder.rules.table import GAMES

TITLE = "Blank sheets"


def blank_document(
    order: Order[Any], *, reference: bool = False, title: str = TITLE, blank: bool = True
) -> Document:
    """The army gives the game, the rulings, the house rules and the colours."""
    army = order.army
    game = GAMES[army.game]
    part = SHEETS[game]
    sheets = (
        *(part.blank_sheets(order) if blank else ()),
        *difference_sheets(game, army.house_rules, order.paper),
        *([part.reference(order)] if reference else ()),
    )
    rulings = tuple(army.rulings.departures())
    return Document(
        title,
        game.title,
        order.paper,
        sheets,
        part.STYLESHEETS,
        rulings,
        house_rules=set_name(army.house_rules),
    )
