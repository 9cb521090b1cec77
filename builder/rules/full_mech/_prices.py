"""What each weapon line does for its points and its tons. Exact fractions, from `firepower`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from math import inf
from typing import Literal

from builder._pacing import paced
from builder.rules._price_levels import Offer
from builder.rules.full_mech._figures import Figures, Line
from builder.rules.full_mech._house_rules import FullMechHouseRules, LineChanges
from builder.rules.full_mech.firepower import _range_steps, mean_damage, over_a_fight
from builder.rules.full_mech.loadout import STYLES
from builder.rules.full_mech.weapons import Arc, Weapon

LENGTHS = range(1, 13)
"""Of a fight, in turns."""

Measure = Literal["point", "ton"]
MEASURES: tuple[Measure, ...] = ("point", "ton")
Value = Fraction | float
"""A float only when it is infinite: damage for no points."""


def code_of(line: Line) -> str:
    return f"{line.slug}.{line.size}"


def steps_of(figures: Figures) -> tuple[int, ...]:
    return _range_steps(map(Weapon.of, figures.lines.values()))


def fights_of(figures: Figures) -> dict[str, tuple[int, ...]]:
    """Fill's fights. Closing in starts as far out as any line reaches, or a long reach would earn nothing."""
    return {**STYLES, "close-in": steps_of(figures)[::-1]}


@dataclass(frozen=True)
class Buy:
    """A line as it is bought, with no ammunition but its own."""

    weapon: Weapon

    @property
    def line(self) -> Line:
        return self.weapon.line

    @cached_property
    def _loads(self) -> list[Weapon]:
        """With each further ton of ammunition that the longest fight could use."""
        loads = [self.weapon]
        while (loads[-1].shots or inf) < LENGTHS[-1]:
            loads.append(self.weapon.but(ammo_mass=len(loads)))
        return loads

    @cached_property
    def _shots_a_ton(self) -> dict[int, Fraction]:
        """By length of fight, with the ammunition that gives the most."""
        return {
            turns: max(Fraction(min(turns, load.shots or turns), load.mass) for load in self._loads)
            for turns in LENGTHS
        }

    def _for_a(self, measure: Measure, a_ton: Fraction) -> Value:
        price = self.line.points_per_ton if measure == "point" and a_ton else 1
        return a_ton / price if price else inf

    def damage(self, measure: Measure, distance: int, lengths: Sequence[int] = LENGTHS) -> list[Value]:
        """In a fight of each length, all of it at one distance."""
        a_shot = mean_damage(self.weapon, distance)
        return [self._for_a(measure, a_shot * self._shots_a_ton[turns]) for turns in lengths]

    def in_fights(self, fights: Sequence[Sequence[int]]) -> "Showing":
        """With the one load that gives the most for a ton over them all, and the lightest of equals."""
        showings = (Showing(load, tuple(over_a_fight(load, each) for each in fights)) for load in self._loads)
        return max(showings, key=lambda showing: showing.offer.worth)


@dataclass(frozen=True)
class Showing:
    weapon: Weapon
    damages: tuple[Fraction, ...]
    """One for each fight."""

    @property
    def offer(self) -> Offer:
        line, mean = self.weapon.line, sum(self.damages, Fraction(0)) / len(self.damages)
        return Offer(code_of(line), line.title, line.points_per_ton, mean / self.weapon.mass)


def buys_of(figures: Figures, arcs: tuple[Arc, ...] = ("front",)) -> list[Buy]:
    return [Buy(Weapon.of(line, arcs=arcs)) for line in figures.lines.values()]


@dataclass(frozen=True)
class Reign:
    """The lines that share the lead at one distance, through some lengths of fight."""

    lines: tuple[Line, ...]
    turns: range


@dataclass(frozen=True)
class NearMiss:
    """Where a line that never leads comes closest."""

    line: Line
    share: Fraction
    """Of the leader's damage. It is 0 for a line that does nothing, or meets only free leaders."""
    distance: int
    turns: int
    leader: Line

    @property
    def does_damage(self) -> bool:
        return any(self.line.dice + self.line.damage)


@dataclass(frozen=True)
class Contest:
    reigns: Mapping[int, Sequence[Reign]]
    """By distance. Where nothing does damage, a reign has no lines."""
    never_best: Sequence[NearMiss]
    """The nearest first."""


def _share(value: Value, best: Value) -> Fraction:
    return Fraction(0) if not value else Fraction(1) if value == best else Fraction(value / best)


def _reigns(leaders: Callable[[int], tuple[Line, ...]]) -> Iterator[Reign]:
    for lines, run in groupby(LENGTHS, leaders):
        turns = list(run)
        yield Reign(lines, range(turns[0], turns[-1] + 1))


def contest(buys: Sequence[Buy], measure: Measure, steps: Sequence[int]) -> Contest:
    """The best buy at every distance and length of fight. Lines that tie are all the best."""
    reigns, nearest = {}, dict[Line, NearMiss]()
    for distance in paced(steps):
        leaders = {}
        columns = zip(*(buy.damage(measure, distance) for buy in buys), strict=True)
        for turns, values in zip(LENGTHS, paced(columns), strict=True):
            best = max(values)
            shares = {buy.line: _share(value, best) for buy, value in zip(buys, values, strict=True)}
            leaders[turns] = tuple(line for line, share in shares.items() if share == 1)
            for line, share in shares.items():
                if line not in nearest or share > nearest[line].share:
                    nearest[line] = NearMiss(line, share, distance, turns, (*leaders[turns], line)[0])
        reigns[distance] = list(_reigns(leaders.__getitem__))
    losers = (miss for miss in nearest.values() if miss.share < 1)
    return Contest(reigns, sorted(losers, key=lambda miss: -miss.share))


def repriced(house_rules: FullMechHouseRules, prices: Mapping[str, int]) -> FullMechHouseRules:
    """`prices` has points a ton by `code_of`. The lines that it lists keep their places."""
    listed = {each.key: each for each in house_rules.weapons}
    for key, line in house_rules._figures.lines.items():
        if (price := prices.get(code_of(line))) is not None:
            # As its author wrote it: the figures' titles may have been told apart.
            own = listed[key].line if key in listed else LineChanges(type=line.type, size=line.size).line
            listed[key] = LineChanges.between(replace(own, points_per_ton=price))
    return house_rules.but(weapons=tuple(listed.values()))
