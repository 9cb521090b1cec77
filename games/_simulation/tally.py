"""What a series came to. A is the first army throughout."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import fsum, sqrt
from statistics import stdev
from typing import Literal, NamedTuple

from pydantic import BaseModel

from games._simulation.outcome import Outcome
from games._simulation.series import Series
from games.referees.contract import SIDES, Side, Winner
from games.referees.full_mech.duel import _Z_95, Share

RESULTS: tuple[Winner, ...] = ("A", "B", "draw")
Verdict = Literal["earned", "even", "short", "free"]
Telling = Literal["win", "loss", "closest"]


class UnitTally(BaseModel):
    """Means for one copy in one match."""

    name: str
    count: int
    worth: int
    dealt: float
    taken: float
    kills: float
    survival: float
    earned: float
    fair: float
    """Its fair share of what its army earned, which is its share of the army's worth."""
    margin: float | None
    """Of `earned` less `fair`, at 95%. None where there is nothing to judge by."""

    @property
    def verdict(self) -> Verdict | None:
        if not self.worth:
            return "free"
        if self.margin is None:
            return None
        if abs(self.earned - self.fair) <= self.margin:
            return "even"
        return "earned" if self.earned > self.fair else "short"


class Tally(BaseModel):
    matches: int
    wins: dict[Winner, int]
    mean_turns: float
    fewest_turns: int
    most_turns: int
    in_points: bool
    """Otherwise every unit is worth 1."""
    units: dict[Side, list[UnitTally]]

    def share(self, result: Winner) -> Share:
        return Share(self.wins[result], self.matches)

    @property
    def leader(self) -> Side | None:
        """The army that wins most of the decided matches, even at the far end of the margin."""
        decided = self.matches - self.wins["draw"]
        shares = {side: Share(self.wins[side], decided) for side in SIDES if decided}
        return next((side for side, share in shares.items() if share.interval[0] > 0.5), None)


class Rate(NamedTuple):
    """In percent: a share, and the ends of its 95% interval."""

    percent: int
    low: int
    high: int

    @property
    def rest(self) -> int:
        return 100 - self.percent


def in_percent(share: Share) -> Rate:
    """No figure is rounded to none or to all."""
    least, most = int(share.count > 0), 100 - (share.count < share.fights)
    return Rate(*(min(max(round(100 * each), least), most) for each in (share.chance, *share.interval)))


def _units(series: Series, side: Side, outcomes: Sequence[Outcome]) -> Iterator[UnitTally]:
    """An army can earn no more than its enemy is worth, so each entry is judged against its own army."""
    units = series.terms.armies[side].units
    army_worth = sum(series.worth(side, at) * unit.count for at, unit in enumerate(units))
    totals = [fsum(deeds.earned for deeds in each.deeds[side]) for each in outcomes]
    for at, unit in enumerate(units):
        worth, deeds = series.worth(side, at), [each.deeds[side][at] for each in outcomes]
        dealt, taken, kills, survival, earned = (
            round(fsum(column) / (unit.count * len(deeds)), 4) for column in zip(*deeds, strict=True)
        )
        fair = [total * worth / army_worth for total in totals]
        over = [each.earned / unit.count - due for each, due in zip(deeds, fair, strict=True)]
        can_judge = len(over) > 1 and any(totals) and worth * unit.count < army_worth
        yield UnitTally(
            name=unit.name,
            count=unit.count,
            worth=worth,
            dealt=dealt,
            taken=taken,
            kills=kills,
            survival=survival,
            earned=earned,
            fair=round(fsum(fair) / len(fair), 4),
            margin=round(_Z_95 * stdev(over) / sqrt(len(over)), 4) if can_judge else None,
        )


def tally_of(series: Series, outcomes: Sequence[Outcome]) -> Tally:
    """Its sums are exact, so the order of the outcomes makes no difference."""
    wins, turns = Counter(each.winner for each in outcomes), [each.turns for each in outcomes]
    return Tally(
        matches=len(outcomes),
        wins={result: wins[result] for result in RESULTS},
        mean_turns=round(sum(turns) / len(turns), 2),
        fewest_turns=min(turns),
        most_turns=max(turns),
        in_points=bool(series.prices),
        units={side: list(_units(series, side, outcomes)) for side in SIDES},
    )


def _gap(outcome: Outcome) -> tuple[float, int]:
    return abs(outcome.left["A"] - outcome.left["B"]), outcome.number


def telling(outcomes: Iterable[Outcome]) -> dict[Telling, Outcome]:
    """The middle win and the middle loss, by the gap in strength at the end, and the closest of all."""
    ranked = sorted(outcomes, key=_gap)
    wins, losses = ([each for each in ranked if each.winner == side] for side in SIDES)
    chosen: dict[Telling, Outcome] = {}
    if wins:
        chosen["win"] = wins[len(wins) // 2]
    if losses:
        chosen["loss"] = losses[len(losses) // 2]
    if ranked[0] not in chosen.values():
        chosen["closest"] = ranked[0]
    return chosen
