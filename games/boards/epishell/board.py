import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.http import QueryDict

from builder.drawing.epishell.hexmap import contents, layers, whole
from builder.rules.epishell.hexes import FACING_NAMES, FACINGS, turned
from builder.rules.epishell.shell import Profile, Shell
from games.boards.contract import Board, View
from games.boards.epishell.counters import _ghost, overlay
from games.boards.epishell.setup import MapChoiceForm
from games.boards.epishell.turn import Turn, _can_act, turn_of
from games.referees.contract import SIDES, Action, Side, side_of
from games.referees.epishell.field import counted
from games.referees.epishell.referee import EpishellReferee
from games.referees.epishell.state import (
    Allot,
    Deploy,
    Done,
    EpishellSetup,
    EpishellState,
    Fire,
    Hold,
    Move,
    Piece,
    Ready,
)

EpishellView = View[EpishellReferee, EpishellState]
_HEXSIDES = {"left": -1, "right": 1}


@dataclass(frozen=True)
class ShownUnit:
    id: str
    name: str
    shell: Shell
    profile: Profile
    piece: Piece
    allotted: str
    """Its secret action, on its own seat's screen alone."""

    @property
    def side(self) -> str:
        return self.id[0]

    @property
    def can_act(self) -> bool:
        return _can_act(self.piece)


def _units(view: EpishellView) -> dict[str, ShownUnit]:
    referee, state = view.referee, view.state
    allotted = {unit: order for each in state.sealed.values() for order, units in each for unit in units}
    return {
        unit: ShownUnit(
            unit,
            copy.label,
            copy.unit,
            referee.field.profiles[unit],
            state.units[unit],
            allotted.get(unit, ""),
        )
        for unit, copy in referee.units.items()
    }


def _side_of(action: Any) -> Side:
    return side_of(getattr(action, "unit", None) or action.side)


def _side_to_prepare(view: EpishellView) -> Side | None:
    """The side that this screen is to deploy or allot for."""
    if view.state.counting or view.go is None:
        return None
    due = [side for side in view.sides if side in view.go.sides]
    return next((side for side in due if side == view.picks.get("side")), next(iter(due), None))


def _advised_start(view: EpishellView, side: Side | None) -> str:
    if side is None or view.state.turn:
        return ""
    name, zone = view.picks.get("to", ""), view.referee.field.ground.map.starting_hexes(side)
    facing = next((each for each in FACINGS if each == view.picks.get("facing")), None)
    return _ghost(name, facing) if facing and name in zone else ""


def _readouts(view: EpishellView, units: dict[str, ShownUnit], turn: Turn | None) -> str:
    words = {
        name: counted(route.points, "point") + (f", {route.damage} damage on the way" if route.damage else "")
        for name, route in (turn.reach.items() if turn else ())
    }
    for name, unit in view.state.occupants().items():
        shown = units[unit]
        words[name] = (
            f"{shown.name} ({unit}), facing {FACING_NAMES[shown.piece.facing]}, "
            f"structure {shown.piece.structure} of {shown.profile.structure}"
        )
    return json.dumps(words, separators=(",", ":"))


