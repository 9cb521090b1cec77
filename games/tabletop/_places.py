"""Points and facings. x runs east and y north, in inches. Facing 0 is north, and each is 30° clockwise."""

from math import atan2, ceil, degrees, sqrt
from typing import NamedTuple

FACINGS = 12
FACING_DEGREES = 360 // FACINGS
TOLERANCE = 1e-6
"""A figure this near to a limit is at it."""
Point = tuple[float, float]

# A square root is the same on every machine, and a sine need not be.
_QUARTER = (0.0, 0.5, sqrt(3) / 2)
_HALF = (*_QUARTER, 1.0, *_QUARTER[:0:-1])
_SINES = (*_HALF, *(0.0 - sine for sine in _HALF))
AHEAD: tuple[Point, ...] = tuple((_SINES[f], _SINES[(f + 3) % FACINGS]) for f in range(FACINGS))
"""One inch straight ahead, for each facing."""


class Place(NamedTuple):
    x: float
    y: float
    facing: int

    @property
    def point(self) -> Point:
        return self.x, self.y

    def turned(self, turns: int) -> "Place":
        return Place(self.x, self.y, (self.facing + turns) % FACINGS)

    def advanced(self, inches: float) -> "Place":
        east, north = AHEAD[self.facing]
        return Place(rounded(self.x + east * inches), rounded(self.y + north * inches), self.facing)


def rounded(inches: float) -> float:
    return round(inches, 9) + 0.0


def distance(start: Point, end: Point) -> float:
    east, north = end[0] - start[0], end[1] - start[1]
    return sqrt(east * east + north * north)


def on_the_tape(inches: float) -> float:
    """Up to the next tenth. That reads well, and crosses no limit that is a whole number."""
    return max(0, ceil((inches - TOLERANCE) * 10 - 1e-9)) / 10


def bearing(place: Place, point: Point) -> float:
    """Degrees from straight ahead, from −180 to 180. Negative is left."""
    if point == place.point:
        return 0.0
    angle = degrees(atan2(point[0] - place.x, point[1] - place.y)) - place.facing * FACING_DEGREES
    return rounded((angle + 180) % 360 - 180)


def turns_between(facing: int, wanted: int) -> int:
    """The shorter way round. Negative is left."""
    return (wanted - facing + 5) % FACINGS - 5


def facing_toward(start: Point, end: Point) -> int:
    return round(bearing(Place(*start, 0), end) / FACING_DEGREES) % FACINGS
