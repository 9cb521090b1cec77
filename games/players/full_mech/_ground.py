"""The referee's `sight` for many places at once. It only ranks them: the referee has the last word."""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Lock
from typing import Any, get_args

import numpy as np
import shapely
from numpy.typing import NDArray

from builder.rules.full_mech.combat import COVER_MODIFIERS
from games.referees.full_mech._sight import NO_COVER_INCHES
from games.tabletop._places import AHEAD, FACINGS, TOLERANCE, Point
from games.tabletop._surface import Surface
from games.tabletop._terrain import Kind

Array = NDArray[Any]
POINTS_OF_COMPASS = 2 * FACINGS
"""An even one is exactly a facing, where arcs end. An odd one is all that lies between two facings."""
_HAIR = 1e-8
_SOUTHINGS = np.array([-north + hair for _, north in AHEAD[: FACINGS // 2 + 1] for hair in (-_HAIR, _HAIR)])


def lengths(offsets: Array) -> Array:
    east, north = offsets[..., 0], offsets[..., 1]
    inches: Array = np.sqrt(east * east + north * north)
    return inches


def compass(offsets: Array, inches: Array) -> Array:
    """By cosines, as an arc tangent need not be the same on every machine."""
    turned = np.searchsorted(_SOUTHINGS, -offsets[..., 1] / np.maximum(inches, TOLERANCE)) - 1
    return np.where(offsets[..., 0] < 0, -turned, turned) % POINTS_OF_COMPASS


def _lines(starts: Array, ends: Array) -> Array:
    coordinates = np.empty((*np.broadcast(starts, ends).shape[:-1], 2, 2))
    coordinates[..., 0, :], coordinates[..., 1, :] = starts, ends
    return np.asarray(shapely.linestrings(coordinates.reshape(-1, 2, 2)))


@dataclass(frozen=True)
class Views:
    """A row for each place here, and a column for each there."""

    inches: Array
    compass: Array
    seen: Array
    cover_there: Array
    """As a modifier, like the next three."""
    cover_here: Array
    higher_here: Array
    higher_there: Array


class Ground:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        # These are copies, so they may be prepared, and the lock lets one thread at a time use them.
        self._shapes = shapely.buffer(surface.shapes, 4 * TOLERANCE, join_style="mitre")
        self._blocks = shapely.union_all(self._shapes[[kind == "block" for kind in surface.kinds]])
        shapely.prepare([*self._shapes, self._blocks])
        self._lock = Lock()
        self._tree = shapely.STRtree(self._shapes)
        kinds = list(enumerate(surface.kinds))
        self._bits = {kind: sum(1 << n for n, each in kinds if each == kind) for kind in get_args(Kind)}
        self._size = np.array((surface.table.width, surface.table.depth))

    def _touched(self, shapes: Array) -> Array:
        """For each, a bit for each piece."""
        bits = np.zeros(len(shapes), np.int64)
        with self._lock:
            asked, pieces = self._tree.query(shapes).astype(np.int64)
            met = shapely.intersects(self._shapes[pieces], shapes[asked])
        np.add.at(bits, asked[met], 1 << pieces[met])
        return bits

    def stand_in(self, points: Array) -> dict[Kind, Array]:
        """For each kind of terrain, which of the points do."""
        under = self._touched(np.asarray(shapely.points(points)))
        return {kind: under & bits != 0 for kind, bits in self._bits.items()}

    def holds(self, points: Array) -> Array:
        return np.asarray(((points >= 0) & (points <= self._size)).all(axis=-1))

    def are_clear(self, starts: Array | Point, ends: Array | Sequence[Point]) -> Array:
        """Whether each line misses every block. The ends broadcast, and the answer is flat."""
        lines = _lines(np.asarray(starts), np.asarray(ends))
        with self._lock:
            return np.asarray(~shapely.intersects(self._blocks, lines))

    def views(self, here: Array, there: Array) -> Views:
        offsets = there - here[:, None]
        inches = lengths(offsets).round(9)
        ends = np.asarray(shapely.points(np.concatenate((here, there))))
        bits = self._touched(np.concatenate((_lines(here[:, None], there), ends)))
        touched, under = bits[: inches.size].reshape(inches.shape), bits[inches.size :]
        near, far = under[: len(here), None], under[len(here) :]
        between = touched & ~(near | far)
        hills, light, heavy = self._bits["hill"], self._bits["light"], self._bits["heavy"]
        apart = inches > NO_COVER_INCHES + TOLERANCE

        def cover(pieces: Array) -> Array:
            lesser = (pieces & light != 0) * COVER_MODIFIERS["light"]
            return np.asarray(np.where(pieces & heavy, COVER_MODIFIERS["heavy"], lesser) * apart)

        up_here, up_there = near & hills != 0, far & hills != 0
        return Views(
            inches=inches,
            compass=compass(offsets, inches),
            seen=(touched & self._bits["block"]) | (between & hills) == 0,
            cover_there=cover(between | far),
            cover_here=cover(between | near),
            higher_here=up_here & ~up_there,
            higher_there=up_there & ~up_here,
        )
