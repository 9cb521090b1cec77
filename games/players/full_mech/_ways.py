"""The shortest way round blocks, however many turns it takes: from corner to corner."""

from collections.abc import Sequence
from functools import cached_property
from heapq import heapify, heappop, heappush

import numpy as np
import shapely

from games.players.full_mech._ground import Array, Ground, lengths
from games.tabletop._places import Point

# With its mitres, still less than half of the narrowest passage that the referee counts as one.
_CLEARANCE, _MITRE, _SMOOTHING = 0.15, 1.5, 0.02
_MOST_LINKS = 24_000
_MOST_LINKS_TO_GOALS = 7_000
_AT_A_CORNER = 0.02


def _cross(first: Array, second: Array) -> Array:
    return np.asarray(first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0])


def _graze(lines: Array, back: Array, on: Array) -> Array:
    """Whether each line through a corner leaves both of the corner's edges on one side."""
    return _cross(lines, back) * _cross(lines, on) >= 0


def _spread(ranked: Array, most: int) -> Array:
    """The first few, and a sample of the rest."""
    if len(ranked) <= most:
        return ranked
    first, rest = ranked[: most // 2], ranked[most // 2 :]
    return np.concatenate((first, rest[:: -(-len(rest) // len(first))]))


class Ways:
    def __init__(self, ground: Ground) -> None:
        self._ground = ground

    @cached_property
    def _stretches(self) -> Array:
        """Of open ground. No way leads from one to another."""
        surface = self._ground.surface
        blocks = surface.blocks.simplify(_SMOOTHING)
        grown = blocks.buffer(_CLEARANCE, join_style="mitre", mitre_limit=_MITRE)
        ground = surface.outline.buffer(-_SMOOTHING, join_style="mitre") - grown
        return np.asarray(shapely.get_parts(shapely.orient_polygons(ground.normalize())))

    def stretches_of(self, points: Array) -> list[int]:
        if len(self._stretches) < 2:
            return [0] * len(points)
        gaps = shapely.distance(np.asarray(shapely.points(points))[:, None], self._stretches)
        return list(gaps.round(6).argmin(axis=1).tolist())

    @cached_property
    def _rings(self) -> list[Array]:
        """Each has the open ground on its left."""
        return [shapely.get_coordinates(ring)[:-1].round(3) for ring in shapely.get_rings(self._stretches)]

    @cached_property
    def _corners(self) -> Array:
        return np.concatenate([np.empty((0, 2)), *self._rings])

    def _pairs(self) -> Array:
        """Neighbours along an edge, and the corners between which a taut string could run."""
        corners, ends = self._corners, np.cumsum([len(ring) for ring in self._rings])
        rings = np.split(np.arange(len(corners)), ends[:-1])
        before, after = (np.concatenate([np.roll(ring, by) for ring in rings]) for by in (1, -1))
        back, on = corners[before] - corners, corners[after] - corners
        jutting = np.flatnonzero(_cross(back, on) > 0)
        at, back, on = corners[jutting], back[jutting], on[jutting]
        pairs = [np.column_stack((np.arange(len(corners)), after))]
        for row, corner in enumerate(jutting):
            later = slice(row + 1, None)
            offsets = at[later] - at[row]
            taut = _graze(offsets, back[row], on[row]) & _graze(offsets, back[later], on[later])
            ranked = jutting[later][taut][lengths(offsets[taut]).argsort(kind="stable")]
            kept = _spread(ranked, max(4, _MOST_LINKS // len(jutting)))
            pairs.append(np.column_stack((np.full(len(kept), corner), kept)))
        return np.concatenate(pairs)

    @cached_property
    def _links(self) -> list[list[tuple[int, float]]]:
        corners, pairs = self._corners, self._pairs()
        pairs = pairs[self._ground.are_clear(corners[pairs[:, 0]], corners[pairs[:, 1]])]
        inches = lengths(corners[pairs[:, 0]] - corners[pairs[:, 1]])
        links: list[list[tuple[int, float]]] = [[] for _ in corners]
        for (first, second), far in zip(pairs.tolist(), inches.tolist(), strict=True):
            links[first].append((second, far))
            links[second].append((first, far))
        return links

    def _in_the_open(self, starts: Array, ends: Array) -> Array:
        """The inches from each to each, which are infinite through a block."""
        inches = lengths(ends - starts[:, None])
        return np.where(self._ground.are_clear(starts[:, None], ends).reshape(inches.shape), inches, np.inf)

    def to_nearest(self, start: Point, goals: Array) -> tuple[int, list[Point]] | None:
        """Which goal is nearest on foot, and the points on the way, of which it is the last."""
        here = np.array([start])
        goal = int(lengths(goals - here).round(6).argmin())
        x, y = goals[goal].tolist()
        if not self._ground.surface.touched(start, (x, y), "block"):
            return goal, [(x, y)]
        direct = self._in_the_open(here, goals)[0].round(6)
        goal = int(direct.argmin())
        turning: Sequence[int] = ()
        if len(self._corners) and (found := self._round_blocks(here, goals, direct[goal])):
            goal, turning = found
        elif direct[goal] == np.inf:
            return None
        return goal, [(x, y) for x, y in (*self._corners[list(turning)].tolist(), goals[goal].tolist())]

    def _round_blocks(self, here: Array, goals: Array, shortest: float) -> tuple[int, list[int]] | None:
        # Which goals are left out must not depend on where the mech is, or it could walk to and fro.
        goals = goals[: max(1, _MOST_LINKS_TO_GOALS // len(self._corners))]
        inches = self._in_the_open(np.concatenate((here, goals)), self._corners)
        first, last = inches[0].tolist(), inches[1:].min(axis=0).tolist()
        waiting = [(far, corner, -1) for corner, far in enumerate(first) if _AT_A_CORNER < far < shortest]
        heapify(waiting)
        came_from: dict[int, int] = {}
        end = -1
        while waiting and waiting[0][0] < shortest:
            far, corner, previous = heappop(waiting)
            if corner in came_from:
                continue
            came_from[corner] = previous
            if far + last[corner] < shortest:
                shortest, end = far + last[corner], corner
            for onward, further in self._links[corner]:
                if onward not in came_from:
                    heappush(waiting, (far + further, onward, corner))
        if end < 0:
            return None
        turning = [end]
        while came_from[turning[-1]] >= 0:
            turning.append(came_from[turning[-1]])
        return int(inches[1:, end].argmin()), turning[::-1]
