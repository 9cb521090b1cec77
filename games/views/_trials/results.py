"""A finished trial as its page shows it."""

from dataclasses import dataclass
from typing import Any

from games._simulation.series import Series
from games._simulation.tally import Rate, Tally, UnitTally, in_percent
from games._simulation.words import VERDICTS, length_of, what_is_earned
from games.referees.contract import SIDES, Side

# Where a unit's bar ends, in multiples of its fair share.
_FULL_BAR = 2


@dataclass(frozen=True)
class UnitRow:
    unit: UnitTally
    army: list[UnitTally]

    @property
    def work(self) -> int:
        """In percent of its army's, for all its copies, as is `cost`."""
        total = sum(each.earned * each.count for each in self.army)
        return round(100 * self.unit.earned * self.unit.count / total) if total else 0

    @property
    def cost(self) -> int:
        total = sum(each.worth * each.count for each in self.army)
        return round(100 * self.unit.worth * self.unit.count / total)

    @property
    def verdict(self) -> str:
        return VERDICTS[self.unit.verdict]

    @property
    def bar(self) -> float:
        if not self.unit.fair:
            return 100 * bool(self.unit.earned)
        return min(100, 100 * self.unit.earned / self.unit.fair / _FULL_BAR)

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
        return {result: in_percent(self.tally.share(result)) for result in self.tally.wins}

    @property
    def length(self) -> str:
        return length_of(self.series, self.tally)

    @property
    def what_is_earned(self) -> str:
        return what_is_earned(self.series, self.tally)

    def _force(self, side: Side) -> dict[str, Any]:
        terms, units = self.series.terms, self.tally.units[side]
        return {
            "name": terms.names[side],
            "level": terms.computers[side],
            "points": terms.totals[SIDES.index(side)],
            "rows": [UnitRow(unit, units) for unit in sorted(units, key=_best_first)],
        }

    @property
    def mine(self) -> dict[str, Any]:
        return self._force("A")

    @property
    def theirs(self) -> dict[str, Any]:
        return self._force("B")
