from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from builder.printing._page_foot import REMINDERS_HEIGHT, Reminders, page_foot
from builder.printing.delayed_damage._blank import blank_face
from builder.printing.delayed_damage.cards import Face, faces_of
from builder.printing.document import Paper, Sheet
from builder.printing.order import Order
from builder.printing.reference import reference_sheet
from builder.rules.delayed_damage.army import GAME, DelayedDamageArmy
from builder.rules.delayed_damage.card import KINDS
from builder.rules.delayed_damage.odds import roll_at_least
from builder.rules.delayed_damage.rulebook import ATTACK, HEAT, ORDERS, helicopters, turn
from builder.rules.rulebook import WINNING, Table

LAYOUTS = {"sheets": "Record sheets"}
STYLESHEETS = ("builder/delayed_damage/sheet.css",)

_GAP, _ACROSS, _DOWN = 3, 2, 2
_ROLLS_SHOWN = range(6, 16)
_COUNTERS = (("side-a", "A" * 14), ("side-b", "B" * 14), ("pending", "11111111222335"))


def _card_height(paper: Paper) -> int:
    """As sheet.css has it for each paper."""
    return (paper.height - REMINDERS_HEIGHT) // _DOWN - _GAP


def _reminders(army: DelayedDamageArmy) -> Reminders:
    is_short = army.rulings.sequence == "short"
    then = (
        "pending damage becomes clicks, and the players swap"
        if is_short
        else "again, second player first. Pending damage becomes clicks"
    )
    return (
        (
            "A turn",
            "Mechs with no token vent, then every unit loses one. Roll for Command. Both players move, both "
            f"attack; then {then}.",
        ),
        (
            "Orders",
            "A move or an attack costs an order and gives the unit a token. With two tokens it takes no "
            "order. One order a phase for each unit; none carry over.",
        ),
        (
            "An attack",
            "4d4 + attack + damage + heat taken − defense, from 0 up to the weapon’s damage. Take off armor; "
            "the rest is pending. If any is, an energy hit gives a mech 1 heat.",
        ),
    )


def _sheet(title: str, faces: list[Face], order: Order[DelayedDamageArmy]) -> Sheet:
    pairs = [faces[start : start + _ACROSS] for start in range(0, len(faces), _ACROSS)]
    foot = page_foot(order.paper, len(pairs) * (_card_height(order.paper) + _GAP), _reminders(order.army))
    return Sheet(title, "builder/delayed_damage/sheet.html", {**foot, "pairs": pairs, "kinds": KINDS})


def unit_sheets(order: Order[DelayedDamageArmy]) -> Iterator[Sheet]:
    army, height = order.army, _card_height(order.paper)
    faces = (
        face
        for copy, damage in order.copies()
        for face in faces_of(copy, damage, army.rulings, height, order.photo_of(copy.unit), army.colours)
    )
    while page := list(islice(faces, _ACROSS * _DOWN)):
        first, last = page[0].name, page[-1].name
        yield _sheet(first if first == last else f"{first} to {last}", page, order)


def blank_sheets(order: Order[DelayedDamageArmy]) -> Iterator[Sheet]:
    yield _sheet("Blank record sheet", [blank_face(order.army.colours)] * _ACROSS * _DOWN, order)


def summary_figures(army: DelayedDamageArmy) -> tuple[tuple[str, str], ...]:
    return (("orders", str(army.orders)),)


def reference(order: Order[DelayedDamageArmy]) -> Sheet:
    rulings = order.army.rulings
    chances = Table(
        ("4d4", *(f"{roll}+" for roll in _ROLLS_SHOWN)),
        (("Chance", *(f"{roll_at_least(roll):.0%}" for roll in _ROLLS_SHOWN)),),
    )
    sections = (turn(rulings), ORDERS, replace(ATTACK, table=chances), HEAT, helicopters(rulings), WINNING)
    rules = reference_sheet(GAME.title, sections)
    return Sheet(
        rules.title, "builder/delayed_damage/reference.html", {**rules.context, "counters": _COUNTERS}
    )
