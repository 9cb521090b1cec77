from collections.abc import Collection
from functools import cached_property
from random import Random
from typing import Any

from builder.rules.full_mech.army import ListedMech
from games.referees.contract import SIDES, Action, Go, Referee, Side, Step, Value, side_of
from games.referees.dice import Dice
from games.referees.full_mech import _on_table, _placing, turns, values
from games.referees.full_mech._forces import Forces
from games.referees.full_mech._setup import FullMechSetup
from games.referees.full_mech.actions import (
    Activate,
    Attack,
    Deploy,
    Done,
    Initiative,
    LineUp,
    Ready,
    RollOff,
    Threshold,
)
from games.referees.full_mech.attack import attack
from games.referees.full_mech.random_play import random_action
from games.referees.full_mech.state import FullMechState, OnTable
from games.referees.full_mech.threshold import threshold
from games.referees.refusals import Refusal


class FullMechReferee(Forces, Referee[ListedMech, FullMechState]):
    state_type = FullMechState
    action_types = (RollOff, Initiative, Activate, Attack, Threshold, Done, Deploy, LineUp, Ready)
    setup_type = FullMechSetup
    strength_word = "Armor and body boxes"

    @cached_property
    def _mech_values(self) -> list[Value]:
        return [
            value
            for unit, whole in self.undamaged.items()
            for value in values.mech_values(unit, self.unit(unit), whole)
        ]

    def start(self) -> FullMechState:
        table = OnTable(places=dict.fromkeys(self.units)) if self.table else None
        return FullMechState(units=self.undamaged, table=table)

    def act(self, state: FullMechState, action: Action, dice: Dice) -> Step[FullMechState]:
        _on_table.require_its_keys(self, action)
        return _on_table.timed(self, self._step(state, action, dice))

    def _step(self, state: FullMechState, action: Action, dice: Dice) -> Step[FullMechState]:
        if state.check and not isinstance(action, Threshold):
            raise Refusal(f"{self.label(state.check.unit)} must make its threshold check first.")
        if isinstance(action, Attack | Done):
            self._require_meant(action.unit, state.activation.unit, "is the active mech")
        elif isinstance(action, Threshold) and state.check:
            self._require_meant(action.unit, state.check.unit, "has the check to make")
        elif isinstance(action, RollOff | Initiative) and self.table:
            state = _on_table.before_a_turn(self, state, dice.live)
        match action:
            case Deploy():
                return _placing.deploy(self, state, action)
            case LineUp():
                return _placing.line_up(self, state, action)
            case Ready():
                return _placing.ready(self, state, action)
            case RollOff():
                return turns.roll_off(self, state, action, dice)
            case Initiative():
                return turns.initiative(self, state, action)
            case Activate():
                return (_on_table.activate if self.table else turns.activate)(self, state, action)
            case Attack():
                return (_on_table.attack if self.table else attack)(self, state, action, dice)
            case Threshold():
                return threshold(self, state, dice)
        return turns.done(self, state)

    def unplayable(self) -> str | None:
        mechs = {side: len(self.ids(side)) for side in SIDES}
        return _placing.unplayable(self.surface, mechs) if self.table else None

    def spelled(self, action: Action) -> Action:
        if self.table and isinstance(action, Activate) and action.path is None:
            return action.model_copy(update={"path": ()})
        return action

    def lacking(self, action: Action) -> str | None:
        return "distance" if isinstance(action, Attack) and not (self.table or action.is_measured) else None

    def go(self, state: FullMechState) -> Go:
        if state.placing:
            return Go(tuple(side for side in SIDES if side not in state.on_table.ready), "Place the mechs")
        if state.check:
            return Go(SIDES, f"Threshold check for {self.label(state.check.unit)}")
        if state.active:
            return Go(
                (side_of(state.active.unit),), f"Attack with {self.label(state.active.unit)}, or finish"
            )
        if state.chooser:
            return Go((state.chooser,), "Go first or defer")
        if state.to_act:
            return Go((state.to_act,), "Activate a mech")
        return Go(SIDES, "Roll for initiative")

    def actor(self, state: FullMechState, action: Action) -> Side | None:
        if isinstance(action, Threshold):
            return None
        if isinstance(action, Attack | Done) and state.active:
            return side_of(state.active.unit)
        return state.chooser if isinstance(action, Initiative) else super().actor(state, action)

    def values(self, state: FullMechState) -> list[Value]:
        return [*values.match_values(self, state), *self._mech_values]

    def settle(self, state: FullMechState) -> FullMechState:
        return _on_table.timed(self, Step(values.settle(state), ())).state

    def score(self, state: FullMechState) -> list[tuple[str, int, int]]:
        return _on_table.losses(self, state) if self.turn_limit else []

    def mend(
        self, before: FullMechState, state: FullMechState, given: Collection[str]
    ) -> Step[FullMechState]:
        timed = _on_table.timed(self, Step(values.settle(state), ()))
        settled = timed.state
        if settled.winner:
            return timed
        if settled.to_act == state.to_act:
            return Step(settled, ())
        if settled.to_act is None:
            return Step(settled, (f"That ends turn {settled.turn}.",))
        return Step(settled, (f"It is {self.names[settled.to_act]}'s go.",))

    def objection(self, state: FullMechState, path: str) -> str:
        if path == "active.ran" and state.active and state.units[state.active.unit].destroyed:
            return f"{self.label(state.active.unit)} would be destroyed, which ends its activation."
        if path.startswith("check.") and state.check and state.units[state.check.unit].destroyed:
            return f"{self.label(state.check.unit)} would be destroyed, so it makes no threshold check."
        if path == "to_act" and state.to_act and not state.ready(state.to_act):
            name = self.names[state.to_act]
            return f"{name} has no mech left to activate this turn. First correct one to “Yet to act”."
        return "That correction would end the match, so the order of play no longer matters."

    def check(self, state: FullMechState) -> None:
        values.check(self, state)
        _on_table.check(self, state)

    def strength(self, state: FullMechState, unit: str) -> int:
        mech = state.units[unit]
        return 0 if mech.destroyed else sum(mech.armor + mech.body)

    def condition(self, state: FullMechState, unit: str) -> str:
        mech = state.units[unit]
        if mech.destroyed:
            return "destroyed"
        lost = f", {turns.counted(len(mech.weapons_lost), 'weapon')} lost" if mech.weapons_lost else ""
        return f"{sum(mech.armor)} armor, {sum(mech.body)} body{lost}"

    def summary(self, state: FullMechState) -> dict[str, Any]:
        def facts(unit: str) -> dict[str, Any]:
            mech = state.units[unit]
            place = state.table and (state.table.places[unit] or (None, None, None))
            return {
                **(dict(zip(("x", "y", "facing"), place, strict=True)) if place else {}),
                "armor": list(mech.armor),
                "body": list(mech.body),
                "ammo": list(mech.ammo),
                "weapons_lost": mech.weapons_lost,
                "fcs": mech.fcs,
                "engine": mech.engine(self.unit(unit)),
                "engine_hits": mech.engine_hits,
                "core_lost": mech.core_lost,
                "destroyed": mech.destroyed,
            }

        return {"turn": state.turn, "units": {unit: facts(unit) for unit in self.units}}

    def random_action(self, state: FullMechState, chance: Random) -> Action:
        return random_action(self, state, chance)


REFEREE = FullMechReferee
