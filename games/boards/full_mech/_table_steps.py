"""For the table's template: each step's controls, its marks on the map, and what the view should show."""

from typing import Any

from games.boards.full_mech._table_map import figures_of
from games.boards.full_mech._table_marks import area_of, box, fan, sight_lines, spot
from games.boards.full_mech._table_move import Moving
from games.boards.full_mech._table_picks import point_text
from games.boards.full_mech._table_placing import Placing
from games.boards.full_mech._table_shots import Shot, best_shots, open_targets
from games.boards.full_mech.cards import Card
from games.boards.full_mech.picks import MatchView
from games.boards.full_mech.shooting import nothing_to_fire
from games.referees.contract import Side
from games.referees.full_mech._placing import in_words
from games.tabletop._drawing import points_of
from games.tabletop._places import FACINGS

Context = dict[str, Any]


def _ghost(view: MatchView, unit: str, facing: int) -> Context:
    figure = figures_of(view.referee).get(unit)
    return {"side": unit[0].lower(), "figure": figure, "looks_left": facing >= FACINGS // 2}


def _aimed(view: MatchView, shots: list[Shot], chosen: Shot | None) -> Context:
    return {"shots": shots, "shot": chosen, "fan": fan(view), "lines": sight_lines(view, shots, chosen)}


def place_step(view: MatchView, cards: dict[str, Card], sides: tuple[Side, ...]) -> Context:
    placing, table = Placing(view, sides), view.referee.surface.table
    proposed, turnable = placing.proposed, placing.places.get(placing.turnable)
    held = proposed or placing.places.get(placing.unit)
    front = 5 if placing.side == "A" else table.depth - 5
    return {
        "step": "place",
        "placing": placing,
        "card": cards.get(placing.unit),
        "choices": [(cards[unit], place) for unit, place in placing.places.items()],
        "choosable": placing.choosable,
        "turns": turnable and [turnable.turned(way).facing for way in (-1, 1)],
        "held": held and spot(view, held),
        "ghost": proposed and _ghost(view, placing.unit, proposed.facing),
        "proposed": proposed and {"to": point_text(proposed.point), "words": in_words(proposed)},
        "aim": point_text(held.point if held else (table.width / 2, front)),
        "action": held and box(view, [held.point]),
    }


def move_step(view: MatchView, cards: dict[str, Card], units: list[str], unit: str) -> Context:
    moving = Moving(view, unit)
    route, after = moving.plan.route, moving.after
    shots = best_shots(after, list(moving.enemies), moving.target)
    wanted = (shot for shot in shots if shot.target == moving.target or not (moving.target or shot.why_not))
    areas = {move: area_of(reach) for move, reach in moving.reaches.items()}
    around = [corner for area in areas.values() for corner in area.corners]
    shot, walk = next(wanted, None), moving.reaches.get("walk")
    enemies = [*list(moving.enemies.values())[:1], *([moving.enemies[shot.target]] if shot else [])]
    return {
        **_aimed(after, shots, shot),
        "step": "move",
        "card": cards[unit],
        "moving": moving,
        "plan": moving.plan,
        "choosable": units,
        "targets": list(moving.enemies),
        "neighbours": units[1:] and [units[(units.index(unit) + way) % len(units)] for way in (-1, 1)],
        "rank": units.index(unit) + 1,
        "may_turn": [moving.may_face(route.end.turned(way).facing) for way in (-1, 1)],
        "areas": list(areas.items())[::-1],
        "trail": route.inches and points_of(view.referee.surface.table, route.corners),
        "held": spot(view, route.end),
        "origin": spot(view, route.end),
        "ghost": route.steps and _ghost(view, unit, route.end.facing),
        "aim": point_text(moving.aim),
        "frame": box(view, [moving.start.point, *around, *enemies]),
        "reach": box(view, [moving.start.point, *around]),
        "stride": walk and walk.most,
        "action": box(view, [moving.start.point, route.end.point]),
    }


def fire_step(view: MatchView, cards: dict[str, Card]) -> Context:
    state, wanted = view.state, view.picks.get("target")
    active, targets = state.activation, open_targets(view)
    here = state.place(active.unit)
    shots = best_shots(view, targets, wanted)
    step = {"card": cards[active.unit], "active": active, "origin": spot(view, here)}
    if why := nothing_to_fire(view) or (shots[0].why_not and "No enemy can be shot at from here."):
        return {**step, "step": "finish", "why": why, "shots": shots}
    index = next((index for index, shot in enumerate(shots) if shot.target == wanted), 0)
    shots[index] = chosen = shots[index].as_ticked()
    in_sight = [state.place(shot.target).point for shot in shots if not shot.why_not]
    return {
        **step,
        **_aimed(view, shots, chosen),
        "step": "attack",
        "targets": targets,
        "frame": box(view, [here.point, *in_sight]),
        "action": box(view, [here.point, state.place(chosen.target).point]),
    }
