"""The best way to share tons and points among shelves, each of which has one price a ton.

Mass alone is an ordinary knapsack. Points are brought into it by a toll on each (a Lagrange multiplier): with
the toll on the whole budget paid back, the best tolled score is a ceiling on every affordable choice. The
search takes part-made choices in the order of their ceilings, so the first that it finishes is the best.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from heapq import heappop, heappush
from math import gcd
from typing import NamedTuple

from builder._pacing import paced

MOST_TOLLS = 12
MOST_STEPS = 150_000
"""The tables for the tolls count towards it, since they may take as long as the search."""
_CELLS_A_STEP = 150

Steps = list[tuple[int, int]]
"""Tons and a score, both rising from (0, 0)."""


class TooManyChoices(Exception):
    """The steps allowed were not enough to tell the best choice from those that come close."""


class Shelf(NamedTuple):
    price: int
    steps: Steps


def rising(steps: Iterator[tuple[int, int]]) -> Steps:
    """Those that score more than any lighter one."""
    kept = [(0, 0)]
    for step in steps:
        if step[1] > kept[-1][1]:
            kept.append(step)
    return kept


class Packing:
    """The ordinary knapsack: one step from each list."""

    def __init__(self, lists: Sequence[Steps], tons: int) -> None:
        self.lists = lists
        self.best = [[0] * (tons + 1)]
        """`best[n][t]` is the most that the first n lists score within t tons."""
        for steps in paced(lists):
            without, best = self.best[-1], self.best[-1].copy()
            for mass, score in steps[1:]:
                pairs = zip(best[mass:], without, strict=False)
                best[mass:] = [old if old >= rest + score else rest + score for old, rest in pairs]
            self.best.append(best)

    @property
    def steps(self) -> Steps:
        return rising(enumerate(self.best[-1]))

    def shares(self, tons: int) -> list[int]:
        """What each list takes of so many tons. Among equals, earlier lists take more."""
        shares = []
        for n in reversed(range(len(self.lists))):
            wanted, without = self.best[n + 1][tons], self.best[n]
            shares.append(
                next(mass for mass, score in self.lists[n] if without[tons - mass] + score == wanted)
            )
            tons -= shares[-1]
        return shares[::-1]


class _Tolled:
    """The best choice by mass alone, when each point spent takes `toll` from the score."""

    def __init__(self, shelves: Sequence[Shelf], tons: int, toll: int) -> None:
        lists = [rising((t, score - toll * price * t) for t, score in steps) for price, steps in shelves]
        self.toll, self.packing = toll, Packing(lists, tons)
        self.shares = self.packing.shares(tons)
        self.points = sum(shelf.price * share for shelf, share in zip(shelves, self.shares, strict=True))
        self.score = self.packing.best[-1][tons] + toll * self.points

    def ceiling(self, points: int) -> int:
        return self.score + self.toll * (points - self.points)


def _tolls(shelves: Sequence[Shelf], tons: int, points: int, free: _Tolled) -> list[_Tolled]:
    """Closes in on the toll with the lowest ceiling, which comes first. Any toll keeps the search exact."""
    tried = [free]
    dear, cheap = (free.score, free.points), (0, 0)
    while len(tried) < MOST_TOLLS and dear[1] > cheap[1]:
        toll = max(0, (dear[0] - cheap[0]) // (dear[1] - cheap[1]))
        if any(toll == each.toll for each in tried):
            break
        tried.append(found := _Tolled(shelves, tons, toll))
        if found.points > points:
            dear = found.score, found.points
        else:
            cheap = found.score, found.points
    return sorted(tried, key=lambda each: each.ceiling(points))


class _Choice(NamedTuple):
    """Made for all but the first `shelves`, with what is left for those."""

    shelves: int
    tons: int
    points: int
    score: int
    shares: tuple[int, ...]


def _search(shelves: Sequence[Shelf], start: _Choice, tolls: Sequence[_Tolled], most_steps: int) -> list[int]:
    toll, best = tolls[0].toll, tolls[0].packing.best
    ceilings = [(each.toll, each.packing.best) for each in tolls]

    @cache
    def ranked(n: int, tons: int) -> list[tuple[int, int, int]]:
        """Each step of a shelf that fits, by how far it lowers the ceiling."""
        price, steps = shelves[n]
        top, rest = best[n + 1][tons], best[n]
        return sorted((top - rest[tons - t] - s + toll * price * t, t, s) for t, s in steps if t <= tons)

    # A choice waits with the rank of the next step to try from it. Of equals, the most nearly made wins.
    queue = [(-tolls[0].ceiling(start.points), start.shelves, 0, start)]
    seen: dict[tuple[int, int], list[tuple[int, int]]] = defaultdict(list)
    cells = sum(start.tons - t for each in tolls for steps in each.packing.lists for t, _ in steps)
    for _ in paced(range(most_steps - cells // _CELLS_A_STEP)):
        key, _, rank, (left, tons, points, score, shares) = entry = heappop(queue)
        if not left:
            return list(shares)
        n, steps = left - 1, ranked(left - 1, tons)
        if rank + 1 < len(steps):
            ceiling = score + toll * points + best[left][tons] - steps[rank + 1][0]
            heappush(queue, (max(key, -ceiling), left, rank + 1, entry[3]))
        _, mass, gain = steps[rank]
        tons, points, score = tons - mass, points - mass * shelves[n].price, score + gain
        if points < 0:
            continue
        # Shelves are in order of price, so more points than this cannot be spent.
        points = min(points, tons * shelves[n - 1].price if n else 0)
        rivals = seen[n, points]
        if not any(spare >= tons and scored >= score for spare, scored in rivals):
            rivals.append((tons, score))
            ceiling = score + min([each * points + table[n][tons] for each, table in ceilings])
            heappush(queue, (max(key, -ceiling), n, 0, _Choice(n, tons, points, score, (mass, *shares))))
    raise TooManyChoices


def best_shares(shelves: Sequence[Shelf], tons: int, points: int, most_steps: int | None = None) -> list[int]:
    """The tons to take from each shelf, the cheapest of which is first."""
    free = _Tolled(shelves, tons, 0)
    if free.points <= points:
        return free.shares
    # Points that no choice can spend would lift every ceiling alike, and leave nothing to rule out.
    points -= points % gcd(*(price * t for price, steps in shelves for t, _ in steps))
    return _search(
        shelves,
        _Choice(len(shelves), tons, points, 0, ()),
        _tolls(shelves, tons, points, free),
        most_steps or MOST_STEPS,
    )
