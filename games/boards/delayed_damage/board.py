from typing import Any

from games.boards.contract import Board, View
from games.boards.delayed_damage.attacking import Choice, adjustment, aim
from games.boards.delayed_damage.units import ShownUnit, shown_side, shown_units
from games.referees.contract import SIDES, Action, other
from games.referees.delayed_damage.actions import Attack, Move, Resolve, Roll, Start
from games.referees.delayed_damage.referee import DelayedDamageReferee
from games.referees.delayed_damage.state import DelayedDamageState
from games.referees.delayed_damage.turns import commanders, venting

Moment = View[DelayedDamageReferee, DelayedDamageState]


def _task(view: Moment, units: dict[str, ShownUnit]) -> dict[str, Any]:
    """What the players are to do now: the name of its template, and what that needs."""
    referee, state = view.referee, view.state
    if attack := state.attack:
        choice = Choice(units[attack.unit], units[attack.target], attack.dice, adjustment(view.picks))
        return {"step": "heat", "choice": choice}
    phase = referee.phase(state)
    if phase is None:
        return {
            "step": "start",
            "venting": [
                (unit, heat) for unit in units.values() if (heat := venting(referee, state, unit.id))
            ],
            "commanders": [units[unit] for side in commanders(referee, state).values() for unit in side],
        }
    ready = [units[unit] for unit in referee.ready(state)]
    task = {"phase": phase, "ready": ready, "ends_turn": state.phase == len(referee.phases(state))}
    if ready and phase.order == "move":
        # Units that have moved keep their places, so that a second tap never lands on another.
        return {**task, "step": "move", "movers": [units[unit] for unit in referee.alive(state, phase.side)]}
    if ready and (enemies := [units[unit] for unit in referee.alive(state, other(phase.side))]):
        return {**task, "step": "attack", "aim": aim(ready, enemies, view.picks)}
    return {**task, "step": "spent", "orders_left": state.orders[phase.side]}


class DelayedDamageBoard(Board[DelayedDamageReferee, DelayedDamageState]):
    stylesheets = ("builder/delayed_damage/card.css", "games/delayed_damage/board.css")

    def context(self, view: Moment) -> dict[str, Any]:
        referee, state = view.referee, view.state
        units = shown_units(referee, state)
        sides = {side: shown_side(referee, state, side, units) for side in SIDES}
        return {
            "state": state,
            "phases": [(phase, referee.names[phase.side]) for phase in referee.phases(state)],
            "forces": [sides[side] for side in view.own_side_first],
            "free_elevation": referee.rulings.free_elevation,
            **(_task(view, units) if view.sides else {}),
        }

    def step(self, referee: DelayedDamageReferee, state: DelayedDamageState) -> object:
        ordered = [unit for unit in referee.units if state.units[unit].ordered]
        return state.turn, state.first, state.phase, ordered, state.attack and state.attack.unit

    def independent(self, one: Action, another: Action) -> bool:
        return isinstance(one, Move) and isinstance(another, Move)

    def describe(self, referee: DelayedDamageReferee, action: Action) -> str:
        match action:
            case Start():
                return "Start the turn"
            case Move():
                return f"{referee.label(action.unit)} moves"
            case Attack() | Roll():
                return f"{referee.label(action.unit)} attacks {referee.label(action.target)}"
            case Resolve():
                attacker = referee.label(action.unit) if action.unit else "The attacker"
                return f"{attacker} finishes its attack, taking {action.heat or 'no'} heat"
        return "End the phase"


BOARD = DelayedDamageBoard()
