"""Full Mech on paper: one or two mechs a page."""

from collections.abc import Iterator

from builder.printing._page_foot import REMINDERS_HEIGHT, page_foot
from builder.printing._text import set_name
from builder.printing.document import Sheet
from builder.printing.full_mech._blank import blank_sheet
from builder.printing.full_mech.cards import COMPACT, ROOMY, Card, card_for
from builder.printing.full_mech.reminders import quick_reference, reminders
from builder.printing.order import Order
from builder.printing.reference import reference_sheet
from builder.rules.full_mech.army import GAME, FullMechArmy

LAYOUTS = {"one": "One mech a page", "two": "Two a page"}
STYLESHEETS = ("builder/full_mech/sheet.css",)

_CUT_HEIGHT = 6


def _cards(order: Order[FullMechArmy]) -> Iterator[Card]:
    room, rulings = order.paper.height, order.army.rulings
    for copy, damage in order.copies():
        own = order.photo_of(copy.unit), order.army.colours
        if order.layout != "two":
            card = card_for(copy, damage, rulings, ROOMY, *own)
            if card.height + REMINDERS_HEIGHT <= room:
                yield card
                continue
        yield from card_for(copy, damage, rulings, COMPACT, *own).split(room)


def _pages(order: Order[FullMechArmy]) -> Iterator[list[Card]]:
    page: list[Card] = []
    for card in _cards(order):
        pairs = order.layout == "two" and len(page) == 1
        if page and not (pairs and page[0].height + _CUT_HEIGHT + card.height <= order.paper.height):
            yield page
            page = []
        page.append(card)
    if page:
        yield page


def unit_sheets(order: Order[FullMechArmy]) -> Iterator[Sheet]:
    for cards in _pages(order):
        used = sum(card.height for card in cards) + _CUT_HEIGHT * (len(cards) - 1)
        context = {
            **page_foot(order.paper, used, reminders(order.army.rulings), ruled=len(cards) == 1),
            "cards": cards,
            "has_notes": bool(cards[-1].notes),
        }
        title = " and ".join(card.head.name + ("" if card.frame else ", continued") for card in cards)
        yield Sheet(title, "builder/full_mech/sheet.html", context)


def blank_sheets(order: Order[FullMechArmy]) -> Iterator[Sheet]:
    yield blank_sheet(order)


def summary_figures(army: FullMechArmy) -> tuple[tuple[str, str], ...]:
    return (("tons", str(sum(mech.mass * mech.count for mech in army.units))),)


def reference(order: Order[FullMechArmy]) -> Sheet:
    army = order.army
    return reference_sheet(
        GAME.title, quick_reference(army.rulings, army.house_rules), set_name(army.house_rules)
    )
