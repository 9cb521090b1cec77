"""The best weapons and ammunition to add to a mech for a given fight.

The search is exhaustive, so its answer is the greatest possible. Three facts keep it small. A further ton of
ammunition is never worth more than the one before, so copies of a weapon share theirs evenly, and mounted
weapons take the best tons first. Weapons of one price a ton compete for mass alone, which is a knapsack. And
each weapon weighs a ton or more, so a mech within its mass is within the limit on weapons too.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate, pairwise, product
from math import lcm
from typing import Annotated, Any, NamedTuple

from pydantic import Field, StrictBool, field_validator

from builder.rules import limits
from builder.rules.army import PointsLimit
from builder.rules.full_mech._asking import AboutMechs
from builder.rules.full_mech.construction import Build, build
from builder.rules.full_mech.firepower import bearing, mean_damage, over_a_fight
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.odds import Distance
from builder.rules.full_mech.weapons import ARCS, FAMILIES, SIZES, TYPES, Arc, Weapon, has_free_arcs
from builder.rules.records import whole

MOST_TURNS = 100
STYLES: dict[str, tuple[int, ...]] = {
    "brawl": (12, 9, 6, 6, 3, 3),
    "close-in": (36, 30, 24, 18, 12, 6),
    "stand-off": (36, 30, 30, 30, 24, 24),
}


class Request(AboutMechs):
    mech: Mech
    distances: Annotated[tuple[Distance, ...], Field(min_length=1, max_length=MOST_TURNS)]
    points_limit: PointsLimit = None
    max_each: Annotated[int, whole(0, limits.WEAPONS_A_MECH)] | None = None
    arcs: Annotated[tuple[Arc, ...], Field(min_length=1, max_length=3)] = ("front",)
    """Every added weapon covers all of these."""
    top_up: StrictBool = False
    """Whether the mech's own weapons may gain ammunition."""

    @field_validator("arcs")
    @classmethod
    def _each_once(cls, arcs: tuple[Arc, ...]) -> tuple[Arc, ...]:
        if len(set(arcs)) < len(arcs):
            raise ValueError("names an arc twice")
        return arcs

    @property
    def _target_arc(self) -> Arc:
        """The target is ahead, unless the front is not wanted: then it is in the first arc that is."""
        return "front" if "front" in self.arcs else self.arcs[0]

    def expected_damage(self, weapons: Iterable[Weapon]) -> float:
        firing = bearing(weapons, self._target_arc)
        return float(sum(over_a_fight(weapon, self.distances) for weapon in firing))


@dataclass(frozen=True)
class _TopUp:
    number: int
    """The weapon's place on the mech, from 1."""
    before: Weapon
    after: Weapon

    @property
    def tons(self) -> int:
        return self.after.mass - self.before.mass

    @property
    def points(self) -> int:
        return self.after.points - self.before.points


@dataclass(frozen=True)
class Suggestion:
    before: Build
    after: Build
    added: tuple[Weapon, ...]
    damage_before: float
    expected_damage: float
    reason: str
    """Why nothing was added; empty if something was."""
    topped_up: tuple[_TopUp, ...] = ()

    @property
    def gain(self) -> float:
        return self.expected_damage - self.damage_before

    @property
    def tally(self) -> list[tuple[Weapon, int]]:
        return list(Counter(self.added).items())

    def as_json(self) -> dict[str, Any]:
        return {
            "mech": self.after.mech.as_json(),
            "expected_damage": self.expected_damage,
            "gain": self.gain,
            "added": len(self.added),
            "topped_up": sum(each.tons for each in self.topped_up),
            "points": self.after.points,
            "reason": self.reason or None,
        }


class _Plan(NamedTuple):
    """`score` orders plans by damage, then by fewer points, then by fewer weapons, and adds up."""

    score: int = 0
    picks: tuple[tuple[Weapon, int, int], ...] = ()
    """A bare weapon, its copies, and the tons of ammunition that they share."""
    refills: tuple[int, ...] = ()
    """For each ton of ammunition that a mounted weapon gains, that weapon's index."""


_Table = list[_Plan]
"""The best plan within each mass, from 0 t up."""
_TIE_BREAK = 1024
"""More than the points, or the count, of all the weapons that a chassis can carry."""


def _bare_weapons(request: Request) -> Iterator[Weapon]:
    for kind, size in product(TYPES, reversed(SIZES)):
        yield Weapon(type=kind, size=size, arcs=ARCS if has_free_arcs(kind, size) else request.arcs)


def _worth(weapon: Weapon, turns: Sequence[int]) -> list[int]:
    """Its damage as it is, and with each further ton that helps. `turns` is its damage in each turn."""
    fired = [0, *accumulate(sorted(filter(None, turns), reverse=True))]
    shots = range(weapon.shots, len(fired) - 1, weapon.family.shots_a_ton) if weapon.shots else ()
    return [*(fired[count] for count in shots), fired[-1]]


