"""Reasons. They are in the present tense, which reads as advice before the act and as a report after it."""

from builder.rules._phrases import counted
from games.players._contract import Decision
from games.players.full_mech._field import Field, Fighter
from games.players.full_mech._march import March
from games.players.full_mech._shots import Shot
from games.referees.full_mech.actions import Activate, Move
from games.tabletop._paths import Route
from games.tabletop._places import distance, on_the_tape


def damage(mean: float) -> str:
    return f"{round(mean, 1) or round(mean, 2):g} damage"


def boxes(fighter: Fighter) -> str:
    return f"{fighter.boxes} {'box' if fighter.boxes == 1 else 'boxes'}"


def activation(field: Field, me: Fighter, move: Move, route: Route, words: str) -> Decision:
    action = Activate(unit=me.unit, move=move if route.steps or move == "run" else "stand", path=route.steps)
    return Decision(action, f"{field.name(me)} {words}.")


def moving(move: Move, route: Route) -> str:
    if route.inches:
        return f'{move}s {round(route.inches, 1) or route.inches:g}"'
    return "turns" if route.steps else "stands"


def away(field: Field, route: Route, foe: Fighter) -> str:
    return f'{on_the_tape(distance(route.end.point, foe.place.point)):g}" from {field.name(foe)}'


def aiming(field: Field, shot: Shot) -> str:
    cover = "" if shot.seen.cover == "none" else f" through {shot.seen.cover} cover"
    return f'{field.name(shot.target)} at {shot.seen.distance:g}"{cover}'


def closing(field: Field, march: March, move: Move, route: Route, terrain: str = "") -> str:
    """For a move that ends with no shot."""
    quarry = field.name(march.quarry)
    if not route.steps:
        return f"waits{terrain} for room to get at {quarry}"
    if march.has_arrived and not route.inches:
        return f"turns{terrain} to bring its weapons round toward {quarry}"
    if march.way[1:]:
        return f"{moving(move, route)}{terrain}, on its way round a block to {quarry}"
    return f"{moving(move, route)}{terrain} to work toward a shot, ending {away(field, route, march.quarry)}"


def idling(me: Fighter) -> str:
    if not me.is_armed:
        return "stands, as it has " + ("nothing to fire" if me.mech.fcs else "no working FCS")
    return "stands, as it " + ("has no way to an enemy" if me.engine else "cannot move and has no shot")


def firing(field: Field, me: Fighter, shot: Shot) -> str:
    weapons = field.referee.unit(me.unit).weapons
    first, *more = shot.means
    what = counted(len(shot.means), "weapon") if more else f"its {weapons[first - 1].line.in_a_sentence}"
    return f"{field.name(me)} fires {what} at {aiming(field, shot)}, for {damage(shot.mean)} on average"
