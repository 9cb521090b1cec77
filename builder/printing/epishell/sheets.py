"""A squad on paper: two Epishells a page, or a page each for those that carry more."""

from collections.abc import Iterator, Sequence
from typing import Any

from builder.printing._page_foot import Reminders, page_foot
from builder.printing.document import Sheet
from builder.printing.epishell._blank import blank_card
from builder.printing.epishell._cards import CIRCUITS, DEFENSES, Card, WeaponLine, card_for
from builder.printing.epishell.reference import sections
from builder.printing.order import Order
from builder.printing.parts import fill_pages
from builder.printing.reference import reference_sheet
from builder.rules.epishell.army import GAME, EpishellArmy
from builder.rules.epishell.rulings import EpishellRulings

__all__ = [
    "CIRCUITS",
    "DEFENSES",
    "LAYOUTS",
    "STYLESHEETS",
    "Card",
    "WeaponLine",
    "blank_sheets",
    "reference",
    "summary_figures",
    "unit_sheets",
]

LAYOUTS = {"sheets": "Record sheets"}
STYLESHEETS = ("builder/epishell/sheets.css",)

_CUT_HEIGHT = 5


def _reminders(rulings: EpishellRulings) -> Reminders:
    priority = "FIRE wins ties" if rulings.fire_priority == "ties" else "all FIRE goes before any MOVE"
    outside = "counts as the nearest limit" if rulings.dice == "clamp" else "is rolled again"
    return (
        (
            "A Circuit",
            f"In secret, give MOVE to half your {rulings.action_count} units, rounded up, and FIRE to as "
            f"many; one action each. Show, then count down from the highest: {priority}.",
        ),
        (
            "Moving",
            "A point turns one hexside, or steps into the hex ahead. Resistant costs 1 more, and hostile "
            "terrain does damage on entry. FIRE is one shot, at any moment of the move.",
        ),
        (
            "Firing",
            f"Fire through the front three hexsides, with 3d12. A die outside its limits {outside}. "
            "At or above its defense, it takes the damage. Obscure adds to Y.",
        ),
    )


def _sheet(title: str, cards: Sequence[Card], order: Order[EpishellArmy]) -> Sheet:
    used = sum(card.height + _CUT_HEIGHT for card in cards) - _CUT_HEIGHT
    context = {
        **page_foot(order.paper, used, _reminders(order.army.rulings)),
        "cards": cards,
        "defenses": DEFENSES,
        "circuits": range(1, CIRCUITS + 1),
        "has_notes": bool(cards[-1].notes),
    }
    return Sheet(title, "builder/epishell/sheet.html", context)


def unit_sheets(order: Order[EpishellArmy]) -> Iterator[Sheet]:
    room = order.paper.height
    cards = (card for copy, damage in order.copies() for card in card_for(copy, damage, order).split(room))
    # A record that goes on ends its page.
    pages = fill_pages(
        cards, lambda card: _CUT_HEIGHT + (room if card.goes_on else card.height), room + _CUT_HEIGHT
    )
    for page in pages:
        yield _sheet(
            " and ".join(card.head.name + ("" if card.boxes else ", continued") for card in page), page, order
        )


def blank_sheets(order: Order[EpishellArmy]) -> Iterator[Sheet]:
    yield _sheet("Blank record sheet", [blank_card(order.army.colours)] * 2, order)


def summary_figures(army: Any) -> tuple[tuple[str, str], ...]:
    return (("agreed size", str(army.squad_size)),)


def reference(order: Order[EpishellArmy]) -> Sheet:
    return reference_sheet(GAME.title, sections(order.army.rulings))
