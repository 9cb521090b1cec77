from collections.abc import Collection, Sequence
from functools import cached_property
from random import Random
from typing import Any, cast

from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.hexes import FACING_NAMES
from builder.rules.epishell.rulings import EpishellRulings
from builder.rules.epishell.scenarios import open_ground
from builder.rules.epishell.shell import Shell
from games.referees._boxes import Boxes
from games.referees.contract import SIDES, Action, Go, Referee, Side, Step, Value, side_of
from games.referees.dice import Dice
from games.referees.epishell import acting, circuit, deployment
from games.referees.epishell.field import Field
from games.referees.epishell.ground import Ground
from games.referees.epishell.random_play import random_action
from games.referees.epishell.state import (
    Allot,
    Deploy,
    Done,
    EpishellSetup,
    EpishellState,
    Fire,
    Hold,
    Move,
    Ready,
)
from games.referees.refusals import Refusal, require

_ORDERS = ((None, "none"), ("move", "MOVE"), ("fire", "FIRE"))
_STRUCTURE, _FIRED, _DONE = Boxes("Structure", left=True), Boxes("Has fired"), Boxes("Has acted")


class EpishellReferee(Referee[Shell, EpishellState]):
    state_type = EpishellState
    action_types = (Deploy, Ready, Allot, Move, Fire, Done, Hold)
    setup_type = EpishellSetup
    turn_word = "Circuit"
    strength_word = "Structure"
    rulings: EpishellRulings
    setup: EpishellSetup

    @cached_property
    def field(self) -> Field:
        hexmap = self.setup.map or open_ground(max(army.size for army in self.armies.values()))
        profiles = {
            unit: cast(EpishellArmy, self.armies[side_of(unit)]).profile(copy.unit)
            for unit, copy in self.units.items()
        }
        return Field(Ground(hexmap), self.rulings, profiles, self.names, self.label)

    def start(self) -> EpishellState:
        held = (None,) * len(self.field.ground.map.objectives)
        state = EpishellState(units=deployment.lined_up(self.field), held=held)
        return state if self.setup.map else state.changed(turn=1, deployed=SIDES)

    def _step(self, state: EpishellState, action: Any, dice: Dice) -> Step[EpishellState]:
        match action:
            case Deploy():
                return deployment.deploy(self.field, state, action)
            case Ready():
                return deployment.ready(self.field, state, action)
            case Allot():
                return circuit.allot(self.field, state, action)
            case Move():
                return acting.move(self.field, state, action)
            case Fire():
                return acting.fire(self.field, state, action, dice)
            case Done():
                return acting.done(self.field, state, action)
        return circuit.hold(self.field, state, action)

    def act(self, state: EpishellState, action: Any, dice: Dice) -> Step[EpishellState]:
        step = self._step(state, action, dice)
        after, lines = circuit.carried_on(self.field, step.state)
        return Step(after, (*step.lines, *lines), step.hits)

    def go(self, state: EpishellState) -> Go:
        if state.turn == 0:
            return Go(tuple(side for side in SIDES if side not in state.deployed), "Deploy")
        if unit := self.field.acting(state):
            return Go((side_of(unit),), f"{str(state.units[unit].order).upper()} with {self.label(unit)}")
        return Go(tuple(side for side in SIDES if side not in state.sealed), "Allot MOVE and FIRE")

    def values(self, state: EpishellState) -> list[Value]:
        hexmap = self.field.ground.map
        holders = ((None, "nobody"), *((side, self.names[side]) for side in SIDES))
        found = [Value("turn", "Circuit", hexmap.circuit_limit or 100_000, 1)] if state.turn else []
        found += [Value(f"held.{n}", goal.name, choices=holders) for n, goal in enumerate(hexmap.objectives)]
        for unit, profile in self.field.profiles.items():
            at = f"units.{unit}"
            found += [
                Value(f"{at}.structure", "structure", profile.structure, unit=unit, boxes=_STRUCTURE),
                Value(f"{at}.column", "column", hexmap.columns, 1, unit),
                Value(f"{at}.row", "row", hexmap.rows, 1, unit),
                Value(f"{at}.facing", "facing", unit=unit, choices=tuple(FACING_NAMES.items())),
            ]
            if state.counting:
                found += [
                    Value(f"{at}.order", "action", unit=unit, choices=_ORDERS),
                    Value(f"{at}.points", "movement points", profile.move_points, unit=unit),
                    Value(f"{at}.fired", "has fired", unit=unit, boxes=_FIRED),
                    Value(f"{at}.done", "has acted", unit=unit, boxes=_DONE),
                ]
        return found

    def settle(self, state: EpishellState) -> EpishellState:
        return circuit.carried_on(self.field, state)[0]

    def mend(
        self, before: EpishellState, state: EpishellState, given: Collection[str]
    ) -> Step[EpishellState]:
        return Step(*circuit.carried_on(self.field, state))

    def objection(self, state: EpishellState, path: str) -> str | None:
        """A unit's action for the Circuit is used up if the correction ends that Circuit."""
        return "That would also end the Circuit. Correct its number afterwards." if path == "turn" else None

    def score(self, state: EpishellState) -> list[tuple[str, int, int]]:
        return [(what, a, b) for what, (a, b) in self.field.score(state).items()]

    def turn_played(self, before: int | None, after: int, lines: Sequence[str]) -> int:
        """The action that ends a Circuit leaves the state in the next."""
        if before is None:
            return after - (lines[-1] == f"Circuit {after} begins.")
        return before

    def check(self, state: EpishellState) -> None:
        hexmap, occupants = self.field.ground.map, state.occupants()
        require(state.units.keys() == self.units.keys(), "The units are not those of these squads.")
        require(len(state.held) == len(hexmap.objectives), "The objectives are not those of this map.")
        for unit, piece in state.units.items():
            require(hexmap.holds(piece.hex), f"{self.label(unit)} is off the map.")
            if piece.structure and (occupant := occupants[piece.hex]) != unit:
                raise Refusal(f"{self.label(unit)} and {self.label(occupant)} cannot share hex {piece.hex}.")
            at_rest = not (piece.order or piece.points or piece.fired or piece.done)
            require(state.counting or at_rest, f"{self.label(unit)} has an action outside the countdown.")
        for side, allotment in state.sealed.items():
            circuit.check_allotment(self.field, side, allotment)
        require(len(state.sealed) < (1 if state.counting else 2), "An allotment is left over.")
        if state.turn == 0:
            begun = state.counting or state.sealed or len(state.deployed) == 2
            require(not begun, "Play has begun, but no Circuit has.")
        if state.counting and state.winner is None:
            require(self.field.acting(state), "The countdown has nobody left to act.")

    def strength(self, state: EpishellState, unit: str) -> int:
        return state.units[unit].structure

    def condition(self, state: EpishellState, unit: str) -> str:
        piece = state.units[unit]
        if not piece.structure:
            return "destroyed"
        return f"{piece.structure} of {self.field.profiles[unit].structure} structure, in hex {piece.hex}"

    def summary(self, state: EpishellState) -> dict[str, Any]:
        return {
            "circuit": state.turn,
            "countdown": self.field.countdown(state) if state.counting else None,
            "acting": None if state.winner else self.field.acting(state),
            "objectives": list(state.held),
            "units": {
                unit: {
                    "hex": piece.hex,
                    "facing": piece.facing,
                    "structure": piece.structure,
                    "action": piece.order,
                    "points": piece.points,
                    "destroyed": not piece.structure,
                }
                for unit in self.units
                for piece in (state.units[unit],)
            },
        }

    def random_action(self, state: EpishellState, chance: Random) -> Action:
        return random_action(self.field, state, chance)

    def sealed(self, state: EpishellState) -> tuple[Side, ...]:
        return tuple(state.sealed)

    def withdrawn(self, state: EpishellState, side: Side) -> EpishellState:
        return state.changed(sealed={each: kept for each, kept in state.sealed.items() if each != side})


REFEREE = EpishellReferee
