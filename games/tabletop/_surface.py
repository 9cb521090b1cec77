"""What stands at a point of a table, and what a line touches."""

from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from games.tabletop._places import TOLERANCE, Point
from games.tabletop._terrain import Kind, Table


class Surface:
    """Pieces are known by their index in `table.terrain`. An edge is part of its piece.

    Threads share it, so its shapes are never prepared: GEOS builds a prepared shape's index on first use,
    with no lock.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        self.kinds: tuple[Kind, ...] = tuple(piece.kind for piece in table.terrain)
        self.shapes = np.array([shapely.Polygon(piece.points) for piece in table.terrain], dtype=object)
        self._bounds = [shape.bounds for shape in self.shapes]

    def holds(self, point: Point) -> bool:
        x, y = point
        width, depth = self.table.width, self.table.depth
        return -TOLERANCE <= x <= width + TOLERANCE and -TOLERANCE <= y <= depth + TOLERANCE

    def touched(self, start: Point, end: Point, kind: Kind | None = None) -> list[int]:
        west, east = min(start[0], end[0]) - TOLERANCE, max(start[0], end[0]) + TOLERANCE
        south, north = min(start[1], end[1]) - TOLERANCE, max(start[1], end[1]) + TOLERANCE
        near = [
            index
            for index, (left, bottom, right, top) in enumerate(self._bounds)
            if left <= east and west <= right and bottom <= north and south <= top
            if kind in (None, self.kinds[index])
        ]
        if not near:
            return []
        line = shapely.points(start) if start == end else shapely.linestrings((start, end))
        gaps = shapely.distance(self.shapes[near], line).tolist()
        return [index for index, gap in zip(near, gaps, strict=True) if gap <= TOLERANCE]

    def under(self, point: Point, kind: Kind | None = None) -> list[int]:
        return self.touched(point, point, kind)

    def is_clear(self, start: Point, end: Point) -> bool:
        """Whether a step from a point on the table stays on it, and touches no block."""
        return self.holds(end) and not self.touched(start, end, "block")

    @cached_property
    def outline(self) -> shapely.Polygon:
        return shapely.box(0, 0, self.table.width, self.table.depth)

    @cached_property
    def blocks(self) -> BaseGeometry:
        return shapely.union_all(
            self.shapes[[index for index, kind in enumerate(self.kinds) if kind == "block"]]
        )
