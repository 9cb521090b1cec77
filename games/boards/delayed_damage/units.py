"""Each unit, and each side, as the board shows it."""

from dataclasses import dataclass
from functools import cached_property

from builder.drawing.delayed_damage.tracks import effects
from builder.rules.delayed_damage.card import Card
from builder.rules.delayed_damage.combat import MOST_TOKENS, Condition, Figures
from games.referees.contract import Side, side_of
from games.referees.delayed_damage.forces import Forces
from games.referees.delayed_damage.state import DelayedDamageState


@dataclass(frozen=True)
class ShownUnit:
    id: str
    name: str
    stands: Condition
    tokens: int
    ordered: bool

    @property
    def side(self) -> Side:
        return side_of(self.id)

    @property
    def card(self) -> Card:
        return self.stands.card

    @cached_property
    def figures(self) -> Figures:
        return self.stands.figures

    @property
    def token_places(self) -> list[bool]:
        return [place < self.tokens for place in range(MOST_TOKENS)]

    @property
    def heat_effects(self) -> str:
        return effects(self.card.heat_level(self.stands.heat))


@dataclass(frozen=True)
class ShownSide:
    side: Side
    name: str
    orders: int
    is_first: bool
    units: list[ShownUnit]

    @property
    def standing(self) -> list[ShownUnit]:
        return [unit for unit in self.units if unit.stands.clicks_left]

    @property
    def eliminated(self) -> list[ShownUnit]:
        return [unit for unit in self.units if not unit.stands.clicks_left]


def shown_units(forces: Forces, state: DelayedDamageState) -> dict[str, ShownUnit]:
    return {
        unit: ShownUnit(unit, copy.label, forces.stands(state, unit), now.tokens, now.ordered)
        for unit, copy in forces.units.items()
        for now in [state.units[unit]]
    }


def shown_side(
    forces: Forces, state: DelayedDamageState, side: Side, units: dict[str, ShownUnit]
) -> ShownSide:
    own = [units[unit] for unit in forces.ids(side)]
    return ShownSide(side, forces.names[side], state.orders[side], side == state.first, own)
