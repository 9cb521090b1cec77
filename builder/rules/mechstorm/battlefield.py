"""A legal table layout from a size and a seed.

Links, prints and matches name a layout by those alone, so what they give must never change. That is
why chance comes from SHA-256 and not from `random`, and why all arithmetic is on whole inches.
"""

import hashlib
import itertools
import math
import secrets
import string
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, TypeVar

from builder.rules.records import Record, whole

T = TypeVar("T")
Point = tuple[int, int]

FOOT = 12
MOST_FEET = 12
MOST_SEED = 999_999
# The rule is 9". One more between centres keeps 1" markers legal from edge to edge.
CENTRES_APART = 10
_SHAKES = 24
_TERRAIN = (
    ("woods", ((6, 4), (5, 4), (4, 4))),
    ("hill", ((6, 4), (5, 3))),
    ("ruins", ((4, 4), (5, 3), (4, 3))),
    ("building", ((3, 3), (4, 3), (4, 2))),
    ("rocks", ((3, 3), (4, 2))),
    ("crater", ((4, 4), (3, 3))),
)


class Battlefield(Record):
    """Width runs west to east and depth north to south, both in feet."""

    width: Annotated[int, whole(1, MOST_FEET)] = 4
    depth: Annotated[int, whole(1, MOST_FEET)] = 3
    seed: Annotated[int, whole(0, MOST_SEED)]

    @property
    def squares(self) -> tuple["Square", ...]:
        """Row by row from the north-west corner."""
        return _lay_out(self.width, self.depth, self.seed)

    @property
    def closest_objectives(self) -> float | None:
        pairs = itertools.combinations((square.objective for square in self.squares), 2)
        return min((math.dist(*pair) for pair in pairs), default=None)


def new_seed() -> int:
    return secrets.randbelow(MOST_SEED + 1)


@dataclass(frozen=True)
class Terrain:
    kind: str
    centre: Point
    width: int
    depth: int


@dataclass(frozen=True)
class Square:
    """Points are in inches from the table's west and north edges."""

    column: int
    row: int
    objective: Point
    terrain: Terrain

    @property
    def name(self) -> str:
        return square_name(self.column, self.row)


def square_name(column: int, row: int) -> str:
    """A letter for the column and a number for the row. The hyphen tells it from a unit's id."""
    return f"{string.ascii_uppercase[column]}-{row + 1}"


class _Chance:
    def __init__(self, key: str) -> None:
        self.key = key
        self.draws = itertools.count()

    def pick(self, choices: Sequence[T]) -> T:
        digest = hashlib.sha256(f"{self.key}/{next(self.draws)}".encode()).digest()
        return choices[int.from_bytes(digest[:8], "big") % len(choices)]


def _objectives(cells: list[Point], chance: _Chance) -> dict[Point, Point]:
    """Starts from the squares' centres, which are legal, and keeps only moves that stay legal."""
    placed = {(column, row): (column * FOOT + 6, row * FOOT + 6) for column, row in cells}
    for _, (column, row) in itertools.product(range(_SHAKES), cells):
        x, y = column * FOOT + chance.pick(range(2, 11)), row * FOOT + chance.pick(range(2, 11))
        around = itertools.product((column - 1, column, column + 1), (row - 1, row, row + 1))
        others = (placed[cell] for cell in around if cell in placed and cell != (column, row))
        if all((x - a) ** 2 + (y - b) ** 2 >= CENTRES_APART**2 for a, b in others):
            placed[column, row] = (x, y)
    return placed


def _terrain(cell: Point, objective: Point, unlike: set[str], chance: _Chance) -> Terrain:
    """Wholly inside its square, and at least 1" from the objective."""
    kind, sizes = chance.pick([entry for entry in _TERRAIN if entry[0] not in unlike])
    long, short = chance.pick(sizes)
    places = [
        Terrain(kind, (cell[0] * FOOT + x, cell[1] * FOOT + y), width, depth)
        for width, depth in ((long, short), (short, long))
        for x in range(width // 2 + 1, FOOT - width // 2)
        for y in range(depth // 2 + 1, FOOT - depth // 2)
        if 2 * abs(cell[0] * FOOT + x - objective[0]) >= width + 2
        or 2 * abs(cell[1] * FOOT + y - objective[1]) >= depth + 2
    ]
    return chance.pick(places)


@lru_cache(maxsize=128)
def _lay_out(width: int, depth: int, seed: int) -> tuple[Square, ...]:
    chance = _Chance(f"mechstorm/{width}x{depth}/{seed}")
    cells = [(column, row) for row in range(depth) for column in range(width)]
    objectives = _objectives(cells, chance)
    terrain: dict[Point, Terrain] = {}
    for column, row in cells:
        beside = {terrain[cell].kind for cell in ((column - 1, row), (column, row - 1)) if cell in terrain}
        terrain[column, row] = _terrain((column, row), objectives[column, row], beside, chance)
    return tuple(Square(*cell, objectives[cell], terrain[cell]) for cell in cells)
