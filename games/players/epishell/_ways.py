"""The way to something that is several Circuits off. Each step along it leaves a cheaper one, so whoever
follows it arrives."""

from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np

from builder.rules.epishell.hexes import Facing, distance, in_arc, neighbour
from games.players.epishell._chart import DETOUR
from games.players.epishell._survey import Survey
from games.referees.epishell.ground import _BESIDE

_ANY_DETOUR = 100_000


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


def way_to(survey: Survey, unit: str, goals: Mapping[str, int]) -> Way | None:
    """To where one of these hexes is in the unit's arc, and within its figure: 0 to stand in it.
    None if there is no way that the unit would survive."""
    if not goals:
        return None
    way = _search(survey, unit, goals, DETOUR)
    if way is None and any(survey.field.ground.entry_damage.values()):
        return _search(survey, unit, goals, _ANY_DETOUR)
    return way


def way_to_fight(survey: Survey, unit: str) -> Way | None:
    """Into the range of its best weapon, or failing that of any."""
    armed = [
        (survey.hexes[enemy], guns) for enemy in survey.enemies(unit) if (guns := survey.guns(unit, enemy))
    ]
    best = {there: max(guns, key=lambda gun: gun.mean).range for there, guns in armed}
    longest = {there: max(gun.range for gun in guns) for there, guns in armed}
    return way_to(survey, unit, best) or (way_to(survey, unit, longest) if longest != best else None)


def _onward(survey: Survey, unit: str, stop: Stop) -> Iterator[Stop]:
    here, facing, points, damage = stop
    ground, most = survey.field.ground, survey.field.profiles[unit].move_points
    for beside in _BESIDE[facing] if most else ():
        yield Stop(here, beside, points + 1, damage)
    ahead = neighbour(here, facing)
    cost, hurt = ground.entry_points.get(ahead, most + 1), damage + ground.entry_damage.get(ahead, 0)
    if cost <= most and ahead not in survey.occupants and hurt < survey.state.units[unit].structure:
        yield Stop(ahead, facing, points + cost, hurt)


def _search(survey: Survey, unit: str, goals: Mapping[str, int], detour: int) -> Way | None:
    piece, numbers = survey.state.units[unit], survey.chart.numbers
    apart = survey.chart.distances[[numbers[there] for there in goals]]
    short = (apart - np.array(list(goals.values()))[:, None]).min(axis=0).clip(0).tolist()
    start = Stop(piece.hex, piece.facing, 0, 0)
    queue, came = [(0, short[numbers[start.hex]], start, start)], dict[tuple[str, Facing], Stop]()
    while queue:
        _, gap, stop, before = heappop(queue)
        if stop[:2] in came:
            continue
        came[stop[:2]] = before
        for there, within in () if gap else goals.items():
            if distance(stop.hex, there) <= within and in_arc(stop.hex, stop.facing, there):
                stops = [stop]
                while stops[-1] != start:
                    stops.append(came[stops[-1][:2]])
                return Way(there, tuple(reversed(stops)))
        for each in _onward(survey, unit, stop):
            if each[:2] not in came:
                gap = short[numbers[each.hex]]
                heappush(queue, (each.points + detour * each.damage + gap, gap, each, stop))
    return None
