"""The units of one match: how each stands, and whether it can take an order."""

from builder.rules._phrases import counted as counted
from builder.rules.delayed_damage.army import DelayedDamageArmy, ListedCard
from builder.rules.delayed_damage.combat import MOST_TOKENS, Condition
from builder.rules.delayed_damage.rulings import DelayedDamageRulings
from games.referees.contract import SIDES, Action, Referee, Side, Winner, side_of
from games.referees.delayed_damage.state import DelayedDamageState, Order, Phase, phases
from games.referees.refusals import require


class Forces(Referee[ListedCard, DelayedDamageState]):
    """The questions that turns, attacks and the board all ask. `referee.py` completes it."""

    rulings: DelayedDamageRulings

    def usual_orders(self, side: Side) -> int:
        army = self.armies[side]
        assert isinstance(army, DelayedDamageArmy)
        return army.orders

    def stands(self, state: DelayedDamageState, unit: str) -> Condition:
        card = self.unit(unit)
        return state.units[unit].on(card)

    def alive(self, state: DelayedDamageState, side: Side) -> list[str]:
        return [unit for unit in self.ids(side) if state.units[unit].clicks < len(self.unit(unit).dial)]

    def winner(self, state: DelayedDamageState) -> Winner | None:
        left = [side for side in SIDES if self.alive(state, side)]
        if len(left) == len(SIDES):
            return None
        return left[0] if left else "draw"

    def phases(self, state: DelayedDamageState) -> tuple[Phase, ...]:
        return phases(self.rulings.sequence, state.first)

    def phase(self, state: DelayedDamageState) -> Phase | None:
        return self.phases(state)[state.phase - 1] if state.phase else None

    def hindrance(self, state: DelayedDamageState, unit: str) -> str:
        """Why the unit can take no order in any phase, to follow its name; empty if it can."""
        stands = self.stands(state, unit)
        if not stands.clicks_left:
            return "is eliminated"
        if state.units[unit].tokens >= MOST_TOKENS:
            return "has two tokens"
        return "is at its heat limit" if stands.overheated else ""

    def ready(self, state: DelayedDamageState) -> list[str]:
        """The units that can take an order in this phase."""
        phase = self.phase(state)
        if phase is None or not state.orders[phase.side]:
            return []
        units = self.ids(phase.side)
        return [unit for unit in units if not state.units[unit].ordered and not self.hindrance(state, unit)]

    def ordered(
        self, state: DelayedDamageState, action: Action, unit: str, order: Order
    ) -> DelayedDamageState:
        """The state with one order spent on the unit."""
        side, label, phase = side_of(unit), self.label(unit), self.phase(state)
        hindrance = self.hindrance(state, unit)
        require(not hindrance, f"{label} {hindrance}, so it takes no order.")
        if phase is None:
            action.in_turn(False, "The turn has not been started.")
        else:
            action.in_turn(
                phase == Phase(side, order), f"In this phase {self.names[phase.side]} {phase.order}s."
            )
        require(state.orders[side], f"{self.names[side]} has no orders left this turn.")
        action.in_turn(not state.units[unit].ordered, f"{label} has already had an order in this phase.")
        spent = state.changed(orders={**state.orders, side: state.orders[side] - 1})
        return spent.with_unit(unit, tokens=state.units[unit].tokens + 1, ordered=True)
