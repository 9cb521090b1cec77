"""What a unit can do from where it stands: the places that it can reach, and its shots from each."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from builder.rules.epishell.hexes import Facing
from games.players.epishell._chart import Array, Chart
from games.players.epishell._gunnery import Gun, Gunnery
from games.referees.contract import SIDES, other, side_of
from games.referees.epishell.field import Field
from games.referees.epishell.ground import Route
from games.referees.epishell.state import EpishellState

MOST_ENEMIES = 8
"""How many of the nearest a unit thinks about."""


class Attack(NamedTuple):
    target: str
    gun: Gun


@dataclass(frozen=True)
class Reach:
    """The routes that a unit survives. The first stays where it is."""

    routes: list[Route]
    hexes: Array
    facings: Array
    spots: Array
    """Each hex and facing as one index, into an array by hex and facing."""
    points: Array
    damage: Array
    most: int
    """The points that there were to spend."""

    @cached_property
    def numbers(self) -> dict[tuple[str, Facing], int]:
        return {(route.hex, route.facing): number for number, route in enumerate(self.routes)}


class Survey:
    """One state, as a player reads it for one decision."""

    def __init__(self, field: Field, gunnery: Gunnery, chart: Chart, state: EpishellState) -> None:
        self.field, self.gunnery, self.chart, self.state = field, gunnery, chart, state
        self.occupants = state.occupants()
        self.hexes = {unit: name for name, unit in self.occupants.items()}
        self.numbers = {unit: chart.numbers[name] for unit, name in self.hexes.items()}
        self.standing = {side: state.standing(side) for side in SIDES}
        self._enemies: dict[str, list[str]] = {}

    @property
    def circuits_left(self) -> int | None:
        """After this one."""
        limit = self.field.ground.map.circuit_limit
        return None if limit is None else max(0, limit - self.state.turn)

    def spot(self, unit: str) -> tuple[int, int]:
        return self.chart.spot(self.hexes[unit], self.state.units[unit].facing)

    def apart(self, unit: str, another: str) -> int:
        return int(self.chart.distances.item(self.numbers[unit], self.numbers[another]))

    def enemies(self, unit: str) -> list[str]:
        """The nearest first."""
        if unit not in self._enemies:
            among = self.standing[other(side_of(unit))]
            self._enemies[unit] = sorted(among, key=lambda each: self.apart(unit, each))
        return self._enemies[unit]

    def guns(self, unit: str, target: str) -> tuple[Gun, ...]:
        return self.gunnery.guns(unit, target, self.field.ground.obscures(self.hexes[target]))

    def targets(self, unit: str) -> list[str]:
        """The nearest enemies that it is able to hit."""
        return list(islice((each for each in self.enemies(unit) if self.guns(unit, each)), MOST_ENEMIES))

    def gaps(self, unit: str, points: int) -> Array:
        """By hex: the shortest range at which the unit could fire there, were nobody in its way."""
        return self.chart.gaps_from(self.hexes[unit], self.state.units[unit].facing, points)

    def reach(self, unit: str, points: int) -> Reach:
        piece = self.state.units[unit]
        found = self.field.ground.routes(piece.hex, piece.facing, points, self.occupants).values()
        routes = [route for route in found if route.damage < piece.structure]
        spent, damage = np.array([each.points for each in routes]), np.array([each.damage for each in routes])
        hexes, facings = self.chart.spots(routes)
        return Reach(routes, hexes, facings, hexes * 6 + facings, spent, damage, points)

    def attacks(
        self, unit: str, reach: Reach, worth: Callable[[Attack], float]
    ) -> tuple[Array, list[Attack | None]]:
        """For each route, the worth of the best attack from its end, and that attack."""
        best, chosen = np.zeros(len(reach.routes)), np.zeros(len(reach.routes), int)
        attacks: list[Attack | None] = [None]
        for target in self.targets(unit):
            nearest = self.apart(unit, target) - reach.most
            if guns := [gun for gun in self.guns(unit, target) if gun.range >= nearest]:
                ranges = self.chart.ranges(reach.hexes, reach.facings, self.numbers[target])
                for gun in guns:
                    attacks.append(attack := Attack(target, gun))
                    value = worth(attack)
                    better = (ranges <= gun.range) & (best < value)
                    best[better], chosen[better] = value, len(attacks) - 1
        return best, [attacks[number] for number in chosen.tolist()]
