"""A table and its terrain, as a file spells them."""

from typing import Annotated, Literal

import shapely
from pydantic import Field, PlainSerializer, field_validator

from builder.rules._personal import unwritten
from builder.rules.records import Label, Record
from games.tabletop._places import Point

SHORTEST_SIDE, LONGEST_SIDE = 12, 120
MOST_PIECES = 60
FEWEST_POINTS, MOST_POINTS = 3, 50
FARTHEST = 1_000_000

Kind = Literal["light", "heavy", "hill", "block"]
_AS_TYPED = PlainSerializer(lambda number: int(number) if number == int(number) else number)
_Side = Annotated[float, Field(strict=True, ge=SHORTEST_SIDE, le=LONGEST_SIDE), _AS_TYPED]
Figure = Annotated[float, Field(strict=True, ge=-FARTHEST, le=FARTHEST), _AS_TYPED]
"""Wide on purpose. Half a turn or a step backward can be read, and it is for a referee to refuse it."""


class Piece(Record):
    kind: Kind
    points: Annotated[
        tuple[tuple[Figure, Figure], ...], Field(min_length=FEWEST_POINTS, max_length=MOST_POINTS)
    ]

    @field_validator("points")
    @classmethod
    def _enclose_one_area(cls, points: tuple[Point, ...]) -> tuple[Point, ...]:
        if not shapely.MultiPoint(points).convex_hull.area:
            raise ValueError("all lie on one line, so they make no polygon")
        if not shapely.Polygon(points).is_valid:
            raise ValueError("make a polygon that crosses itself")
        return points


class Table(Record):
    name: Label = unwritten("")
    width: _Side = 48
    depth: _Side = 36
    terrain: Annotated[tuple[Piece, ...], Field(max_length=MOST_PIECES)] = ()