def _refills(worths: dict[int, list[int]], price: int, tons: int) -> _Table:
    """`worths` has the `_worth` of some mounted weapons, by index."""
    gains = [(more - less, index) for index, worth in worths.items() for less, more in pairwise(worth)]
    best = sorted(gains, key=lambda each: -each[0])[:tons]
    plans = (_Plan((gain * _TIE_BREAK - price) * _TIE_BREAK, refills=(index,)) for gain, index in best)
    table = list(accumulate(plans, _joined, initial=_Plan()))
    return table + table[-1:] * (tons - len(best))


def _one_kind(weapon: Weapon, worth: Sequence[int], most: int, tons: int) -> _Table:
    family, mass = weapon.family, weapon.mass
    table = [_Plan()] * (tons + 1)
    for copies in range(1, min(most, tons // mass) + 1):
        for ammo in range(min(copies * (len(worth) - 1), tons - copies * mass) + 1):
            each, spare = divmod(ammo, copies)
            damage = (copies - spare) * worth[each] + (spare * worth[each + 1] if spare else 0)
            used = copies * mass + ammo
            score = (damage * _TIE_BREAK - used * family.points_a_ton) * _TIE_BREAK - copies
            if score > table[used].score:
                table[used] = _Plan(score, ((weapon, copies, ammo),))
    return list(accumulate(table, _better))


def _better(first: _Plan, second: _Plan) -> _Plan:
    return second if second.score > first.score else first


def _joined(first: _Plan, second: _Plan) -> _Plan:
    return _Plan(first.score + second.score, first.picks + second.picks, first.refills + second.refills)


def _sharing_mass(first: _Table, second: _Table) -> _Table:
    def best(tons: int) -> _Plan:
        share = max(range(tons + 1), key=lambda share: first[tons - share].score + second[share].score)
        return _joined(first[tons - share], second[share])

    return [best(tons) for tons in range(len(first))]


def _best_plan(request: Request, tons: int, points: int) -> _Plan:
    means = {w: [mean_damage(w, distance) for distance in request.distances] for w in _bare_weapons(request)}
    unit = lcm(*(mean.denominator for turns in means.values() for mean in turns))
    most = tons if request.max_each is None else request.max_each
    turns = {weapon.name: [int(mean * unit) for mean in each] for weapon, each in means.items()}

    def at_price(price: int) -> _Table:
        kinds = (weapon for weapon in means if weapon.family.points_a_ton == price)
        tables = [_one_kind(weapon, _worth(weapon, turns[weapon.name]), most, tons) for weapon in kinds]
        if request.top_up:
            mounted = {
                index: _worth(weapon, turns[weapon.name])
                for index, weapon in enumerate(request.mech.weapons)
                if weapon.family.points_a_ton == price and request._target_arc in weapon.arcs
            }
            tables.append(_refills(mounted, price, tons))
        return reduce(_sharing_mass, tables)

    low, high = sorted({family.points_a_ton for family in FAMILIES.values()})
    cheap, dear = at_price(low), at_price(high)
    plans = (
        _joined(cheap[min(tons - share, (points - share * high) // low)], dear[share])
        for share in range(min(tons, points // high) + 1)
    )
    return max(plans, key=lambda plan: plan.score)


def _why_nothing_fits(request: Request, tons: int, points: int) -> str:
    if tons < 0:
        return f"The mech is already {-tons} t over its chassis. Lighten it or pick a heavier chassis."
    if points < 0:
        return f"The mech is already {-points} over the cap of {request.points_limit} points."
    if tons == 0:
        return "Every ton is used. Remove something or pick a heavier chassis."
    if request.max_each == 0:
        return "The most copies of a weapon is set to 0."
    useful = [weapon for weapon in _bare_weapons(request) if over_a_fight(weapon, request.distances)]
    if not useful:
        return f'No weapon reaches as far as {min(request.distances):g}", the nearest of these distances.'
    lightest = min(useful, key=lambda weapon: (weapon.mass, weapon.points))
    name = f"a {lightest.name.lower()}"
    if lightest.mass > tons:
        return f"The lightest weapon that reaches, {name}, weighs {lightest.mass} t, and {tons} t is spare."
    cost = f"costs {lightest.points} points, and the cap leaves {points}"
    return f"The cheapest weapon that reaches, {name}, {cost}."


def suggest(request: Request) -> Suggestion:
    mech = request.mech
    before = build(mech, request.rulings)
    points = (limits.POINTS if request.points_limit is None else request.points_limit) - before.points
    tons = before.spare_mass
    plan = _best_plan(request, tons, points) if tons > 0 and points > 0 else _Plan()
    added = tuple(
        weapon.but(ammo_mass=ammo // copies + (copy < ammo % copies))
        for weapon, copies, ammo in plan.picks
        for copy in range(copies)
    )
    kept, refills = list(mech.weapons), Counter(plan.refills)
    for index, ammo in refills.items():
        kept[index] = kept[index].but(ammo_mass=kept[index].ammo_mass + ammo)
    filled = mech.but(weapons=(*kept, *added))
    return Suggestion(
        before=before,
        after=build(filled, request.rulings),
        added=added,
        damage_before=request.expected_damage(mech.weapons),
        expected_damage=request.expected_damage(filled.weapons),
        reason="" if added or refills else _why_nothing_fits(request, tons, points),
        topped_up=tuple(_TopUp(index + 1, mech.weapons[index], kept[index]) for index in sorted(refills)),
    )
