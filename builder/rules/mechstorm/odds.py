"""Exact chances for a volley, a bombing run and a gamble."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import inf
from operator import sub
from typing import Any, Literal

from icepool import Die, d
from pydantic import StrictBool, ValidationInfo, field_validator

from builder.rules._personal import unwritten
from builder.rules.mechstorm._house_rules import MechstormHouseRules, profiles_of
from builder.rules.mechstorm.army import _unknown_type
from builder.rules.mechstorm.cards import Card
from builder.rules.mechstorm.combat import BOMB_DIE, Strength, number_needed
from builder.rules.mechstorm.profiles import Profile, Shots
from builder.rules.mechstorm.rulings import DEFAULT_RULINGS, MechstormRulings
from builder.rules.records import Name, Record


class Question(Record):
    game: Literal["mechstorm"] = "mechstorm"
    rulings: MechstormRulings = DEFAULT_RULINGS
    house_rules: MechstormHouseRules | None = unwritten(None)
    shooter: Name
    target: Name
    cover: StrictBool = False

    @field_validator("shooter", "target")
    @classmethod
    def _is_a_known_type(cls, kind: str, info: ValidationInfo) -> str:
        if kind not in profiles_of(info.data.get("house_rules")):
            raise ValueError(_unknown_type(kind))
        return kind


@dataclass(frozen=True)
class Odds:
    distribution: tuple[float, ...]
    """The chance of 0, 1, 2, … damage, whatever the target can take."""
    mean: float
    destroy: float
    lose_a_figure: float


class _Damage:
    """A die as floats. The grid of a large set holds one against many targets."""

    def __init__(self, die: Die[int]) -> None:
        ways, total = [die.quantity(n) for n in range(die.max_outcome() + 1)], die.denominator()
        self.exactly = tuple(each / total for each in ways)
        self.or_more = dict(enumerate(each / total for each in accumulate(ways, sub, initial=total)))
        self.mean = float(die.mean())


def _against(damage: _Damage, target: Strength) -> Odds:
    destroy, lose_a_figure = (damage.or_more.get(n, 0.0) for n in (target.total, target.shields + 1))
    return Odds(damage.exactly, damage.mean, destroy, lose_a_figure)


@cache
def _hits(sides: int, needed: int) -> Die[int]:
    """From one die of shots. icepool keeps the sums of a die, so every size of unit builds on the last."""
    return d(sides) @ Die({1: 7 - needed, 0: needed - 1})


@cache
def _damage(shots: Shots, figures: int, needed: int) -> _Damage:
    return _Damage((figures * (shots.dice or 1)) @ _hits(shots.sides or 1, needed))


def volley(
    shooter: Profile,
    target: Profile,
    cover: bool = False,
    figures: int | None = None,
    standing: Strength | None = None,
) -> Odds:
    """Both at full strength, unless given the shooter's `figures` or the target's `standing`."""
    needed = number_needed(shooter, target, cover)
    damage = _damage(shooter.shots, shooter.figures if figures is None else figures, needed)
    return _against(damage, standing or Strength.fresh(target))


def bombing(standing: Strength) -> Odds:
    """For one unit under the bomber's path."""
    return _against(_Damage(d(BOMB_DIE)), standing)


def answer(question: Question) -> dict[str, Any]:
    profiles = profiles_of(question.house_rules)
    odds = volley(profiles[question.shooter], profiles[question.target], question.cover)
    return {"mean": odds.mean, "distribution": list(odds.distribution), "destroy": odds.destroy}


@dataclass(frozen=True)
class Pairing:
    shooter: Profile
    target: Profile
    needed: int
    odds: Odds
    mean_a_point: float
    """The mean damage for each point that the shooter costs. Infinite if it is free."""


def grid(
    cover: bool = False,
    rulings: MechstormRulings = DEFAULT_RULINGS,
    house_rules: MechstormHouseRules | None = None,
) -> list[list[Pairing]]:
    """A row for each shooter and a column for each target: those of `PROFILES`, and then any new ones."""

    def pairing(shooter: Profile, target: Profile) -> Pairing:
        odds = volley(shooter, target, cover)
        needed = number_needed(shooter, target, cover)
        points = shooter.points(rulings)
        return Pairing(shooter, target, needed, odds, odds.mean / points if points else inf)

    profiles = profiles_of(house_rules).values()
    return [[pairing(shooter, target) for target in profiles] for shooter in profiles]


@dataclass(frozen=True)
class Gamble:
    """A card's sure activations beside its die, counting only those that can be used."""

    die: int
    sure: int
    mean: float
    more: float
    same: float
    fewer: float
    verdict: Literal["pays", "even", "loses"]


def gamble(card: Card, usable: int | None = None) -> Gamble:
    """`usable` caps the activations worth having: the units ready, where spare ones are lost."""
    if card.gamble_die is None:
        raise ValueError(f"the {card.name} offers no gamble")
    most = card.gamble_die if usable is None else usable
    sure = min(card.activations, most)
    rolled = d(card.gamble_die).map(lambda roll: min(roll, most))
    gain: Fraction = rolled.mean() - sure
    return Gamble(
        die=card.gamble_die,
        sure=sure,
        mean=float(rolled.mean()),
        more=float(rolled.probability(">", sure)),
        same=float(rolled.probability(sure)),
        fewer=float(rolled.probability("<", sure)),
        verdict="pays" if gain > 0 else "loses" if gain < 0 else "even",
    )


def usable_activations(ready: int, rulings: MechstormRulings) -> int | None:
    """The cap for `gamble` when a side has this many units without a counter."""
    return ready if rulings.spare_activations == "lost" else None
