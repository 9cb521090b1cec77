"""Each type against each, for equal points. Nothing is sampled.

The cards give both sides the same activations however many units they have, and a side whose units have all
acted starts again. So more units bring no more volleys, only more to destroy, and what a type is worth
against another is a matter of how many volleys each needs to destroy one unit of the other.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import inf
from operator import mul
from statistics import geometric_mean

from builder._pacing import paced
from builder.rules._price_levels import Offer
from builder.rules.mechstorm._house_rules import MechstormHouseRules, TypeChanges, profiles_of
from builder.rules.mechstorm.odds import volley
from builder.rules.mechstorm.profiles import Profile
from builder.rules.mechstorm.rulings import MechstormRulings


def _volleys(chances: Sequence[float], most: int) -> list[float]:
    """The mean number that it takes to do 0, 1, … `most` damage, given the chance of each damage in one."""
    nothing, *some = chances
    means = [0.0]
    for _ in range(most):
        means.append((1 + sum(map(mul, some, reversed(means)))) / (1 - nothing))
    return means


def _volleys_to_destroy(shooter: Profile, targets: Sequence[Profile], cover: bool) -> list[float]:
    """On average, both at full strength. What the last volley does beyond that is wasted."""
    toughest, kinds = max(each.toughness for each in targets), {each.kind: each for each in targets}
    by_kind = {
        kind: _volleys(volley(shooter, target, cover).distribution, toughest)
        for kind, target in paced(kinds.items())
    }
    return [by_kind[each.kind][each.toughness] for each in targets]


@dataclass(frozen=True)
class Meetings:
    """Rows and columns are in the order of `profiles`."""

    profiles: Sequence[Profile]
    rulings: MechstormRulings
    volleys: Sequence[Sequence[float]]
    """What the row's type needs to destroy a unit of the column's."""

    @classmethod
    def of(cls, profiles: Sequence[Profile], rulings: MechstormRulings, cover: bool = False) -> "Meetings":
        return cls(profiles, rulings, [_volleys_to_destroy(each, profiles, cover) for each in profiles])

    def _kills(self, row: int) -> list[float]:
        """The units of each type that this one destroys for each that it loses."""
        return [theirs[row] / ours for ours, theirs in zip(self.volleys[row], self.volleys, strict=True)]

    def edges(self, row: int) -> list[float | None]:
        """The points of each type that this one destroys for each that it loses. None if both are free."""
        points = [profile.points(self.rulings) for profile in self.profiles]
        return [
            kills * theirs / points[row] if points[row] else inf if theirs else None
            for kills, theirs in zip(self._kills(row), points, strict=True)
        ]

    @property
    def offers(self) -> list[Offer]:
        """A geometric mean, so that twice as good against one type cancels half as good against another."""
        return [
            Offer(
                profile.slug,
                profile.title,
                profile.cost,
                Fraction(geometric_mean(self._kills(row))) / replace(profile, cost=1).points(self.rulings),
            )
            for row, profile in enumerate(paced(self.profiles))
        ]


def repriced(house_rules: MechstormHouseRules, prices: Mapping[str, int]) -> MechstormHouseRules:
    """`prices` has costs by `Profile.slug`. The types that it lists keep their places."""
    listed = {each.type: each for each in house_rules.types}
    for kind, profile in profiles_of(house_rules).items():
        if (cost := prices.get(profile.slug)) is not None:
            own = listed.get(kind, TypeChanges(type=profile.kind)).profile
            listed[kind] = TypeChanges.between(replace(own, cost=cost))
    return house_rules.but(types=tuple(listed.values()))
