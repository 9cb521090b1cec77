from collections.abc import Iterator
from dataclasses import replace

from builder.printing.delayed_damage.cards import Face, faces_of
from builder.printing.document import Sheet
from builder.printing.order import Order
from builder.printing.parts import fill_pages
from builder.printing.reference import reference_sheet
from builder.rules.delayed_damage.army import GAME, DelayedDamageArmy
from builder.rules.delayed_damage.odds import roll_at_least
from builder.rules.delayed_damage.rulebook import ATTACK, HEAT, ORDERS, helicopters, turn
from builder.rules.rulebook import WINNING, Table

LAYOUTS = {"cards": "Cards"}
STYLESHEETS = ("builder/delayed_damage/sheet.css",)

_GAP = 3
_ROLLS_SHOWN = range(6, 16)
_COUNTERS = (("side-a", "A" * 14), ("side-b", "B" * 14), ("pending", "11111111222335"))


def _pairs(faces: Iterator[Face]) -> Iterator[tuple[Face, ...]]:
    for left in faces:
        right = next(faces, None)
        yield (left, right) if right else (left,)


def unit_sheets(order: Order[DelayedDamageArmy]) -> Iterator[Sheet]:
    room = order.paper.height
    faces = (
        face
        for copy, damage in order.copies()
        for face in faces_of(copy, damage, order.army.rulings, room - _GAP)
    )
    for pairs in fill_pages(_pairs(faces), lambda pair: _GAP + max(face.height for face in pair), room):
        first, last = pairs[0][0].name, pairs[-1][-1].name
        title = first if first == last else f"{first} to {last}"
        yield Sheet(title, "builder/delayed_damage/sheet.html", {"pairs": pairs})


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
