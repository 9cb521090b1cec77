"""Where a match of Delayed Damage stands, and the order of its phases."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, StrictBool

from builder.rules import limits
from builder.rules.delayed_damage.army import MOST_ORDERS
from builder.rules.delayed_damage.card import MOST_CLICKS, MOST_HEAT, Card
from builder.rules.delayed_damage.combat import ATTACK_DICE, DIE_SIDES, MOST_TOKENS, Condition
from builder.rules.records import whole
from games.referees.contract import Frozen, Side, State, UnitId, other

MOST_PENDING = 9_999
MOST_IN_POOL = MOST_ORDERS + limits.UNITS_AN_ARMY
Order = Literal["move", "attack"]
Face = Annotated[int, whole(1, DIE_SIDES)]


@dataclass(frozen=True)
class Phase:
    side: Side
    order: Order


def phases(sequence: str, first: Side) -> tuple[Phase, ...]:
    leaders = (first, other(first)) if sequence == "double" else (first,)
    orders: tuple[Order, ...] = ("move", "attack")
    return tuple(Phase(side, order) for lead in leaders for order in orders for side in (lead, other(lead)))


class UnitState(Frozen):
    tokens: Annotated[int, whole(0, MOST_TOKENS)] = 0
    heat: Annotated[int, whole(0, MOST_HEAT)] = 0
    pending: Annotated[int, whole(0, MOST_PENDING)] = 0
    clicks: Annotated[int, whole(0, MOST_CLICKS)] = 0
    ordered: StrictBool = False
    """It has had its order for this phase."""

    def on(self, card: Card) -> Condition:
        return Condition(card, self.clicks, self.heat, self.pending)


class OpenAttack(Frozen):
    """An attack whose dice are down, and whose heat is still to be chosen."""

    unit: UnitId
    target: UnitId
    dice: Annotated[tuple[Face, ...], Field(min_length=ATTACK_DICE, max_length=ATTACK_DICE)]


class DelayedDamageState(State):
    first: Side = "A"
    """The first player of this turn, or between turns of the next."""
    phase: Annotated[int, whole(0, 8)] = 0
    """From 1; 0 is between turns."""
    orders: dict[Side, Annotated[int, whole(0, MOST_IN_POOL)]]
    units: dict[UnitId, UnitState]
    attack: OpenAttack | None = None

    def with_unit(self, unit: str, **changes: int) -> "DelayedDamageState":
        return self.changed(units={**self.units, unit: self.units[unit].changed(**changes)})
