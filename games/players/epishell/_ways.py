"""The way to something that is several Circuits off. Each step along it leaves a cheaper one, so whoever
follows it arrives."""

from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from builder.rules.epishell.hexes import Facing, distance, in_arc, neighbour, turned
from games.referees.epishell.field import Field
from games.referees.epishell.state import EpishellState

DETOUR = 3
"""The points that are worth spending to avoid 1 damage."""
_ANY_DETOUR = 100_000
_MOST_GOALS = 12


class Stop(NamedTuple):
    hex: str
    facing: Facing
    points: int
    damage: int


class Way(NamedTuple):
    goal: str
    stops: tuple[Stop, ...]
    """From where the unit stands."""

    def as_far_as(self, points: int) -> Stop:
        return [stop for stop in self.stops if stop.points <= points][-1]


def way_to(field: Field, state: EpishellState, unit: str, goals: Mapping[str, int]) -> Way | None:
    """To where one of these hexes is in the unit's arc, and within its figure: 0 to stand in it.
    None if there is no way that the unit would survive."""
    piece = state.units[unit]
    nearest = sorted(goals.items(), key=lambda goal: distance(piece.hex, goal[0]) - goal[1])[:_MOST_GOALS]
    if not nearest:
        return None
    way = _search(field, state, unit, nearest, DETOUR)
    if way is None and any(field.ground.entry_damage.values()):
        return _search(field, state, unit, nearest, _ANY_DETOUR)
    return way


def _search(
    field: Field, state: EpishellState, unit: str, goals: list[tuple[str, int]], detour: int
) -> Way | None:
    piece, ground, blocked = state.units[unit], field.ground, state.occupants()
    most = field.profiles[unit].move_points
    short: dict[str, int] = {}

    def onward(stop: Stop) -> Iterator[Stop]:
        here, facing, points, damage = stop
        if most:
            yield from (Stop(here, turned(facing, by), points + 1, damage) for by in (1, -1))
        ahead = neighbour(here, facing)
        hurt = damage + ground.entry_damage.get(ahead, 0)
        if (
            ground.entry_points.get(ahead, most + 1) <= most
            and ahead not in blocked
            and hurt < piece.structure
        ):
            yield Stop(ahead, facing, points + ground.entry_points[ahead], hurt)

    def left(here: str) -> int:
        if here not in short:
            short[here] = max(0, min(distance(here, there) - within for there, within in goals))
        return short[here]

    start = Stop(piece.hex, piece.facing, 0, 0)
    queue, came = [(0, left(start.hex), start, start)], dict[tuple[str, Facing], Stop]()
    while queue:
        _, gap, stop, before = heappop(queue)
        if stop[:2] in came:
            continue
        came[stop[:2]] = before
        for there, within in () if gap else goals:
            if distance(stop.hex, there) <= within and in_arc(stop.hex, stop.facing, there):
                stops = [stop]
                while stops[-1] != start:
                    stops.append(came[stops[-1][:2]])
                return Way(there, tuple(reversed(stops)))
        for each in onward(stop):
            if each[:2] not in came:
                gap = left(each.hex)
                heappush(queue, (each.points + detour * each.damage + gap, gap, each, stop))
    return None
