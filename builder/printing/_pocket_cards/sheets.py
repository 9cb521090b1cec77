"""Pocket cards: 63 × 88 mm in every game, nine to a page, edge to edge so that one cut serves two."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from builder.printing._marks import livery
from builder.printing._pocket_cards._table import UNITS
from builder.printing._pocket_cards.cards import cards_for
from builder.printing._text import set_name
from builder.printing.document import Sheet
from builder.printing.order import Order
from builder.printing.parts import artwork
from builder.rules.table import GAMES

STYLESHEETS = ("builder/printing/pocket_cards.css",)

CARD_WIDTH, CARD_HEIGHT = 63, 88
_ACROSS = _DOWN = 3
_ARM, _LIVERY_LENGTH = 1.5, 15


def _cut_marks(cards: int) -> str:
    """Faint edges for scissors, and crosses for a ruler: a printer may not reach marks in the margins."""
    places = [(CARD_WIDTH * (place % _ACROSS), CARD_HEIGHT * (place // _ACROSS)) for place in range(cards)]
    edges = "".join(f"M{x} {y}h{CARD_WIDTH}v{CARD_HEIGHT}h-{CARD_WIDTH}z" for x, y in places)
    corners = {
        (x + right, y + down) for x, y in places for right in (0, CARD_WIDTH) for down in (0, CARD_HEIGHT)
    }
    crosses = "".join(f"M{x - _ARM} {y}h{2 * _ARM}M{x} {y - _ARM}v{2 * _ARM}" for x, y in sorted(corners))
    width, height = _ACROSS * CARD_WIDTH + 2 * _ARM, _DOWN * CARD_HEIGHT + 2 * _ARM
    return artwork(
        f'<svg class="pc-cut-marks" viewBox="{-_ARM} {-_ARM} {width} {height}" aria-hidden="true">'
        f'<path fill="none" stroke="#bbb" stroke-width="0.1" d="{edges}"/>'
        f'<path fill="none" stroke="#000" stroke-width="0.15" d="{crosses}"/></svg>'
    )


def card_sheets(order: Order[Any]) -> Iterator[Sheet]:
    unit_of = UNITS[GAMES[order.army.game]]
    house_rules = set_name(order.army.house_rules)
    cards = (
        card
        for copy, damage in order.copies()
        for card in cards_for(copy, unit_of(copy, damage, order), house_rules)
    )
    colours = artwork(livery(order.army.colours, _LIVERY_LENGTH))
    while page := tuple(islice(cards, _ACROSS * _DOWN)):
        title = " to ".join(dict.fromkeys((page[0].name, page[-1].name)))
        context = {"cards": page, "livery": colours, "cut_marks": _cut_marks(len(page))}
        yield Sheet(title, "builder/printing/pocket_cards.html", context, f"pc-page on-{order.paper.key}")
