"""A game's record sheets with nothing filled in."""

from typing import Any

from builder.printing._table import SHEETS
from builder.printing.document import Document
from builder.printing.order import Order
from builder.rules.table import GAMES

TITLE = "Blank sheets"


def blank_document(order: Order[Any], *, reference: bool = False) -> Document:
    """The army gives the game, the rulings and the colours."""
    game = GAMES[order.army.game]
    part = SHEETS[game]
    sheets = (*part.blank_sheets(order), *([part.reference(order)] if reference else []))
    return Document(
        TITLE, game.title, order.paper, sheets, part.STYLESHEETS, tuple(order.army.rulings.departures())
    )
