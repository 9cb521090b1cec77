"""On the app's table: placing the mechs before the first initiative."""

from math import floor

import shapely

from builder.rules._phrases import counted
from games.referees.contract import SIDES, Side, Step, side_of
from games.referees.full_mech._forces import Forces
from games.referees.full_mech._setup import GAP_INCHES, ZONE_INCHES
from games.referees.full_mech.actions import Deploy, LineUp, Ready
from games.referees.full_mech.state import FullMechState
from games.referees.refusals import Refusal, require
from games.tabletop._places import FACINGS, TOLERANCE, Place, Point, distance, rounded
from games.tabletop._surface import Surface

EDGES: dict[Side, str] = {"A": "south", "B": "north"}
FACING_THE_ENEMY: dict[Side, int] = {"A": 0, "B": FACINGS // 2}
FACING_NAMES = (
    *("north", "north-northeast", "east-northeast", "east", "east-southeast", "south-southeast"),
    *("south", "south-southwest", "west-southwest", "west", "west-northwest", "north-northwest"),
)
# A crack that no finger or search would find is no way through.
_HALF_A_PASSAGE = 0.25


def in_words(place: Place) -> str:
    return f"({round(place.x, 1):g}, {round(place.y, 1):g}), facing {FACING_NAMES[place.facing]}"


def require_room(referee: Forces, state: FullMechState, unit: str, point: Point, verb: str) -> None:
    for other, place in state.standing_places(but=unit).items():
        if distance(point, place.point) < GAP_INCHES - TOLERANCE:
            raise Refusal(
                f'{referee.label(unit)} cannot {verb} less than {GAP_INCHES}" from {referee.label(other)}.'
            )


def deploy(referee: Forces, state: FullMechState, action: Deploy) -> Step[FullMechState]:
    name, side, surface = referee.label(action.unit), side_of(action.unit), referee.surface
    require(
        state.placing, "The placing is over." + (" Undo to place a mech again." if not state.turn else "")
    )
    facing = FACING_THE_ENEMY[side] if action.facing is None else action.facing
    require(facing in range(FACINGS), f"A facing is a whole number from 0 to {FACINGS - 1}, not {facing:g}.")
    place = Place(rounded(action.x), rounded(action.y), int(facing))
    require(surface.holds(place.point), f"{name} would be off the table.")
    from_edge = place.y if side == "A" else surface.table.depth - place.y
    require(
        from_edge <= ZONE_INCHES + TOLERANCE,
        f'{name} must be within {ZONE_INCHES}" of the {EDGES[side]} edge.',
    )
    require(not surface.under(place.point, "block"), f"{name} cannot be placed in a block.")
    require_room(referee, state, action.unit, place.point, "be placed")
    table = state.on_table
    table = table.moved(action.unit, place).changed(ready=tuple(each for each in table.ready if each != side))
    return Step(state.changed(table=table), (f"{name} is placed at {in_words(place)}.",))


def line_up(referee: Forces, state: FullMechState, action: LineUp) -> Step[FullMechState]:
    name, table = referee.names[action.side], state.on_table
    require(action.places, "Name at least one mech to line up.")
    for unit in action.places:
        require(side_of(unit) == action.side, f"{referee.label(unit)} is not a mech of {name}.")
    # All are lifted first, so that their order does not matter.
    state = state.changed(table=table.changed(places=table.places | dict.fromkeys(action.places)))
    for unit, (x, y) in action.places.items():
        state = deploy(referee, state, Deploy(unit=unit, x=x, y=y)).state
    return Step(state, (f"{name} lines up {counted(len(action.places), 'mech')}.",))


def require_placed(referee: Forces, state: FullMechState, sides: tuple[Side, ...]) -> None:
    waiting = [unit for side in sides for unit in referee.ids(side) if not state.on_table.places[unit]]
    if waiting:
        more = f" and {counted(len(waiting) - 1, 'other')} have" if waiting[1:] else " has"
        raise Refusal(f"{referee.label(waiting[0])}{more} yet to be placed.")


def ready(referee: Forces, state: FullMechState, action: Ready) -> Step[FullMechState]:
    table, name = state.on_table, referee.names[action.side]
    require(state.placing, "The placing is over.")
    require(action.side not in table.ready, f"{name} has already finished placing.")
    require_placed(referee, state, (action.side,))
    sides = tuple(side for side in SIDES if side in (*table.ready, action.side))
    return Step(state.changed(table=table.changed(ready=sides)), (f"{name} has finished placing.",))


def spots(surface: Surface, side: Side) -> list[Point]:
    """Places in a side's zone, an inch apart, from which a mech has a way to the other zone.

    They are all in one stretch of open ground, the same for both sides. The row nearest the enemy is first.
    """
    width, depth = surface.table.width, surface.table.depth
    columns = [(width - floor(width) + 1) / 2 + column for column in range(floor(width))]
    south = [(rounded(x), row - 0.5) for row in range(ZONE_INCHES, 0, -1) for x in columns]
    zones = {"A": south, "B": [(rounded(width - x), rounded(depth - y)) for x, y in south]}
    best: dict[str, list[Point]] = {"A": [], "B": []}
    for ground in shapely.get_parts(surface.outline - surface.blocks.buffer(_HALF_A_PASSAGE)):
        held = {
            key: [
                point
                for point, inside in zip(zone, shapely.intersects_xy(ground, zone), strict=True)
                if inside
            ]
            for key, zone in zones.items()
        }
        best = max(best, held, key=lambda each: min(map(len, each.values())))
    return best[side]


def unplayable(surface: Surface, mechs: dict[Side, int]) -> str | None:
    """Why the browser starts no match on this table. A file may still hold one."""
    width, depth = surface.table.width, surface.table.depth
    zones = shapely.box(0, 0, width, ZONE_INCHES), shapely.box(0, depth - ZONE_INCHES, width, depth)
    for side, zone in zip(SIDES, zones, strict=True):
        if len(spots(surface, side)) >= mechs[side]:
            continue
        if floor(width) * ZONE_INCHES < mechs[side]:
            return f"The table is too narrow to place {counted(mechs[side], 'mech')} on one edge."
        if (zone - surface.blocks.buffer(_HALF_A_PASSAGE)).area < mechs[side]:
            return f"Blocks leave no room to place {counted(mechs[side], 'mech')} by the {EDGES[side]} edge."
    if any(len(spots(surface, side)) < mechs[side] for side in SIDES):
        return "Blocks leave the two sides no way to reach each other."
    return None
