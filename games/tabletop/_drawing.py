"""A table as SVG, an inch to the unit. North is up, so a point is drawn at (x, depth − y)."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil

import shapely
from shapely.geometry.base import BaseGeometry

from games.tabletop._marks import marks, outline
from games.tabletop._places import FACING_DEGREES, Place, Point
from games.tabletop._terrain import Kind, Table

KIND_NAMES: dict[Kind, str] = {
    "hill": "Hill",
    "light": "Light cover",
    "heavy": "Heavy cover",
    "block": "Block",
}
"""In the order of drawing."""
GRID_INCHES = 6
# Of a piece and of its marks. These are for paper: any stylesheet overrides them.
_GREYS: dict[Kind, tuple[str, str]] = {
    "hill": ("#eee", "none"),
    "light": ("#fff", "#fff"),
    "heavy": ("#ccc", "#222"),
    "block": ("#999", "#555"),
}


def drawn_at(table: Table, point: Point) -> str:
    return f"{round(point[0], 2):g},{round(table.depth - point[1], 2):g}"


def points_of(table: Table, points: Iterable[Point]) -> str:
    """For a `polygon` or a `polyline`."""
    return " ".join(drawn_at(table, point) for point in points)


def _as_drawn(table: Table, area: BaseGeometry) -> BaseGeometry:
    return shapely.transform(area, lambda points: points * (1, -1) + (0, table.depth))


def outline_of(table: Table, area: BaseGeometry) -> str:
    """For a `path` with `fill-rule="evenodd"`."""
    return outline(_as_drawn(table, area))


def transform_of(table: Table, place: Place) -> str:
    """Puts there what is drawn about the origin, facing up."""
    return f"translate({drawn_at(table, place.point)}) rotate({place.facing * FACING_DEGREES})"


def shapes_on(table: Table) -> dict[int, BaseGeometry]:
    """What lies on the table of each piece, by its index. A file's piece may reach past the edge."""
    cloth = shapely.box(0, 0, table.width, table.depth)
    shapes = (shapely.Polygon(piece.points) for piece in table.terrain)
    cut = (shape if cloth.covers(shape) else (shape & cloth).buffer(0) for shape in shapes)
    return {index: shape for index, shape in enumerate(cut) if shape.area}


def _grid(table: Table, line: float) -> str:
    """From the south-west corner. The dashes of the second path are a tick at every inch."""
    width, depth = table.width, table.depth
    lines = "".join(
        [f"M{x},{depth:g}V0" for x in range(GRID_INCHES, ceil(width), GRID_INCHES)]
        + [f"M0,{depth - y:g}H{width:g}" for y in range(GRID_INCHES, ceil(depth), GRID_INCHES)]
    )
    return (
        f'<g class="scale" stroke="#aaa"><path d="{lines}" stroke-width="{line / 3:.2g}"/>'
        f'<path class="ticks" d="{lines}" stroke-width=".22" stroke-dasharray=".02 .96 .02 0"/></g>'
    )


def _piece(table: Table, index: int, shape: BaseGeometry, line: float) -> str:
    kind, drawn = table.terrain[index].kind, _as_drawn(table, shape)
    fill, marks_fill = _GREYS[kind]
    return (
        f'<g class="terrain {kind}" data-piece="{index}">'
        f'<path class="edge" fill="{fill}" fill-opacity=".75" d="{outline(drawn)}"/>'
        f'<path class="marks" fill="{marks_fill}" stroke-width="{line / 2:.2g}" d="{marks(kind, drawn)}"/>'
        "</g>"
    )


@lru_cache(maxsize=64)
def ground(table: Table) -> str:
    """The cloth and the terrain, in greys that `games/tabletop/ground.css` colours.

    It holds no player's text, and no id, so a page may have any number.
    """
    shapes, line = shapes_on(table), max(table.width, table.depth) / 480
    pieces = (
        _piece(table, index, shape, line)
        for kind in KIND_NAMES
        for index, shape in shapes.items()
        if table.terrain[index].kind == kind
    )
    cloth = f'<rect class="cloth" width="{table.width:g}" height="{table.depth:g}" fill="#fff"/>'
    return (
        f'<g class="ground" stroke="#000" stroke-width="{line:.2g}" stroke-linejoin="round">'
        f"{cloth}{_grid(table, line)}{''.join(pieces)}</g>"
    )
