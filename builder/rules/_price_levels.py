"""Which things in a price list are out of line with the rest, and the price that would level each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil, floor, inf
from statistics import median_low
from typing import Literal

from builder.rules._house_rules import MOST_PRICE

TOLERANCE = Fraction(5, 4)
"""Within this factor of the level, either way, a price is left alone."""

Verdict = Literal["free", "cheap", "level", "dear", "useless"]


@dataclass(frozen=True)
class Offer:
    code: str
    """Stands for it in a button or an address."""
    title: str
    price: int
    worth: Fraction
    """What one would get for a point if the price were 1."""

    @property
    def a_point(self) -> Fraction | float:
        if not self.worth:
            return self.worth
        return self.worth / self.price if self.price else inf


@dataclass(frozen=True)
class Rating:
    offer: Offer
    level: Fraction | None
    """What the middle offer gives for a point. None if nothing has both a price and a use."""
    others: Sequence[Offer]

    @property
    def ratio(self) -> Fraction | float:
        """What it gives for a point, as a multiple of the level."""
        return self.offer.a_point / (self.level or 1)

    @property
    def verdict(self) -> Verdict:
        if not self.offer.worth:
            return "useless"
        if not self.offer.price:
            return "free"
        return "cheap" if self.ratio > TOLERANCE else "dear" if self.ratio < 1 / TOLERANCE else "level"

    @property
    def exact_price(self) -> Fraction | None:
        return self.offer.worth / self.level if self.level else None

    @property
    def level_price(self) -> int | None:
        """The whole price that is nearest to level, for an outlier that does not have it already."""
        if self.verdict in ("level", "useless") or not (exact := self.exact_price):
            return None
        either_side = (min(max(1, price), MOST_PRICE) for price in (floor(exact), ceil(exact)))
        # Of two that are as near, the present price is the one to keep.
        best = min(either_side, key=lambda p: (max(p / exact, exact / p), p != self.offer.price))
        return None if best == self.offer.price else best

    @property
    def ratio_after(self) -> Fraction | float | None:
        """At its level price, which may move the level itself."""
        if not (price := self.level_price):
            return None
        offer = replace(self.offer, price=price)
        return Rating(offer, _level_of([offer, *self.others]), self.others).ratio


def _level_of(offers: Sequence[Offer]) -> Fraction | None:
    """A median, so that one absurd price condemns no other."""
    priced = [offer.worth / offer.price for offer in offers if offer.worth and offer.price]
    return median_low(priced) if priced else None


def rate(offers: Sequence[Offer]) -> list[Rating]:
    """The best value first."""
    level, ranked = _level_of(offers), sorted(offers, key=lambda offer: -offer.a_point)
    return [Rating(offer, level, [each for each in offers if each is not offer]) for offer in ranked]
