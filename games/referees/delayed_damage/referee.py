from collections.abc import Collection
from random import Random
from typing import Any

from builder.rules.delayed_damage.combat import MOST_TOKENS
from games.referees._boxes import Boxes
from games.referees.contract import SIDES, Action, Go, Side, Step, Value, other, side_of
from games.referees.delayed_damage import attacks, turns
from games.referees.delayed_damage.actions import Attack, Move, Next, Resolve, Roll, Start
from games.referees.delayed_damage.forces import Forces, counted
from games.referees.delayed_damage.state import MOST_IN_POOL, MOST_PENDING, DelayedDamageState, UnitState
from games.referees.dice import Dice
from games.referees.refusals import Refusal, require

_CLICKS, _TOKENS, _HEAT = Boxes("Clicks taken"), Boxes("Tokens"), Boxes("Heat")
_ORDERED = Boxes("Has acted this phase")


class DelayedDamageReferee(Forces):
    state_type = DelayedDamageState
    action_types = (Start, Move, Attack, Roll, Resolve, Next)
    strength_word = "Clicks left"

    def start(self) -> DelayedDamageState:
        return DelayedDamageState(
            orders=dict.fromkeys(SIDES, 0), units=dict.fromkeys(self.units, UnitState())
        )

    def act(self, state: DelayedDamageState, action: Any, dice: Dice) -> Step[DelayedDamageState]:
        if state.attack and not isinstance(action, Resolve):
            raise Refusal(f"{self.label(state.attack.unit)} has rolled an attack: finish that first.")
        if state.attack:
            self._require_meant(action.unit, state.attack.unit, "rolled the attack")
        match action:
            case Start():
                return turns.start(self, state, dice)
            case Move():
                moved = self.ordered(state, action, action.unit, "move")
                return Step(moved, (f"{self.label(action.unit)} moves.",))
            case Attack():
                return attacks.attack(self, state, action, dice)
            case Roll():
                return attacks.roll(self, state, action, dice)
            case Resolve():
                return attacks.resolve(self, state, action)
        return turns.end_phase(self, state)

    def go(self, state: DelayedDamageState) -> Go:
        if state.attack:
            choosing = self.stands(state, state.attack.unit).heat_room
            return Go((side_of(state.attack.unit),), "Choose heat" if choosing else "Finish the attack")
        if phase := self.phase(state):
            return Go((phase.side,), phase.order.capitalize() if self.ready(state) else "End the phase")
        return Go(SIDES, f"Start turn {state.turn + 1}")

    def actor(self, state: DelayedDamageState, action: Action) -> Side | None:
        if isinstance(action, Resolve) and state.attack:
            return side_of(state.attack.unit)
        if isinstance(action, Next) and (phase := self.phase(state)):
            return phase.side
        return super().actor(state, action)

    def values(self, state: DelayedDamageState) -> list[Value]:
        # Named by role, so that the choices hold when the first player is corrected along with them.
        phases = [
            (number, f"{number}: {'first' if phase.side == state.first else 'second'} player {phase.order}s")
            for number, phase in enumerate(self.phases(state), 1)
        ]
        values = [
            Value("first", "First player", choices=tuple((side, self.names[side]) for side in SIDES)),
            Value("phase", "Phase", choices=((0, "Between turns"), *phases)),
            *(Value(f"orders.{side}", f"Orders left, {self.names[side]}", MOST_IN_POOL) for side in SIDES),
        ]
        for unit, copy in self.units.items():
            heat = [("heat", "heat", copy.unit.heat_limit, _HEAT)] if copy.unit.is_mech else []
            dial = len(copy.unit.dial)
            for key, label, high, boxes in (
                ("clicks", "clicks taken", dial, _CLICKS),
                ("pending", "pending damage", MOST_PENDING, Boxes("Pending damage", most=dial)),
                ("tokens", "tokens", MOST_TOKENS, _TOKENS),
                *heat,
                ("ordered", "has had an order this phase", 1, _ORDERED),
            ):
                values.append(Value(f"units.{unit}.{key}", label, high, unit=unit, boxes=boxes))
        return values

    def settle(self, state: DelayedDamageState) -> DelayedDamageState:
        for unit in self.units:
            if state.units[unit].pending and not self.strength(state, unit):
                state = state.with_unit(unit, pending=0)
        attack = state.attack
        if attack and not (self.strength(state, attack.unit) and self.strength(state, attack.target)):
            attack = None
        turn = max(state.turn, 1) if state.phase else state.turn
        return state.changed(turn=turn, attack=attack, winner=self.winner(state))

    def mend(
        self, before: DelayedDamageState, state: DelayedDamageState, given: Collection[str]
    ) -> Step[DelayedDamageState]:
        settled = self.settle(state)
        dropped = state.attack and not settled.attack
        return Step(settled, ("The attack that was rolled is called off.",) if dropped else ())

    def objection(self, state: DelayedDamageState, path: str) -> str:
        label = self.label(path.split(".")[1])
        return f"{label} has no clicks left, so it can have no damage pending. Correct its clicks too."

    def check(self, state: DelayedDamageState) -> None:
        require(state.units.keys() == self.units.keys(), "The units are not those of the two armies.")
        require(state.orders.keys() == set(SIDES), "Each side needs its number of orders.")
        require(state.phase <= len(self.phases(state)), f"This turn sequence has no phase {state.phase}.")
        for unit, copy in self.units.items():
            require(copy.unit.is_mech or not state.units[unit].heat, f"{unit} is not a mech, but has heat.")
        if attack := state.attack:
            require(side_of(attack.unit) != side_of(attack.target), "A unit is attacking its own side.")
            standing = self.strength(state, attack.unit) and self.strength(state, attack.target)
            require(standing, "An eliminated unit is part of the attack in progress.")

    def strength(self, state: DelayedDamageState, unit: str) -> int:
        return self.stands(state, unit).clicks_left

    def condition(self, state: DelayedDamageState, unit: str) -> str:
        stands, tokens = self.stands(state, unit), state.units[unit].tokens
        if not stands.clicks_left:
            return "eliminated"
        parts = (
            f"{stands.clicks_left} of {counted(len(stands.card.dial), 'click')} left",
            f"{stands.pending} pending" if stands.pending else "",
            f"{stands.heat} heat" if stands.heat else "",
            counted(tokens, "token") if tokens else "",
        )
        return ", ".join(part for part in parts if part)

    def summary(self, state: DelayedDamageState) -> dict[str, Any]:
        return {
            "turn": state.turn,
            "first": state.first,
            "phase": state.phase,
            "orders": {side: state.orders[side] for side in SIDES},
            "units": {
                unit: state.units[unit].model_dump(exclude={"ordered"})
                | {"destroyed": not self.strength(state, unit)}
                for unit in self.units
            },
        }

    def random_action(self, state: DelayedDamageState, chance: Random) -> Action:
        if state.attack:
            room = self.stands(state, state.attack.unit).heat_room
            return Resolve(heat=chance.randint(0, min(2, room)), adjust=chance.choice((0, 0, 0, -1, 1)))
        phase = self.phase(state)
        if phase is None:
            return Start()
        ready, targets = self.ready(state), self.alive(state, other(phase.side))
        if not ready or not targets or chance.random() < (0.7 if phase.order == "move" else 0.05):
            return Next()
        unit = chance.choice(ready)
        if phase.order == "move":
            return Move(unit=unit)
        if chance.random() < 0.5:
            return Roll(unit=unit, target=chance.choice(targets))
        heat = chance.randint(0, min(2, self.stands(state, unit).heat_room))
        return Attack(unit=unit, target=chance.choice(targets), heat=heat)


REFEREE = DelayedDamageReferee
