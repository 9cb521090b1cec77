"""A path: turns on the spot, and steps straight ahead."""

from collections.abc import Iterable
from dataclasses import dataclass

from builder.rules._personal import unwritten
from builder.rules.records import Record
from games.tabletop._places import Place, Point, turns_between
from games.tabletop._terrain import Figure

MOST_STEPS = 200


class PathStep(Record):
    turn: Figure | None = unwritten(None)
    forward: Figure | None = unwritten(None)


@dataclass(frozen=True)
class Route:
    """A path with where it leads. `Route(start)` stands still."""

    end: Place
    steps: tuple[PathStep, ...] = ()
    inches: float = 0
    turns: int = 0
    passed: tuple[Point, ...] = ()
    """Where each step ahead began."""

    @property
    def cost(self) -> float:
        return round(self.inches + self.turns, 9)

    @property
    def corners(self) -> tuple[Point, ...]:
        return *self.passed, self.end.point

    def turned(self, turns: int) -> "Route":
        if not turns:
            return self
        steps = (*self.steps, PathStep(turn=turns))
        return Route(self.end.turned(turns), steps, self.inches, self.turns + abs(turns), self.passed)

    def facing(self, facing: int) -> "Route":
        return self.turned(turns_between(self.end.facing, facing))

    def advanced(self, inches: float) -> "Route":
        if not inches:
            return self
        steps = (*self.steps, PathStep(forward=inches))
        return Route(self.end.advanced(inches), steps, self.inches + inches, self.turns, self.corners)


def followed(start: Place, steps: Iterable[PathStep]) -> Route:
    route = Route(start)
    for step in steps:
        route = route.turned(int(step.turn or 0)).advanced(step.forward or 0)
    return route
