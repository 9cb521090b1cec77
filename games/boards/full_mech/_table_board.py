"""The board of a match on the app's table."""

from collections.abc import Mapping
from typing import Any

from django.http import QueryDict

from builder.rules._phrases import counted
from games.boards.contract import Board
from games.boards.fields import number_in
from games.boards.full_mech._setup_form import TableForm
from games.boards.full_mech._steps import check_step, initiative_step, records
from games.boards.full_mech._table_map import map_context
from games.boards.full_mech._table_marks import box, spot
from games.boards.full_mech._table_move import Plan
from games.boards.full_mech._table_picks import path_in, path_text, point_in, point_text
from games.boards.full_mech._table_placing import lined_up, snapped
from games.boards.full_mech._table_steps import Context, fire_step, move_step, place_step
from games.boards.full_mech.cards import Card
from games.boards.full_mech.moving import _movers
from games.boards.full_mech.picks import MatchView, picked
from games.referees.contract import SIDES, Action, side_of
from games.referees.full_mech._on_table import losses
from games.referees.full_mech.actions import Activate, Attack, Deploy, LineUp, Ready
from games.referees.full_mech.referee import FullMechReferee
from games.referees.full_mech.state import FullMechState
from games.referees.refusals import Refusal
from games.tabletop._paths import followed
from games.tabletop._places import Place


def _deployment(view: MatchView, keys: dict[str, Any], fields: QueryDict) -> dict[str, Any]:
    """From `turn`, a mech and its new facing, or from `to`, a tap. A mech that is moved keeps its facing."""
    places = view.state.on_table.places
    unit, _, facing = fields.get("turn", "").partition(" ")
    if place := places.get(unit):
        return {"unit": unit, "x": place.x, "y": place.y, "facing": number_in(facing)}
    if "to" not in fields:
        return {}
    unit, point = keys.get("unit", ""), point_in(fields.get("to", ""), view.referee.surface.table)
    if not point or unit not in places:
        raise Refusal("Choose a mech, and then tap a place in its zone.")
    x, y = snapped(view, unit, point)
    return {"x": x, "y": y} | ({"facing": keys.get("facing", now.facing)} if (now := places[unit]) else {})


def _standing(view: MatchView) -> Context:
    """The score, the latest damage, and the part of the table to show while this screen chooses nothing."""
    referee, state = view.referee, view.state
    (_, *points), (_, *boxes) = losses(referee, state)
    left = [sum(not state.units[unit].destroyed for unit in referee.ids(side)) for side in SIDES]
    acting = [each.unit for each in (state.active, state.struck) if each]
    context: Context = {
        "score": list(zip(SIDES, map(referee.names.get, SIDES), left, points, boxes, strict=True)),
        "turn_limit": referee.turn_limit,
        "before_play": not state.turn,
        "frame": box(view, (place.point for place in state.standing_places().values() if not state.placing)),
        "action": acting and not state.placing and box(view, (state.place(unit).point for unit in acting)),
    }
    if (struck := state.struck) and not state.placing:
        now = state.units[struck.unit]
        lost = sum(struck.armor + struck.body) - sum(now.armor + now.body)
        context["blow"] = {"lost": max(lost, 0), **spot(view, state.place(struck.unit))}
    return context


