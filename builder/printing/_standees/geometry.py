"""Polygons in millimetres. y runs down the page, and a bearing is clockwise from straight up."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import cos, dist, radians, sin

INCH = 25.4

Point = tuple[float, float]
Polygon = Sequence[Point]


def towards(bearing: float, distance: float) -> Point:
    return distance * sin(radians(bearing)), -distance * cos(radians(bearing))


def placed(
    polygons: Iterable[Polygon], at: Point = (0, 0), turn: float = 0, scale: float = 1
) -> list[Polygon]:
    """Scaled and turned clockwise about the origin, then moved."""
    c, s = scale * cos(radians(turn)), scale * sin(radians(turn))
    return [[(at[0] + x * c - y * s, at[1] + x * s + y * c) for x, y in polygon] for polygon in polygons]


def box(left: float, top: float, width: float, height: float) -> Polygon:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def regular(sides: int, across: float) -> Polygon:
    """With a flat side at the top, and `across` between opposite flats."""
    return [towards((n + 0.5) * 360 / sides, across / 2 / cos(radians(180 / sides))) for n in range(sides)]


def arc(radius: float, start: int, end: int) -> list[Point]:
    step = 2 if end > start else -2
    return [towards(bearing, radius) for bearing in (*range(start, end, step), end)]


def spoke(bearing: float, inner: float, outer: float) -> Polygon:
    return towards(bearing, inner), towards(bearing, outer)


def segments(points: Iterable[Point]) -> list[Polygon]:
    """An open line, as the two-cornered polygons that a `Drawing` can stroke."""
    return list(pairwise(points))


def dashes(start: Point, end: Point) -> list[Polygon]:
    steps = 2 * round(dist(start, end) / 2.2) + 1
    (x, y), (far_x, far_y) = start, end
    points = [(x + (far_x - x) * n / steps, y + (far_y - y) * n / steps) for n in range(steps + 1)]
    return segments(points)[::2]


def spelled(polygons: str) -> list[Polygon]:
    """From `x,y x,y x,y | x,y ...`."""
    corners = ([corner.split(",") for corner in polygon.split()] for polygon in polygons.split("|"))
    return [[(float(x), float(y)) for x, y in polygon] for polygon in corners]
