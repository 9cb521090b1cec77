"""What some terms would mean for the armies: their points, their faults, and what they could not bring."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from builder.rules._house_rules import HouseRules
from builder.rules.army import Report
from games.contenders import Contender, _lack

_MOST_PROBLEMS = 8
# Totals are uneven when the smaller is less than this share of the larger.
_EVEN_SHARE = 0.9


@dataclass(frozen=True)
class Illegal:
    army: str
    problems: tuple[str, ...]
    more: int


def _illegal(contender: Contender, report: Report) -> Illegal | None:
    errors = [problem.message for problem in report.problems if problem.level == "error"]
    for unit in report.units:
        errors += [f"{unit.name}: {problem.message}" for problem in unit.problems if problem.level == "error"]
    more = max(0, len(errors) - _MOST_PROBLEMS)
    return Illegal(contender.army.name, tuple(errors[:_MOST_PROBLEMS]), more) if errors else None


@dataclass(frozen=True)
class Prospect:
    reports: Sequence[tuple[Contender, Report]] = ()

    @classmethod
    def of(cls, contenders: Sequence[Contender], terms: Mapping[str, Any]) -> "Prospect":
        return cls([(each, each.army.model_copy(update=terms).check()) for each in contenders])

    @property
    def illegal(self) -> list[Illegal]:
        return [found for each, report in self.reports if (found := _illegal(each, report))]

    @property
    def totals(self) -> list[tuple[Contender, int]]:
        return [(each, report.points) for each, report in self.reports if report.points is not None]

    @property
    def uneven(self) -> tuple[int, ...]:
        """Both totals, if they are far apart."""
        totals = tuple(total for _, total in self.totals)
        return totals if totals and min(totals) < max(totals) * _EVEN_SHARE else ()


@dataclass(frozen=True)
class SetOption:
    """One set of house rules that a match could be under, or with None the standard game."""

    key: str
    house_rules: HouseRules | None
    prospect: Prospect
    as_built: Prospect

    @property
    def sides(self) -> str:
        """The letter of the side that brought it, if one did."""
        built = zip("AB", self.as_built.reports, strict=False)
        return "".join(side for side, (each, _) in built if each.army.house_rules == self.house_rules)

    @property
    def lacks(self) -> list[str]:
        """Why it cannot be chosen."""
        pairs = zip(self.as_built.reports, self.prospect.reports, strict=True)
        return [_lack(built.army, self.house_rules) for (built, _), (each, _) in pairs if each.army.missing]

    @property
    def is_unfit(self) -> bool:
        return not self.lacks and bool(self.prospect.illegal or self.prospect.uneven)

    @property
    def armies(self) -> list[tuple[str, Report, Report]]:
        """Each one's name, and its report under its own set and under this one."""
        pairs = zip(self.as_built.reports, self.prospect.reports, strict=True)
        return [(each.army.name, before, after) for (each, before), (_, after) in pairs]
