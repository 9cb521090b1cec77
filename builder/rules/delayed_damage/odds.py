"""Exact odds of an attack, and what each click of heat buys."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal

from builder.rules._house_rules import NoHouseRules
from builder.rules._personal import unwritten
from builder.rules.delayed_damage.card import MOST_HEAT, Figure
from builder.rules.delayed_damage.combat import ATTACK_DICE, DIE_SIDES, Condition, Shot
from builder.rules.delayed_damage.rulings import DEFAULT_RULINGS, DelayedDamageRulings
from builder.rules.records import Record, whole


class Question(Record):
    game: Literal["delayed-damage"] = "delayed-damage"
    rulings: DelayedDamageRulings = DEFAULT_RULINGS
    house_rules: NoHouseRules = unwritten(None)
    attack: Figure
    damage: Figure
    defense: Figure
    heat: Annotated[int, whole(0, MOST_HEAT)] = 0
    armor: Figure = 0

    @property
    def shot(self) -> Shot:
        return Shot(self.attack, self.damage, self.defense, self.armor)


@dataclass(frozen=True)
class Odds:
    """The damage after armor, when this much heat is taken whatever the dice show."""

    heat: int
    distribution: tuple[float, ...]

    @property
    def mean(self) -> float:
        return sum(damage * chance for damage, chance in enumerate(self.distribution))

    def at_least(self, damage: int) -> float:
        return sum(self.distribution[max(0, damage) :], 0.0)


@dataclass(frozen=True)
class HeatStep:
    odds: Odds
    gain: float
    """The mean damage that this click of heat adds to the one before."""


@dataclass(frozen=True)
class Forecast:
    """An attack on a target as it stands. `destroy` counts the damage already pending."""

    mean: float
    destroy: float
    heat_room: int
    mean_with_heat: float
    destroy_with_heat: float


@cache
def _rolls() -> tuple[tuple[int, float], ...]:
    # Imported late, since icepool is slow to load and most commands never roll a die.
    import icepool

    total = ATTACK_DICE @ icepool.d(DIE_SIDES)
    return tuple((int(roll), ways / total.denominator()) for roll, ways in total.items())


def roll_at_least(total: int) -> float:
    return sum(chance for roll, chance in _rolls() if roll >= total)


def odds_of(shot: Shot, heat: int = 0) -> Odds:
    chances = [0.0] * (shot.through(shot.damage) + 1)
    for roll, chance in _rolls():
        chances[shot.through(shot.dealt(roll, heat))] += chance
    return Odds(heat, tuple(chances))


def heat_steps(shot: Shot, most_heat: int) -> tuple[HeatStep, ...]:
    """One step for each amount of heat from 0 to `most_heat`."""
    ladder = [odds_of(shot, heat) for heat in range(most_heat + 1)]
    return tuple(HeatStep(odds, odds.mean - ladder[max(0, odds.heat - 1)].mean) for odds in ladder)


def forecast(attacker: Condition, target: Condition) -> Forecast:
    shot = Shot.between(attacker, target)
    cool, hot = odds_of(shot), odds_of(shot, attacker.heat_room)
    needed = target.clicks_left - target.pending
    return Forecast(cool.mean, cool.at_least(needed), attacker.heat_room, hot.mean, hot.at_least(needed))


def answer(question: Question) -> dict[str, Any]:
    odds = odds_of(question.shot, question.heat)
    return {"mean": odds.mean, "distribution": list(odds.distribution)}
