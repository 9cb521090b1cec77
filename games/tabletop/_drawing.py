"""A table as SVG, an inch to the unit. North is up, so a point is drawn at (x, depth − y)."""

from collections.abc import Iterable

import shapely
from shapely.geometry.base import BaseGeometry

from games.tabletop._places import FACING_DEGREES, Place, Point
from games.tabletop._terrain import Kind, Table

KIND_NAMES: dict[Kind, str] = {
    "hill": "Hill",
    "light": "Light cover",
    "heavy": "Heavy cover",
    "block": "Block",
}
"""In the order of drawing."""


def drawn_at(table: Table, point: Point) -> str:
    return f"{round(point[0], 2):g},{round(table.depth - point[1], 2):g}"


def points_of(table: Table, points: Iterable[Point]) -> str:
    """For a `polygon` or a `polyline`."""
    return " ".join(drawn_at(table, point) for point in points)


def outline_of(table: Table, area: BaseGeometry) -> str:
    """For a `path` with `fill-rule="evenodd"`."""
    rings = shapely.get_rings(shapely.get_parts(area))
    return "".join(f"M{points_of(table, ring.coords[:-1])}Z" for ring in rings)


def transform_of(table: Table, place: Place) -> str:
    """Puts there what is drawn about the origin, facing up."""
    return f"translate({drawn_at(table, place.point)}) rotate({place.facing * FACING_DEGREES})"


def ground(table: Table) -> str:
    """The cloth and the terrain. It holds no player's text, and `games/tabletop/ground.css` colours it."""
    pieces = (
        f'<polygon class="terrain {kind}" data-piece="{index}" points="{points_of(table, piece.points)}"/>'
        for kind in KIND_NAMES
        for index, piece in enumerate(table.terrain)
        if piece.kind == kind
    )
    cloth = f'<rect class="cloth" width="{table.width:g}" height="{table.depth:g}"/>'
    return f'<g class="ground">{cloth}{"".join(pieces)}</g>'
