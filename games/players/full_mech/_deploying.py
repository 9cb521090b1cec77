"""Placing a side's mechs, around whatever is placed already."""

from functools import cached_property
from random import Random

import numpy as np

from games.players._contract import Decision
from games.players.full_mech._field import Survey
from games.players.full_mech._ground import Array, lengths
from games.referees.contract import Side
from games.referees.full_mech._placing import spots
from games.referees.full_mech._setup import GAP_INCHES, ZONE_INCHES
from games.referees.full_mech.actions import Deploy, Ready
from games.referees.full_mech.state import FullMechState
from games.referees.play import Concede
from games.tabletop._places import TOLERANCE, Point
from games.tabletop._terrain import Kind

_INCHES_APART = 3
_A_ROW_BACK = 3
"""As bad as so many inches to one side."""
_MOST_LOOKED_AT = 24
_FINE = 0.25
_TERRAIN: dict[Kind, tuple[int, str]] = {
    "hill": (6, "on a hill, to fire from higher ground"),
    "heavy": (5, "in heavy cover"),
    "light": (4, "in light cover"),
}


def _crowding(points: Array, mechs: list[Point]) -> Array:
    """A row for each point: which mechs are too near it."""
    return lengths(points[:, None] - np.reshape(mechs, (-1, 2))) < GAP_INCHES - TOLERANCE / 2


class Zone:
    def __init__(self, survey: Survey, side: Side) -> None:
        self._survey, self._side, self._table = survey, side, survey.referee.surface.table
        self._edge: float = 0 if side == "A" else survey.referee.surface.table.depth
        self._forward = 1 if side == "A" else -1

    def _open(self, points: Array) -> Array:
        return np.asarray(points[~self._survey.ground.stand_in(points)["block"]])

    @cached_property
    def _spots(self) -> Array:
        return np.reshape(spots(self._survey.referee.surface, self._side), (-1, 2))

    @cached_property
    def _anywhere(self) -> Array:
        """From the back, so that it packs tightly."""
        rows = self._edge + self._forward * np.arange(0, ZONE_INCHES + _FINE / 2, _FINE)
        columns = np.arange(0, self._table.width + TOLERANCE / 2, _FINE)
        return self._open(np.stack(np.meshgrid(columns, rows), axis=-1).reshape(-1, 2).round(9))

    def _grid(self, enemies: list[Point]) -> Array:
        """Where zones meet, the enemy can crowd out the front row. Half an inch back, it cannot."""
        grid = self._spots[~_crowding(self._spots, enemies).any(axis=1)]
        if len(grid) >= len(self._survey.ids[self._side]):
            return grid
        behind = self._open((self._spots - (0, self._forward * GAP_INCHES / 2)).round(9))
        return max(grid, behind[~_crowding(behind, enemies).any(axis=1)], key=len)

    def next_step(self, state: FullMechState, chance: Random, uses_terrain: bool) -> Decision:
        ids, places = self._survey.ids[self._side], state.standing_places()
        unit = next((each for each in ids if not state.on_table.places[each]), None)
        if unit is None:
            return Decision(Ready(side=self._side))
        ours = {each: places[each].point for each in ids if each in places}
        grid = self._grid([place.point for each, place in places.items() if each not in ours])
        crowding = _crowding(grid, list(ours.values()))
        if len(free := grid[~crowding.any(axis=1)]):
            return self._in_line(unit, free, list(ours.values()), chance, uses_terrain)
        on_grid = set(map(tuple, grid.tolist()))
        for (each, point), crowds in zip(ours.items(), crowding.T, strict=True):
            if point not in on_grid and len(free := grid[crowds & (crowding.sum(axis=1) == 1)]):
                return self._deploy(each, free[0], "moves over to make room")
        everyone = [place.point for place in places.values()]
        if len(free := self._anywhere[~_crowding(self._anywhere, everyone).any(axis=1)]):
            return self._deploy(unit, free[0], "takes what room is left")
        name = self._survey.referee.label(unit)
        return Decision(Concede(side=self._side), f"There is no room left to place {name}.")

    def _in_line(self, unit: str, free: Array, ours: list[Point], chance: Random, terrain: bool) -> Decision:
        if ours:
            across = np.array(ours)[:, 0]
            gaps = lengths(free[:, None] - np.array(ours)).min(axis=1)
            scores = 2 * np.minimum(gaps, _INCHES_APART) - abs(free[:, 0] - (across.min() + across.max()) / 2)
        else:
            scores = -abs(free[:, 0] - self._table.width / 2 - chance.randint(-4, 4))
        scores = scores + _A_ROW_BACK * self._forward * free[:, 1]
        # Terrain is worth only so much of a detour, so the worse places need not be looked at.
        likely = (-scores).round(6).argsort(kind="stable")[: _MOST_LOOKED_AT if terrain else 1]
        free, scores, inside = free[likely], scores[likely], self._survey.ground.stand_in(free[likely])
        bonuses = np.max([bonus * inside[kind] for kind, (bonus, _) in _TERRAIN.items()], axis=0)
        best = int((scores + bonuses).round(6).argmax())
        plain = "to advance with the others" if ours else "facing the enemy's edge"
        words = next((phrase for kind, (_, phrase) in _TERRAIN.items() if inside[kind][best]), plain)
        inches = round(abs(free[best, 1] - self._edge), 1)
        return self._deploy(unit, free[best], f'starts {inches:g}" in from the edge, {words}')

    def _deploy(self, unit: str, point: Array, words: str) -> Decision:
        x, y = point.tolist()
        return Decision(Deploy(unit=unit, x=x, y=y), f"{self._survey.referee.label(unit)} {words}.")
