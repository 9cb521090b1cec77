"""Exact odds of a roll with any +X/−Y, and of a shot at a target as it stands."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, StrictStr

from builder.rules._house_rules import NoHouseRules
from builder.rules._personal import unwritten
from builder.rules.epishell.combat import Shot
from builder.rules.epishell.dice import DICE, SIDES, Modifier
from builder.rules.epishell.rulings import DEFAULT_RULINGS, EpishellRulings
from builder.rules.records import Record


def _readable(text: str) -> str:
    Modifier.parse(text)
    return text


class Question(Record):
    game: Literal["epishell"] = "epishell"
    rulings: EpishellRulings = DEFAULT_RULINGS
    house_rules: NoHouseRules = unwritten(None)
    modifier: Annotated[StrictStr, AfterValidator(_readable)]


@dataclass(frozen=True)
class Odds:
    distribution: tuple[float, ...]
    """The chance of a total of 0, 1, 2, …"""

    @property
    def mean(self) -> float:
        return sum(total * chance for total, chance in enumerate(self.distribution))

    def at_least(self, total: int) -> float:
        if not any(self.distribution[: max(0, total)]):
            return 1.0
        return sum(self.distribution[total:], 0.0)


@dataclass(frozen=True)
class Forecast:
    hit: float
    mean: float
    destroy: float


@cache
def _totals(low: int, high: int, reroll: bool) -> Odds:
    # Imported late, since icepool is slow to load and most commands never roll a die.
    import icepool

    die = icepool.d(SIDES)
    total = DICE @ (die.truncate(low, high) if reroll else die.clip(low, high))
    return Odds(tuple(total.quantity(each) / total.denominator() for each in range(DICE * high + 1)))


def odds_of(modifier: Modifier, rulings: EpishellRulings = DEFAULT_RULINGS) -> Odds:
    return _totals(modifier.low, modifier.high, rulings.dice == "reroll")


def forecast(shot: Shot, structure_left: int, rulings: EpishellRulings = DEFAULT_RULINGS) -> Forecast:
    hit = odds_of(shot.modifier, rulings).at_least(shot.defense)
    return Forecast(hit, hit * shot.damage, hit if shot.damage >= structure_left else 0.0)


def answer(question: Question) -> dict[str, Any]:
    odds = odds_of(Modifier.parse(question.modifier), question.rulings)
    return {"mean": odds.mean, "distribution": list(odds.distribution)}
