"""The marks that tell terrain apart without colour, as SVG paths. Shapes come as drawn, with y downward."""

from collections.abc import Iterable
from math import ceil, sqrt

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from games.tabletop._places import distance
from games.tabletop._terrain import Kind

_MOST_ROWS = 9
"""Of trees, each way. A larger wood has them further apart, so that the markup stays small."""
_ROUND_TREE = "m0 .5v-.3a.35.35 0 1 0-.01 0"
_FIR = "m0 .5v-.2h-.36l.36-.85.36.85h-.36"


def _pairs(points: Iterable[Iterable[float]]) -> str:
    return " ".join(",".join(f"{round(figure, 2):g}" for figure in point) for point in points)


def outline(area: BaseGeometry) -> str:
    rings = shapely.get_rings(shapely.get_parts(area))
    return "".join(f"M{_pairs(ring.coords[:-1])}Z" for ring in rings)


def _inset(shape: BaseGeometry, share: float) -> str:
    """A line inside the edge, about `share` of the way to the middle."""
    return outline(shape.buffer(-share * 2 * shape.area / shape.length, quad_segs=2).simplify(0.04))


def _trees(shape: BaseGeometry, tree: str, spacing: float) -> str:
    inner = shape.buffer(-0.45, quad_segs=2)
    if inner.is_empty:
        return ""
    left, top, right, bottom = inner.bounds
    spacing = max(spacing, sqrt((right - left) * (bottom - top)) / _MOST_ROWS)
    across, down = (min(2 * _MOST_ROWS, ceil(side / spacing)) for side in (right - left, bottom - top))
    # Staggered and shaken, from the middle, so that a wood that is moved keeps its trees.
    middle = inner.centroid
    spots = np.array(
        [
            (
                middle.x + (column + row % 2 / 2 + (row * 3 + column * 2) % 5 / 20 - 0.1) * spacing,
                middle.y + (row + (row + column * 3) % 4 / 14 - 0.1) * spacing * 0.85,
            )
            for row in range(-down, down + 1)
            for column in range(-across, across + 1)
        ]
    )
    inside = spots[shapely.intersects_xy(inner, spots)].round(1).tolist()
    return "".join(f"M{_pairs([spot])}{tree}" for spot in inside or inner.representative_point().coords)


def _roof(shape: BaseGeometry) -> str:
    """Hipped on a rectangle, with two slopes in shade. Any other shape has a flat one, with a parapet."""
    corners = shapely.get_coordinates(shape)[:-1]
    if len(corners) != 4 or shape.area < 0.9 * shapely.oriented_envelope(shape).area:
        return _inset(shape, 0.25)
    if distance(corners[0], corners[1]) < distance(corners[1], corners[2]):
        corners = np.roll(corners, 1, axis=0)
    # The lower of the long sides is the one in shade.
    a, b, c, d = corners if corners[:2, 1].sum() > corners[2:, 1].sum() else np.roll(corners, 2, axis=0)
    hip = (b - a) * min(0.5, 0.45 * distance(a, d) / distance(a, b))
    start, end = (a + d) / 2 + hip, (b + c) / 2 - hip
    return "".join(f"M{_pairs(line)}" for line in ((a, start, end, b), (d, start), (c, end)))


def marks(kind: Kind, shape: BaseGeometry) -> str:
    match kind:
        case "hill":
            return _inset(shape, 0.27) + _inset(shape, 0.56)
        case "light":
            return _trees(shape, _ROUND_TREE, 1.8)
        case "heavy":
            return _trees(shape, _FIR, 1.0)
        case "block":
            return _roof(shape)
