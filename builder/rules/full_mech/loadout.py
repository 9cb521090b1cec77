"""The best weapons and ammunition to add to a mech for a given fight, under any house rules.

The answer is the greatest possible. A further ton of ammunition is never worth more than the one before, so
copies of a weapon share theirs evenly, and mounted weapons take the best tons first. Weapons of one price a
ton compete for mass alone, and make one shelf. `_knapsack` shares the mass and the points among the shelves.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import accumulate, pairwise
from math import lcm
from typing import Annotated, Any

from pydantic import Field, StrictBool, field_validator

from builder.rules import limits
from builder.rules._causes import Unreadable
from builder.rules._house_rules import MOST_PRICE
from builder.rules.army import PointsLimit
from builder.rules.full_mech._asking import AboutMechs
from builder.rules.full_mech._knapsack import (
    Packing,
    Shelf,
    Steps,
    TooManyChoices,
    best_shares,
    rising,
)
from builder.rules.full_mech.construction import Build, build
from builder.rules.full_mech.firepower import _by_turn, bearing, over_a_fight
from builder.rules.full_mech.mech import MOST_MASS, Mech
from builder.rules.full_mech.odds import Distance
from builder.rules.full_mech.weapons import ARCS, SIZES, Arc, Weapon
from builder.rules.records import Record, whole

MOST_TURNS = 100
STYLES: dict[str, tuple[int, ...]] = {
    "brawl": (12, 9, 6, 6, 3, 3),
    "close-in": (36, 30, 24, 18, 12, 6),
    "stand-off": (36, 30, 30, 30, 24, 24),
}


class Request(AboutMechs, Record):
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
        firing = Counter(bearing(weapons, self._target_arc)).items()
        return float(sum(copies * over_a_fight(weapon, self.distances) for weapon, copies in firing))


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
    _was_given_its_set: bool = False

    @property
    def gain(self) -> float:
        return self.expected_damage - self.damage_before

    @property
    def tally(self) -> list[tuple[Weapon, int]]:
        return list(Counter(self.added).items())

    def as_json(self) -> dict[str, Any]:
        said_already = {"house_rules"} if self._was_given_its_set else None
        return {
            "mech": self.after.mech.model_dump(mode="json", exclude=said_already),
            "expected_damage": self.expected_damage,
            "gain": self.gain,
            "added": len(self.added),
            "topped_up": sum(each.tons for each in self.topped_up),
            "points": self.after.points,
            "reason": self.reason or None,
        }


# A score orders loadouts by damage, then by fewer points, then by fewer weapons, and adds up. Each unit
# outweighs all that can follow it, and the least is large enough for tolls to be whole numbers.
_A_WEAPON = MOST_MASS * MOST_PRICE
_A_POINT = _A_WEAPON * (MOST_MASS + 1)
_A_DAMAGE = _A_POINT * (MOST_MASS * MOST_PRICE + 1)


def _bare_weapons(request: Request) -> Iterator[Weapon]:
    lines = request.mech.figures.lines
    for kind in dict.fromkeys(kind for kind, _ in lines):
        for line in filter(None, (lines.get((kind, size)) for size in reversed(SIZES))):
            yield Weapon.of(line, arcs=ARCS if line.free_arcs else request.arcs)


def _worth(weapon: Weapon, turns: Sequence[int]) -> list[int]:
    """Its damage as it is, and with each further ton that helps. `turns` is its damage, the best first."""
    fired = [0, *accumulate(filter(None, turns))]
    shots = range(weapon.shots, len(fired) - 1, weapon.line.shots_per_ton) if weapon.shots else ()
    return [*(fired[count] for count in shots), fired[-1]]


class _Copies:
    """The best use of each mass for new weapons of one line."""

    def __init__(self, weapon: Weapon, worth: Sequence[int], most: int, tons: int) -> None:
        self.weapon, self._worth, self._mass = weapon, worth, weapon.mass
        self._copies: dict[int, int] = {}
        self.steps = rising(self._best_at_each_mass(most, tons if most else 0))

    def _score(self, tons: int, copies: int) -> int:
        each, spare = divmod(tons - copies * self._mass, copies)
        less, more = (self._worth[min(ammo, len(self._worth) - 1)] for ammo in (each, each + 1))
        return ((copies - spare) * less + spare * more) * _A_DAMAGE - copies * _A_WEAPON

    def _best_at_each_mass(self, most: int, tons: int) -> Iterator[tuple[int, int]]:
        copies, price = 1, self.weapon.line.points_per_ton
        for used in range(self._mass, tons + 1):
            # At one mass the score has a single peak over the copies, and more mass never moves it down.
            score, room = partial(self._score, used), min(most, used // self._mass)
            while copies < room and score(copies + 1) > score(copies):
                copies += 1
            self._copies[used] = copies
            yield used, score(copies) - used * price * _A_POINT

    def bought(self, tons: int) -> list[Weapon]:
        copies = self._copies.get(tons, 0)
        ammo = tons - copies * self._mass
        loaded = cache(lambda ammo_mass: self.weapon.but(ammo_mass=ammo_mass))
        return [loaded(ammo // copies + (copy < ammo % copies)) for copy in range(copies)]


class _Refills:
    """The best use of each mass for ammunition, among mounted weapons of one price."""

    def __init__(self, worths: dict[int, list[int]], price: int, tons: int) -> None:
        gains = [(more - less, index) for index, worth in worths.items() for less, more in pairwise(worth)]
        best = sorted(gains, key=lambda each: -each[0])[:tons]
        self.indexes = [index for _, index in best]
        """For each ton, the weapon that gains it."""
        scores = accumulate((gain * _A_DAMAGE - price * _A_POINT for gain, _ in best), initial=0)
        self.steps: Steps = list(enumerate(scores))


def _offers(request: Request, tons: int) -> dict[int, list[_Copies | _Refills]]:
    """By price, the lowest first."""
    bare = list(_bare_weapons(request))
    means = {weapon.line.key: _by_turn(weapon, request.distances) for weapon in bare}
    unit = lcm(*(mean.denominator for turns in means.values() for mean in turns))
    turns = {key: [m.numerator * unit // m.denominator for m in each] for key, each in means.items()}
    most = tons if request.max_each is None else request.max_each
    offers: dict[int, list[_Copies | _Refills]] = defaultdict(list)
    for weapon in bare:
        worth = _worth(weapon, turns[weapon.line.key])
        offers[weapon.line.points_per_ton].append(_Copies(weapon, worth, most, tons))
    mounted: dict[int, dict[int, list[int]]] = defaultdict(dict)
    for index, weapon in enumerate(request.mech.weapons if request.top_up else ()):
        if weapon.shots and request._target_arc in weapon.arcs:
            mounted[weapon.line.points_per_ton][index] = _worth(weapon, turns[weapon.line.key])
    for price, worths in mounted.items():
        offers[price].append(_Refills(worths, price, tons))
    return dict(sorted(offers.items()))


def _best_additions(
    request: Request, tons: int, points: int, most_steps: int | None
) -> tuple[list[Weapon], Counter[int]]:
    """New weapons, and the tons of ammunition that mounted ones gain, by index."""
    offers = _offers(request, tons)
    packings = {price: Packing([each.steps for each in alike], tons) for price, alike in offers.items()}
    try:
        shares = best_shares(
            [Shelf(price, each.steps) for price, each in packings.items()], tons, points, most_steps
        )
    except TooManyChoices:
        raise Unreadable(
            f"Too large to search exactly: weapons at {len(offers)} prices a ton are almost equally good "
            f"buys for {tons} t and {points:,} points. Change or lift the points cap, or allow fewer copies."
        ) from None
    added, refills = [], Counter[int]()
    for (price, alike), share in zip(offers.items(), shares, strict=True):
        for offer, taken in zip(alike, packings[price].shares(share), strict=True):
            if isinstance(offer, _Copies):
                added += offer.bought(taken)
            else:
                refills.update(offer.indexes[:taken])
    return added, refills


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
    if lightest.mass > tons:
        weight = f"weighs {lightest.mass} t, and {tons} t is spare"
        return f"The lightest weapon that reaches, {_one(lightest)}, {weight}."
    cheapest = min((weapon for weapon in useful if weapon.mass <= tons), key=lambda weapon: weapon.points)
    does = "reaches" if cheapest.points == min(weapon.points for weapon in useful) else "reaches and fits"
    cost = f"costs {cheapest.points} points, and the cap leaves {points}"
    return f"The cheapest weapon that {does}, {_one(cheapest)}, {cost}."


def _one(weapon: Weapon) -> str:
    name = weapon.line.in_a_sentence
    return f"“{name}”" if name == weapon.name else f"a {name}"


def suggest(request: Request, *, most_steps: int | None = None) -> Suggestion:
    """Raises `Unreadable` for house rules under which the search would be too large."""
    mech = request.mech
    before = build(mech, request.rulings)
    points = (limits.POINTS if request.points_limit is None else request.points_limit) - before.points
    tons = before.spare_mass
    added, refills = (
        _best_additions(request, tons, points, most_steps) if tons > 0 and points >= 0 else ([], Counter())
    )
    reason = "" if added or refills else _why_nothing_fits(request, tons, points)
    # Only missing weapons weigh nothing, so only they can take a mech within its mass past this limit.
    if len(mech.weapons) + len(added) > limits.WEAPONS_A_MECH:
        added, refills = [], Counter()
        reason = f"It would have more than {limits.WEAPONS_A_MECH} weapons. Remove those that are missing."
    kept = list(mech.weapons)
    for index, ammo in refills.items():
        kept[index] = kept[index].but(ammo_mass=kept[index].ammo_mass + ammo)
    filled = mech.but(house_rules=mech.house_rules, weapons=(*kept, *added))
    return Suggestion(
        before=before,
        after=build(filled, request.rulings),
        added=tuple(added),
        damage_before=request.expected_damage(mech.weapons),
        expected_damage=request.expected_damage(filled.weapons),
        reason=reason,
        topped_up=tuple(_TopUp(index + 1, mech.weapons[index], kept[index]) for index in sorted(refills)),
        _was_given_its_set=request.house_rules is not None,
    )
