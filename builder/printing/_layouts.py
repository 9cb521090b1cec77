"""The ways to print a game's units: its own sheets, and the layouts that every game has."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from builder.printing._pocket_cards import sheets as pocket_cards
from builder.printing._standees import sheets as standees
from builder.printing._table import SHEETS
from builder.printing.document import Sheet
from builder.printing.order import Order
from builder.rules.game import Game


@dataclass(frozen=True)
class Layout:
    title: str
    sheets: Callable[[Order[Any]], Iterable[Sheet]]
    stylesheets: tuple[str, ...] = ()
    """Besides the game's own."""


TO_CUT_OUT = {
    "cards": Layout("Pocket cards", pocket_cards.card_sheets, pocket_cards.STYLESHEETS),
    "standees": Layout("Standees and counters", standees.standee_sheets, standees.STYLESHEETS),
}
"""These go on card stock, so they come without the summary unless it is asked for."""


def layouts_of(game: Game) -> dict[str, Layout]:
    """By key, the default first."""
    part = SHEETS[game]
    return {key: Layout(title, part.unit_sheets) for key, title in part.LAYOUTS.items()} | TO_CUT_OUT
