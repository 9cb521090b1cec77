"""Full Mech on paper: one or two mechs a page."""

from collections.abc import Iterator

from builder.printing.document import Sheet
from builder.printing.full_mech.cards import COMPACT, ROOMY, Card, card_for
from builder.printing.full_mech.reminders import quick_reference, reminders
from builder.printing.full_mech.weapon_lines import RANGE_STEPS
from builder.printing.order import Order
from builder.printing.reference import reference_sheet
from builder.rules.full_mech.army import GAME, FullMechArmy

LAYOUTS = {"one": "One mech a page", "two": "Two a page"}
STYLESHEETS = ("builder/full_mech/sheet.css",)

_REMINDERS_HEIGHT = 25
_NOTES_HEADING, _NOTE_LINE = 12, 8
_CUT_HEIGHT = 6


def _cards(order: Order[FullMechArmy]) -> Iterator[Card]:
    room, rulings = order.paper.height, order.army.rulings
    for copy, damage in order.copies():
        if order.layout != "two":
            card = card_for(copy, damage, rulings, ROOMY)
            if card.height + _REMINDERS_HEIGHT <= room:
                yield card
                continue
        yield from card_for(copy, damage, rulings, COMPACT).split(room)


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
        spare = order.paper.height - sum(card.height for card in cards) - _CUT_HEIGHT * (len(cards) - 1)
        for_notes = int(spare - _REMINDERS_HEIGHT - _NOTES_HEADING) if len(cards) == 1 else 0
        context = {
            "paper": order.paper.key,
            "cards": cards,
            "ranges": RANGE_STEPS,
            "reminders": reminders(order.army.rulings) if spare >= _REMINDERS_HEIGHT else (),
            "note_lines": range(for_notes // _NOTE_LINE),
        }
        title = " and ".join(card.head.name + ("" if card.frame else ", continued") for card in cards)
        yield Sheet(title, "builder/full_mech/sheet.html", context)


def summary_figures(army: FullMechArmy) -> tuple[tuple[str, str], ...]:
    return (("tons", str(sum(mech.mass * mech.count for mech in army.units))),)


def reference(order: Order[FullMechArmy]) -> Sheet:
    return reference_sheet(GAME.title, quick_reference(order.army.rulings))
