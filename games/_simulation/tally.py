"""What a series came to. A is the first army throughout."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import fsum, sqrt
from statistics import stdev
from typing import Literal

from pydantic import BaseModel

from games._simulation.outcome import Deeds, Outcome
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
    earned_margin: float | None
    """At 95%. One match gives none."""

    @property
    def verdict(self) -> Verdict:
        if not self.worth:
            return "free"
        if self.earned_margin is None or abs(self.earned - self.worth) <= self.earned_margin:
            return "even"
        return "earned" if self.earned > self.worth else "short"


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
        return next((side for side, share in shares.items() if share.chance - share.margin > 0.5), None)


def in_percent(share: Share) -> tuple[int, int]:
    """The share and its margin. It is never rounded to none or to all."""
    percent = min(max(round(100 * share.chance), share.count > 0), 100 - (share.count < share.fights))
    return int(percent), max(1, round(100 * share.margin))


def _unit(name: str, count: int, worth: int, deeds: Sequence[Deeds]) -> UnitTally:
    dealt, taken, kills, survival, earned = (
        round(fsum(column) / (count * len(deeds)), 4) for column in zip(*deeds, strict=True)
    )
    spread = stdev(each.earned / count for each in deeds) if len(deeds) > 1 else None
    return UnitTally(
        name=name,
        count=count,
        worth=worth,
        dealt=dealt,
        taken=taken,
        kills=kills,
        survival=survival,
        earned=earned,
        earned_margin=None if spread is None else round(_Z_95 * spread / sqrt(len(deeds)), 4),
    )


def tally_of(series: Series, outcomes: Sequence[Outcome]) -> Tally:
    """Its sums are exact, so the order of the outcomes makes no difference."""
    wins, turns = Counter(each.winner for each in outcomes), [each.turns for each in outcomes]
    units = {
        side: [
            _unit(unit.name, unit.count, series.worth(side, at), [each.deeds[side][at] for each in outcomes])
            for at, unit in enumerate(series.terms.armies[side].units)
        ]
        for side in SIDES
    }
    return Tally(
        matches=len(outcomes),
        wins={result: wins[result] for result in RESULTS},
        mean_turns=round(sum(turns) / len(turns), 2),
        fewest_turns=min(turns),
        most_turns=max(turns),
        in_points=bool(series.prices),
        units=units,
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
