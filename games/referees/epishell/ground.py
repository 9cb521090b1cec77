"""A map as units cross it: what each hex costs, and the best way to each one in reach."""

from collections.abc import Container
from math import inf
from typing import NamedTuple

from builder.rules.epishell.hexes import FACINGS, Facing, neighbour, turned
from builder.rules.epishell.hexmap import Hazard, HexMap

_BESIDE = {facing: (turned(facing, 1), turned(facing, -1)) for facing in FACINGS}
_Way = tuple[int, int, int, tuple[str, ...], str, Facing]


class Route(NamedTuple):
    """The lesser of two routes is the one that hurts less, and then the cheaper."""

    damage: int
    points: int
    turns: int
    path: tuple[str, ...]
    """The hexes entered."""
    hex: str
    facing: Facing


class Ground:
    def __init__(self, hexmap: HexMap) -> None:
        self.map = hexmap
        self.terrain = hexmap.terrain()
        self.entry_points = {name: 1 + ("resistant" in self.terrain.get(name, ())) for name in hexmap.hexes()}
        self.entry_damage = {name: sum(each.damage for each in self.hazards(name)) for name in self.terrain}

    def hazards(self, name: str) -> list[Hazard]:
        return [hazard for key, hazard in self.map.hazards().items() if key in self.terrain.get(name, ())]

    def obscures(self, name: str) -> int:
        return self.map.obscure if "obscure" in self.terrain.get(name, ()) else 0

    def routes(
        self, start: str, facing: Facing, points: int, blocked: Container[str]
    ) -> dict[tuple[str, Facing], Route]:
        """The best route to each hex and facing that the points can buy."""
        best: dict[tuple[str, Facing], Route] = {}
        least: dict[tuple[str, Facing], int] = {}
        # Most of these are dropped, so they stay plain tuples, in the order of `Route`.
        by_cost: list[list[_Way]] = [[] for _ in range(points + 2)]
        by_cost[0].append((0, 0, 0, (), start, facing))
        for spent in range(points + 1):
            for way in sorted(by_cost[spent]):
                damage, _, turns, path, here, facing = way
                # A dearer way to the same place is worth following only if it hurts less.
                if least.get(place := (here, facing), inf) <= damage:
                    continue
                least[place], best[place] = damage, Route._make(way)
                if spent == points:
                    continue
                for beside in _BESIDE[facing]:
                    if least.get((here, beside), inf) > damage:
                        by_cost[spent + 1].append((damage, spent + 1, turns + 1, path, here, beside))
                ahead = neighbour(here, facing)
                if ahead in self.entry_points and ahead not in blocked:
                    cost, hurt = spent + self.entry_points[ahead], damage + self.entry_damage.get(ahead, 0)
                    by_cost[cost].append((hurt, cost, turns, (*path, ahead), ahead, facing))
        return best


def by_hex(routes: dict[tuple[str, Facing], Route]) -> dict[str, Route]:
    """The best route to each hex, whichever way it ends up facing."""
    return {route.hex: route for route in sorted(routes.values(), reverse=True)}
