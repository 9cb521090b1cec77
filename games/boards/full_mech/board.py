from typing import Any

from django.http import QueryDict

from builder.rules.full_mech.combat import COVER_MODIFIERS
from builder.rules.full_mech.weapons import ARCS
from games.boards.contract import Board
from games.boards.fields import number_in  # noqa: F401  (1.0 had it here)
from games.boards.full_mech._setup_form import TableForm, described
from games.boards.full_mech._steps import check_step, initiative_step, records
from games.boards.full_mech._table_board import TableBoard
from games.boards.full_mech.cards import Card
from games.boards.full_mech.moving import move_form
from games.boards.full_mech.picks import MatchView, exact_inches
from games.boards.full_mech.shooting import attack_form, nothing_to_fire, planned
from games.referees.contract import Action, Setup
from games.referees.full_mech._setup import FullMechSetup
from games.referees.full_mech.actions import MOST_INCHES, Activate, Attack, Done, Initiative, Threshold
from games.referees.full_mech.referee import FullMechReferee
from games.referees.full_mech.state import FullMechState
from games.referees.full_mech.turns import counted
from games.referees.refusals import Refusal, require


def _measured(fields: QueryDict, key: str) -> dict[str, float]:
    if not (typed := fields.get("exact", "").strip()):
        return {}
    inches = exact_inches(fields)
    if inches is None:
        raise Refusal(
            f"Distance must be a number of inches up to {MOST_INCHES:,}, such as 2.5, not “{typed[:20]}”."
        )
    return {key: inches}


def _movement(keys: dict[str, Any], fields: QueryDict) -> dict[str, float]:
    move = keys.get("move", "stand")
    if move == "stand":
        return {"inches": 0, "turns": 0}
    # The distances on offer follow the mech and its move, and a screen with no connection has not caught up.
    chosen = f"{keys.get('unit')} {move}"
    require(
        fields.get("offered_for", chosen) == chosen,
        f"How far does it {move}? Tap the distance, then Activate.",
    )
    return _measured(fields, "inches")


class FullMechBoard(Board[FullMechReferee, FullMechState]):
    stylesheets = ("builder/full_mech/drawings.css", "games/full_mech/board.css")
    scripts = ("games/full_mech/board.js",)
    setup_form = TableForm

    def under(self, setup: Setup) -> Board[FullMechReferee, FullMechState]:
        return TableBoard(self) if isinstance(setup, FullMechSetup) and setup.table else self

    def context(self, view: MatchView) -> dict[str, Any]:
        cards = {unit: Card(view, unit) for unit in view.referee.units}
        return records(view, cards) | (self._next_step(view, cards) if view.sides and view.go else {})

    def _next_step(self, view: MatchView, cards: dict[str, Card]) -> dict[str, Any]:
        state = view.state
        if state.check:
            return check_step(view, cards, state.check)
        if moving := move_form(view):
            choices = [cards[unit] for unit in moving.units]
            return {"step": "move", "card": cards[moving.unit], "moving": moving, "choices": choices}
        if state.active:
            step = {"card": cards[state.active.unit], "active": state.active}
            if why := nothing_to_fire(view):
                return {**step, "step": "finish", "why": why}
            aim = attack_form(view)
            choices = [cards[unit] for unit in aim.targets]
            return {
                **step,
                "step": "attack",
                "aim": aim,
                "choices": choices,
                "arcs": ARCS,
                "covers": list(COVER_MODIFIERS),
            }
        return initiative_step(view)

    def read(self, view: MatchView, fields: QueryDict) -> dict[str, Any]:
        keys = super().read(view, fields)
        if keys["do"] == "activate":
            return keys | _movement(keys, fields)
        if keys["do"] == "attack":
            keys |= _measured(fields, "distance")
            if "aimed" in fields and keys.get("target") in view.state.units:
                keys["weapons"] = list(planned(view, fields, keys["target"]).weapons)
                require(
                    keys["weapons"], "No weapon is both ticked and able to fire at that distance and arc."
                )
        return keys

    def step(self, referee: FullMechReferee, state: FullMechState) -> object:
        active = state.active and (state.active.unit, state.active.targets)
        # One side may activate several mechs running, so the side alone does not tell its moves apart.
        waiting = None if active or not state.to_act else state.ready(state.to_act)
        return state.turn, state.chooser, waiting, active, state.check and state.check.unit

    def describe(self, referee: FullMechReferee, action: Action) -> str:
        unit = getattr(action, "unit", None)
        mech = referee.label(unit) if unit else "The mech"
        match action:
            case Initiative():
                return f"{referee.names[action.first]} goes first"
            case Activate(move="stand"):
                return f"{mech} stands"
            case Activate():
                return f'{mech} {action.move}s {action.inches:g}" with {counted(action.turns, "turn point")}'
            case Attack():
                weapons = counted(len(action.weapons), "weapon")
                return f'{mech} attacks {referee.label(action.target)} at {action.distance:g}" with {weapons}'
            case Threshold():
                return f"{mech} makes its threshold check"
            case Done():
                return f"{mech} is done"
        return "Roll for initiative"

    def describe_setup(self, setup: Any) -> str:
        return described(setup)


BOARD = FullMechBoard()
