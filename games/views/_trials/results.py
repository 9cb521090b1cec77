"""A finished trial as its page shows it."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from games._simulation.series import Series
from games._simulation.tally import Tally, UnitTally, in_percent
from games._simulation.words import VERDICTS, length_of, what_is_earned
from games.referees.contract import SIDES, Side, Winner

# Where a unit's bar ends, in multiples of its worth.
_FULL_BAR = 2


class Rate(NamedTuple):
    percent: int
    margin: int

    @classmethod
    def of(cls, tally: Tally, result: Winner) -> Self:
        return cls(*in_percent(tally.share(result)))

    @property
    def rest(self) -> int:
        return 100 - self.percent

    @property
    def low(self) -> int:
        return max(0, self.percent - self.margin)

    @property
    def high(self) -> int:
        return min(100, self.percent + self.margin)


@dataclass(frozen=True)
class UnitRow:
    unit: UnitTally

    @property
    def verdict(self) -> str:
        return VERDICTS[self.unit.verdict]

    @property
    def bar(self) -> float:
        if not self.unit.worth:
            return 100 * bool(self.unit.earned)
        return min(100, 100 * self.unit.earned / self.unit.worth / _FULL_BAR)

    @property
    def survives(self) -> int:
        return round(100 * self.unit.survival)


def _best_first(unit: UnitTally) -> float:
    return -unit.earned / unit.worth if unit.worth else -float("inf")


@dataclass(frozen=True)
class Result:
    series: Series
    tally: Tally

    @property
    def rates(self) -> dict[str, Rate]:
        return {result: Rate.of(self.tally, result) for result in self.tally.wins}

    @property
    def length(self) -> str:
        return length_of(self.series, self.tally)

    @property
    def what_is_earned(self) -> str:
        return what_is_earned(self.series, self.tally)

    def _force(self, side: Side) -> dict[str, Any]:
        terms = self.series.terms
        return {
            "name": terms.names[side],
            "level": terms.computers[side],
            "points": terms.totals[SIDES.index(side)],
            "earned": sum(unit.earned * unit.count for unit in self.tally.units[side]),
            "rows": [UnitRow(unit) for unit in sorted(self.tally.units[side], key=_best_first)],
        }

    @property
    def mine(self) -> dict[str, Any]:
        return self._force("A")

    @property
    def theirs(self) -> dict[str, Any]:
        return self._force("B")
