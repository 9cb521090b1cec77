"""Hex geometry. Hexes have flat tops, and even columns sit half a hex lower.

A hex is named by its column and row, both from 1 at the top left: "0412".
"""

from functools import cache
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, StrictStr

Facing = Literal["N", "NE", "SE", "S", "SW", "NW"]
FACINGS: tuple[Facing, ...] = get_args(Facing)
FACING_NAMES = dict(
    zip(FACINGS, ("north", "north-east", "south-east", "south", "south-west", "north-west"), strict=True)
)
_STEPS = dict(
    zip(FACINGS, ((0, -1, 1), (1, -1, 0), (1, 0, -1), (0, 1, -1), (-1, 1, 0), (-1, 0, 1)), strict=True)
)


def well_formed(name: str) -> str:
    if not (len(name) == 4 and name.isascii() and name.isdigit()):
        raise ValueError('must be a hex: two digits of column and two of row, such as "0412"')
    return name


Hex = Annotated[StrictStr, AfterValidator(well_formed)]


def hex_at(column: int, row: int) -> str:
    return f"{column:02}{row:02}"


def place_of(name: str) -> tuple[int, int]:
    return int(name[:2]), int(name[2:])


@cache
def _cube(name: str) -> tuple[int, int, int]:
    column, row = place_of(name)
    slant = row - (column + 1) // 2
    return column, slant, -column - slant


def _offset(start: str, end: str) -> tuple[int, int, int]:
    (a, b, c), (x, y, z) = _cube(start), _cube(end)
    return x - a, y - b, z - c


@cache
def neighbour(name: str, facing: Facing) -> str:
    """Of a hex on a map; the answer may be off it."""
    (column, slant, _), (across, down, _) = _cube(name), _STEPS[facing]
    return hex_at(column + across, slant + down + (column + across + 1) // 2)


def distance(start: str, end: str) -> int:
    return max(map(abs, _offset(start, end)))


def _ahead(start: str, facing: Facing, end: str) -> int:
    (x, y, z), (a, b, c) = _offset(start, end), _STEPS[facing]
    return x * a + y * b + z * c


def in_arc(start: str, facing: Facing, end: str) -> bool:
    """Whether the line between centres leaves by one of the front three hexsides, their ends included."""
    return _ahead(start, facing, end) >= 0


def turned(facing: Facing, hexsides: int) -> Facing:
    """Clockwise."""
    return FACINGS[(FACINGS.index(facing) + hexsides) % 6]
