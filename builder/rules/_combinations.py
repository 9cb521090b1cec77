"""Ways to spend the points that an army has left."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate, cycle, islice
from typing import Generic, TypeVar

from builder._pacing import give_way, paced

KeyT = TypeVar("KeyT", bound=Hashable)

HANDFUL = 5
EXACT_POINTS = 20_000
"""Up to so many, no combination is closer than the first. Those beyond go on the dearest unit."""


@dataclass(frozen=True)
class Combination(Generic[KeyT]):
    counts: tuple[tuple[KeyT, int], ...]
    """How many of each, dearest first."""
    points: int


def _set_bits(number: int) -> Iterator[int]:
    while number:
        yield (bit := number.bit_length() - 1)
        number ^= 1 << bit


def _fewest_units(prices: set[int], budget: int, room: int) -> dict[int, int]:
    """For each total that `room` units can make, the fewest that make it.

    Sets of totals are the bits of a number, so each total costs one shift however many prices there are.
    """
    steps, unseen = sum(1 << price for price in prices), (1 << budget + 1) - 2
    fewest, newest = {0: 0}, [0]
    for units in range(1, room + 1):
        reached = 0
        for total in paced(newest):
            reached |= steps << total
        newest = list(_set_bits(reached & unseen))
        unseen &= ~reached
        fewest.update(dict.fromkeys(newest, units))
    return fewest


def _closest(prices: Mapping[KeyT, int], budget: int, room: int) -> Iterator[list[KeyT]]:
    """Each is the closest there is with a unit that no earlier one has, and so the gaps never shrink."""
    alike: dict[int, list[KeyT]] = {}
    for key, price in prices.items():
        alike.setdefault(price, []).append(key)
    next_at = {price: cycle(keys) for price, keys in alike.items()}
    fewest = _fewest_units(set(alike), budget, room - 1)
    best_within = list(accumulate((total if total in fewest else 0 for total in range(budget + 1)), max))
    unused, used_prices, used_sizes = dict(prices), Counter[int](), Counter[int]()

    def rank(key: KeyT) -> tuple[int, ...]:
        rest = best_within[budget - prices[key]]
        return -prices[key] - rest, used_sizes[fewest[rest]], fewest[rest], used_prices[prices[key]]

    while unused:
        keys = [min(unused, key=rank)]
        rest = best_within[budget - prices[keys[0]]]
        used_sizes[fewest[rest]] += 1
        used_prices[prices[keys[0]]] += 1
        # One unit more than the fewest leaves a choice, so that the same design is not in every combination.
        most = min(room, fewest[rest] + 2)
        while rest:
            give_way()
            steps = {
                price: (used_prices[price], units)
                for price in alike
                if len(keys) + (units := fewest.get(rest - price, most)) < most
            }
            price = min(steps, key=steps.__getitem__)
            used_prices[price] += 1
            keys.append(next(next_at[price]))
            rest -= price
        for key in keys:
            unused.pop(key, None)
        yield keys


def combinations(prices: Mapping[KeyT, int], budget: int, room: int) -> list[Combination[KeyT]]:
    """A varied handful of at most `room` units, repeats allowed, that fit the budget. The closest come first.

    Among equals, what is earlier in `prices` is preferred. What costs nothing fills nothing, and is left out.
    """
    prices = {key: price for key, price in prices.items() if 0 < price <= budget}
    if not prices or room < 1:
        return []
    dearest = max(prices, key=prices.__getitem__)
    bulk = [dearest] * min(room - 1, max(0, -((EXACT_POINTS - budget) // prices[dearest])))
    rest = min(budget - len(bulk) * prices[dearest], EXACT_POINTS)
    found = []
    for keys in islice(
        _closest({key: price for key, price in prices.items() if price <= rest}, rest, room - len(bulk)),
        HANDFUL,
    ):
        counts = sorted(Counter(bulk + keys).items(), key=lambda pair: -prices[pair[0]])
        found.append(Combination(tuple(counts), sum(prices[key] * count for key, count in counts)))
    return found