class TableBoard(Board[FullMechReferee, FullMechState]):
    template = "table/board.html"
    stylesheets = (
        "builder/full_mech/drawings.css",
        "games/full_mech/board.css",
        "games/full_mech/table.css",
        "games/full_mech/table/stage.css",
        "games/full_mech/table/dock.css",
    )
    scripts = ("games/full_mech/table/board.js", "games/tabletop/live.js")
    setup_form = TableForm
    simultaneous = ("deploy", "line_up", "ready")

    def __init__(self, by_tape: Board[FullMechReferee, FullMechState]) -> None:
        self.by_tape = by_tape

    def context(self, view: MatchView) -> Context:
        cards = {unit: Card(view, unit) for unit in view.referee.units}
        context = map_context(view.referee, view.state) | records(view, cards) | _standing(view)
        context |= self._next_step(view, cards) if view.sides and view.go else {}
        shot, looked_at = context.get("shot"), cards.get(view.picks.get("look", ""))
        beside = cards[shot.target] if shot and context["step"] == "attack" else context.get("card")
        return context | {"looked_at": looked_at, "shown": looked_at or beside}

    def _next_step(self, view: MatchView, cards: dict[str, Card]) -> Context:
        state, for_rival = view.state, "rival" in view.picks
        if state.placing:
            step = place_step(view, cards, SIDES if for_rival else view.sides)
            return step | {"insists": step["placing"].side not in view.sides, "may_stand_in": not view.my_go}
        units, out_of_turn = _movers(view) if state.turn else ([], False)
        if not (view.my_go or for_rival or out_of_turn):
            return {"step": "wait", "may_stand_in": True}
        if state.check:
            return check_step(view, cards, state.check)
        if units:
            unit = picked(view.picks, "unit", units, units[0])
            return move_step(view, cards, units, unit) | {"out_of_turn": out_of_turn}
        return fire_step(view, cards) if state.active else initiative_step(view)

    def read(self, view: MatchView, fields: QueryDict) -> dict[str, Any]:
        keys = super().read(view, fields)
        if keys["do"] == "deploy":
            return keys | _deployment(view, keys, fields)
        if keys["do"] == "line_up" and keys.get("side") in SIDES:
            return keys | {"places": lined_up(view, keys["side"])}
        if keys["do"] == "activate" and "route" in fields:
            return keys | {"path": path_in(fields.get("route", ""))}
        return keys

    def step(self, referee: FullMechReferee, state: FullMechState) -> object:
        return "placing" if state.placing else self.by_tape.step(referee, state)

    def independent(self, one: Action, another: Action) -> bool:
        if isinstance(one, Deploy) and isinstance(another, Deploy):
            return one.unit != another.unit
        if isinstance(one, Deploy | LineUp | Ready) and isinstance(another, Deploy | LineUp | Ready):
            return (
                len(
                    {side_of(each.unit) if isinstance(each, Deploy) else each.side for each in (one, another)}
                )
                > 1
            )
        return False

    def describe(self, referee: FullMechReferee, action: Action) -> str:
        match action:
            case Deploy():
                return f"{referee.label(action.unit)} is placed at ({action.x:g}, {action.y:g})"
            case LineUp():
                return f"{referee.names[action.side]} lines up {counted(len(action.places), 'mech')}"
            case Ready():
                return f"{referee.names[action.side]} finishes placing"
            case Activate():
                plan = Plan(action.move, followed(Place(0, 0, 0), action.path or ()))
                verb, _, rest = plan.title.lower().partition(" ")
                return f"{referee.label(action.unit)} {verb}s {rest}"
            case Attack():
                mech = referee.label(action.unit) if action.unit else "The mech"
                weapons = counted(len(action.weapons), "weapon")
                return f"{mech} attacks {referee.label(action.target)} with {weapons}"
        return self.by_tape.describe(referee, action)

    def picks_for(self, view: MatchView, action: Action) -> Mapping[str, str | list[str]]:
        match action:
            case Deploy():
                facing = {} if action.facing is None else {"facing": f"{action.facing:g}"}
                return {"unit": action.unit, "to": point_text((action.x, action.y)), **facing}
            case Activate(path=steps) if steps:
                end = followed(view.state.place(action.unit), steps).end
                return {
                    "unit": action.unit,
                    "move": action.move,
                    "path": path_text(steps),
                    "to": point_text(end.point),
                }
            case Activate():
                return {"unit": action.unit}
            case Attack():
                mounted = range(1, len(view.referee.unit(view.state.activation.unit).weapons) + 1)
                weapons = [str(number) for number in action.weapons]
                return {
                    "target": action.target,
                    "offered": [str(number) for number in mounted],
                    "weapons": weapons,
                }
        return {}

    def describe_setup(self, setup: Any) -> str:
        return self.by_tape.describe_setup(setup)
