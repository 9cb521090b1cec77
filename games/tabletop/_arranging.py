"""Terrain as a player has moved it. Only the moves are kept, so a whole table fits in an address."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil, floor
from typing import NamedTuple

import shapely

from games.tabletop._generated import with_twin
from games.tabletop._places import AHEAD, FACINGS, Point, distance, rounded
from games.tabletop._shapes import building, patch
from games.tabletop._terrain import LONGEST_SIDE, MOST_PIECES, Kind, Piece, Table

NEW_KINDS: tuple[Kind, ...] = ("hill", "light", "heavy", "block")
_NEW_SIZES = {"hill": (8, 6), "light": (6, 5), "heavy": (5, 4), "block": (4, 2.6)}
SMALLEST, USUAL, LARGEST = 4, 10, 30
_SPELLED = re.compile(r"(\d{1,2})(?:\.(-?\d{1,4})\.(-?\d{1,4})\.(\d{1,2})\.(\d{1,2}))?", re.ASCII)


class CannotArrange(ValueError):
    """Its message is for the player."""


class Laid(NamedTuple):
    """One of `Arrangement.sources`, and what has been done to it. Distances and size are in tenths."""

    source: int
    east: int = 0
    north: int = 0
    turn: int = 0
    size: int = USUAL

    def __str__(self) -> str:
        return str(self.source) if self == Laid(self.source) else ".".join(map(str, self))


def _moved(piece: Piece, laid: Laid) -> Piece:
    if laid == Laid(laid.source):
        return piece
    middle, (sine, cosine) = centre_of(piece), AHEAD[laid.turn]
    spokes = (
        ((x - middle[0]) * laid.size / USUAL, (y - middle[1]) * laid.size / USUAL) for x, y in piece.points
    )
    east, north = middle[0] + laid.east / 10, middle[1] + laid.north / 10
    points = ((east + x * cosine + y * sine, north + y * cosine - x * sine) for x, y in spokes)
    return Piece(kind=piece.kind, points=tuple((round(x, 3), round(y, 3)) for x, y in points))


def centre_of(piece: Piece) -> Point:
    middle = shapely.Polygon(piece.points).centroid
    return middle.x, middle.y


def _onto(low: float, high: float, side: float) -> int:
    """The tenths that bring a stretch within a side, or to its middle if it is too long."""
    if high - low > side:
        return round((side - low - high) * 5)
    return max(0, ceil(rounded(-low * 10))) + min(0, floor(rounded((side - high) * 10)))


@dataclass(frozen=True)
class Arrangement:
    base: Table
    """It is the same from both ends."""
    laid: tuple[Laid, ...]

    @classmethod
    def read(cls, base: Table, text: str | None = None) -> "Arrangement":
        """From its `str`. With no text, nothing has been moved."""
        if text is None:
            return cls(base, tuple(Laid(len(NEW_KINDS) + index) for index in range(len(base.terrain))))
        found = [_SPELLED.fullmatch(part) for part in text.split("_") if text]
        laid = tuple(Laid(*(int(figure) for figure in each.groups() if figure)) for each in found if each)
        if len(laid) < len(found) or not all(
            each.source < len(NEW_KINDS) + len(base.terrain)
            and max(abs(each.east), abs(each.north)) <= LONGEST_SIDE * 10
            and each.turn < FACINGS
            and SMALLEST <= each.size <= LARGEST
            for each in laid
        ):
            raise CannotArrange("The list of its terrain is cut short or mistyped.")
        return cls(base, ())._with(laid)

    def __str__(self) -> str:
        return "_".join(map(str, self.laid))

    @cached_property
    def sources(self) -> tuple[Piece, ...]:
        """A new piece of each kind, in the middle of the table, and then the base's own."""
        middle = self.base.width / 2, self.base.depth / 2
        new = (
            building(middle, *_NEW_SIZES[kind]) if kind == "block" else patch(kind, middle, *_NEW_SIZES[kind])
            for kind in NEW_KINDS
        )
        return (*new, *self.base.terrain)

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        return tuple(_moved(self.sources[each.source], each) for each in self.laid)

    @property
    def is_untouched(self) -> bool:
        return self == Arrangement.read(self.base)

    @cached_property
    def _twin_sources(self) -> list[int]:
        index_of = {(each.kind, frozenset(each.points)): index for index, each in enumerate(self.sources)}
        twins = (with_twin(each, self.base.width, self.base.depth)[1] for each in self.sources)
        return [index_of[twin.kind, frozenset(twin.points)] for twin in twins]

    def _opposite(self, laid: Laid) -> Laid:
        return laid._replace(source=self._twin_sources[laid.source], east=-laid.east, north=-laid.north)

    def twin_of(self, index: int) -> int | None:
        """The piece that answers this one from the other end. One in the middle is its own."""
        opposite = self._opposite(self.laid[index])
        if opposite == self.laid[index]:
            return index
        return self.laid.index(opposite) if opposite in self.laid else None

    @property
    def ends_are_alike(self) -> bool:
        return sorted(self.laid) == sorted(map(self._opposite, self.laid))

    def _with(self, laid: tuple[Laid, ...]) -> "Arrangement":
        if len(laid) > MOST_PIECES:
            raise CannotArrange(
                f"A table holds at most {MOST_PIECES} pieces, and that would make {len(laid)}."
            )
        return replace(self, laid=laid)

    def _on_the_table(self, laid: Laid) -> Laid:
        west, south, east, north = shapely.Polygon(_moved(self.sources[laid.source], laid).points).bounds
        return laid._replace(
            east=laid.east + _onto(west, east, self.base.width),
            north=laid.north + _onto(south, north, self.base.depth),
        )

    def changed(
        self, index: int, twins: bool, east: int = 0, north: int = 0, turn: int = 0, size: int = 0
    ) -> "Arrangement":
        """Each figure is added to the piece's own. It stops at the table's edge."""
        old, laid = self.laid[index], list(self.laid)
        size = min(max(old.size + size, SMALLEST), LARGEST)
        new = Laid(old.source, old.east + east, old.north + north, (old.turn + turn) % FACINGS, size)
        laid[index] = new = self._on_the_table(new)
        twin = self.twin_of(index) if twins else None
        if twin == index and new != self._opposite(new):
            laid.append(self._opposite(new))
        elif twin is not None:
            laid[twin] = self._opposite(new)
        return self._with(tuple(laid))

    def without(self, index: int, twins: bool) -> "Arrangement":
        gone = (index, self.twin_of(index) if twins else None)
        return self._with(tuple(each for place, each in enumerate(self.laid) if place not in gone))

    def with_new(self, kind: Kind, twins: bool) -> "Arrangement":
        """It goes last, where the southern half has most room. Its twin follows it."""
        width, depth = self.base.width, self.base.depth
        taken = [centre_of(piece) for piece in self.pieces]

        def room(spot: Point) -> float:
            x, y = width / 2 + spot[0], depth / 2 + spot[1]
            return min(2 * distance(spot, (0, 0)), *(distance((x, y), each) for each in taken), depth / 3)

        spots = [(width * across / 10, -depth * down / 12) for down in (2, 1, 3) for across in range(-4, 5)]
        east, north = max(spots, key=room)
        new = self._on_the_table(Laid(NEW_KINDS.index(kind), round(east * 10), round(north * 10)))
        return self._with((*self.laid, new, self._opposite(new)) if twins else (*self.laid, new))