class EpishellBoard(Board[EpishellReferee, EpishellState]):
    stylesheets = ("builder/epishell/map.css", "games/epishell/board.css", "games/epishell/wide.css")
    scripts = ("games/epishell/board.js", "games/epishell/trails.js")
    setup_form = MapChoiceForm
    simultaneous = ("deploy", "ready", "allot")

    def context(self, view: EpishellView) -> dict[str, Any]:
        field, state, names = view.referee.field, view.state, view.referee.names
        hexmap, units, side = field.ground.map, _units(view), _side_to_prepare(view)
        turn = None if state.winner else turn_of(field, state, view.picks)
        # The other side's unit is offered only to a player who asks for it.
        may_act = bool(
            turn and view.sides and (turn.id[0] in view.sides or view.picks.get("unit") == turn.id)
        )
        countdown = field.countdown(state)
        looked_at = view.picks.get("look", "")
        return {
            "state": state,
            "hexmap": hexmap,
            "view_box": whole(hexmap),
            "drawing": layers(hexmap) + overlay(field, state, turn) + _advised_start(view, side),
            "contents": contents(hexmap),
            "readouts": _readouts(view, units, turn),
            "turn": turn,
            "may_act": may_act,
            "queue": [units[unit] for unit in countdown],
            "looked_at": units[looked_at] if looked_at in countdown else None,
            "acting": field.acting(state),
            "preparing": side
            and {
                "side": side,
                "name": names[side],
                "units": [units[unit] for unit in state.standing(side)],
                "actions_each": field.actions_each(state, side),
                "hexes": " ".join(hexmap.starting_hexes(side)),
                "edge": hexmap.start_of(side).edge,
                "chosen": next(
                    (unit for unit in state.standing(side) if unit == view.picks.get("deploy")), None
                ),
                "fire": view.picks.getlist("fire"),
                "move": view.picks.getlist("move"),
                "behind_curtain": len(view.sides) > 1 and view.picks.get("side") != side,
            },
            "score": view.referee.score(state),
            "sealed_names": [names[each] for each in view.sealed],
            "forces": [
                (names[each], [units[unit] for unit in view.referee.ids(each)])
                for each in view.own_side_first
            ],
            "objectives": [
                (goal, holder, holder and names[holder])
                for goal, holder in zip(hexmap.objectives, state.held, strict=True)
            ],
            "sides": [(each, names[each]) for each in SIDES],
        }

    def read(self, view: EpishellView, fields: QueryDict) -> dict[str, Any]:
        keys = super().read(view, fields)
        if keys["do"] == "allot":
            for order in ("move", "fire"):
                chosen = [unit for unit in view.referee.units if fields.get(f"order-{unit}") == order]
                keys[order] = [*keys.get(order, ()), *chosen]
        piece, hexsides = view.state.units.get(fields.get("unit", "")), _HEXSIDES.get(fields.get("turn", ""))
        if piece and hexsides:
            keys.update(to=None, facing=turned(piece.facing, hexsides))
        return keys

    def step(self, referee: EpishellReferee, state: EpishellState) -> object:
        return state.turn, referee.field.acting(state)

    def independent(self, one: Action, another: Action) -> bool:
        if isinstance(one, Hold) and isinstance(another, Hold):
            return one.objective != another.objective
        if isinstance(one, Hold) or isinstance(another, Hold):
            # A move takes the objectives on its way.
            return not (isinstance(one, Move) or isinstance(another, Move))
        if isinstance(one, Deploy) and isinstance(another, Deploy):
            return one.unit != another.unit
        if {one.do, another.do} <= set(self.simultaneous):
            return _side_of(one) != _side_of(another)
        return False

    def describe(self, referee: EpishellReferee, action: Action) -> str:
        match action:
            case Deploy() | Move() if not action.to and action.facing:
                return f"{referee.label(action.unit)} turns to face {FACING_NAMES[action.facing]}"
            case Deploy() | Move():
                return f"{referee.label(action.unit)} goes to hex {action.to}"
            case Ready():
                return f"{referee.names[action.side]} finishes deploying"
            case Allot():
                return f"{referee.names[action.side]} seals its allotment"
            case Fire():
                return f"{referee.label(action.unit)} fires at {referee.label(action.target)}"
            case Done():
                return f"{referee.label(action.unit)} ends its action"
        assert isinstance(action, Hold)
        holder = referee.names[action.holder] if action.holder else "Nobody"
        return f"{holder} holds objective {action.objective}"

    def picks_for(self, view: EpishellView, action: Action) -> Mapping[str, str | list[str]]:
        match action:
            case Deploy() | Move():
                piece = view.state.units[action.unit]
                place = {"to": action.to or piece.hex, "facing": action.facing or piece.facing}
                return {**place, "deploy": action.unit} if isinstance(action, Deploy) else place
            case Allot():
                return {"fire": list(action.fire), "move": list(action.move)}
            case Fire():
                return {"target": action.target, "weapon": str(action.weapon)}
        return {}

    def describe_setup(self, setup: EpishellSetup) -> str:
        return f"{setup.map.name}: {setup.map.summary}" if setup.map else "Open ground, with no Circuit limit"


BOARD = EpishellBoard()
