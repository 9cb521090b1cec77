"""A map as arrays, to ask one question of every hex at once. Hexes and facings are numbers here."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from builder.rules.epishell.hexes import FACINGS, Facing, neighbour, place_of
from builder.rules.epishell.hexmap import HexMap
from games.referees.epishell.ground import Ground, Route

Array = NDArray[Any]
FAR = 100
"""Beyond any weapon: the distance to a hex that is outside the arc."""
DETOUR = 3
"""The points that are worth spending to avoid 1 damage."""
MOST_PLANNED = 7
"""The movement points that are followed hex by hex when looking ahead."""
_NO_WAY = 10_000
_LONGEST_WAY = 120
_LEFT, _RIGHT = [5, 0, 1, 2, 3, 4], [1, 2, 3, 4, 5, 0]
_FACING_NUMBERS = {facing: number for number, facing in enumerate(FACINGS)}


def _cubes(names: Sequence[str]) -> Array:
    columns, rows = np.array([place_of(name) for name in names]).T
    slants = rows - (columns + 1) // 2
    return np.array([columns, slants, -columns - slants], np.int8)


class Chart:
    def __init__(self, hexmap: HexMap) -> None:
        self.ground = ground = Ground(hexmap)
        names = hexmap.hexes()
        self.numbers = {name: number for number, name in enumerate(names)}
        self.obscured = np.array([bool(ground.obscures(name)) for name in names])
        cubes = _cubes(names)
        self.distances = np.maximum.reduce([abs(axis[:, None] - axis) for axis in cubes])
        steps = _cubes([neighbour("0202", facing) for facing in FACINGS]) - _cubes(["0202"])
        # A hex is in the arc if it lies at least as far along the facing.
        self._along = steps.T.astype(np.int16) @ cubes
        ahead = [[neighbour(name, facing) for facing in FACINGS] for name in names]
        self._ahead = np.array([[self.numbers.get(name, 0) for name in row] for row in ahead])
        self._points = np.array([[ground.entry_points.get(name, _NO_WAY) for name in row] for row in ahead])
        self._damage = np.array([[ground.entry_damage.get(name, 0) for name in row] for row in ahead])
        kept = lru_cache(maxsize=1_000_000 // len(names))
        self.gaps_from, self.gaps_to = kept(self._gaps_from), kept(self._gaps_to)
        self.travel = lru_cache(maxsize=100_000 // len(names))(self._travel)

    def spot(self, name: str, facing: Facing) -> tuple[int, int]:
        return self.numbers[name], _FACING_NUMBERS[facing]

    def spots(self, routes: Sequence[Route]) -> tuple[Array, Array]:
        hexes = np.array([self.numbers[route.hex] for route in routes])
        return hexes, np.array([_FACING_NUMBERS[route.facing] for route in routes])

    def ranges(self, hexes: Array, facings: Array, there: int | Array) -> Array:
        """The distance from each hex and facing to `there`, or `FAR`."""
        in_arc = self._along[facings, there] >= self._along[facings, hexes]
        return np.where(in_arc, self.distances[hexes, there], np.int8(FAR))

    def _gaps_from(self, name: str, facing: Facing, points: int) -> Array:
        """By hex: the shortest range at which a unit could fire there, were nobody in its way."""
        if points > MOST_PLANNED:
            at_least: Array = np.maximum(self.distances[self.numbers[name]] - points, 0)
            return at_least
        hexes, facings = self.spots(list(self.ground.routes(name, facing, points, ()).values()))
        gaps: Array = self.ranges(hexes[:, None], facings[:, None], np.arange(len(self.numbers))).min(axis=0)
        return gaps

    def _gaps_to(self, there: int, points: int) -> Array:
        """By hex and facing: the shortest range at which a unit could fire on `there`, and not be hurt."""
        if not points:
            return self.ranges(np.arange(len(self.numbers))[:, None], np.arange(6), there)
        fewer = self.gaps_to(there, points - 1)
        gaps = np.minimum(fewer, np.minimum(fewer[:, _LEFT], fewer[:, _RIGHT]))
        for cost in (1, 2)[:points]:
            onward = self.gaps_to(there, points - cost)[self._ahead, np.arange(6)]
            gaps = np.where((self._points == cost) & (self._damage == 0), np.minimum(gaps, onward), gaps)
        return gaps

    def _travel(self, there: int) -> Array:
        """By hex and facing: the points that it takes to reach `there`, with damage counted as a detour."""
        costs = np.full(self._ahead.shape, _NO_WAY, np.int32)
        costs[there] = 0
        steps, onward = (
            (self._points + DETOUR * self._damage).astype(np.int32),
            self._ahead * 6 + np.arange(6),
        )
        for _ in range(_LONGEST_WAY):
            turning = np.minimum(costs[:, _LEFT], costs[:, _RIGHT]) + 1
            better = np.minimum(np.minimum(costs, turning), costs.take(onward) + steps)
            if np.array_equal(better, costs):
                break
            costs = better
        return costs


chart_of = lru_cache(maxsize=4)(Chart)
"""Matches on one map share what is known of it."""
