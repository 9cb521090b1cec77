"""Plays one match of a series, and says what each unit did in it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple

from builder.exchange.reading import FORMAT_VERSION
from games._simulation.series import Series, opponent_in
from games.files.changes import compact
from games.files.entries import Entry, Rolled
from games.files.match_file import FORMAT
from games.files.opening import Opening
from games.players._contest import Played, contest
from games.referees.contract import SIDES, AnyReferee, Hit, Side, Winner, side_of
from games.referees.play import Concede


class Deeds(NamedTuple):
    """Of all the copies of one entry, added up."""

    dealt: int
    taken: int
    kills: int
    survivors: int
    earned: float
    """The enemy's worth that they took away."""


@dataclass(frozen=True)
class Outcome:
    """Here A is the first army, whichever end it had."""

    number: int
    winner: Winner
    ending: str
    """What decided it, as words to follow "won", "lost" or "drawn"."""
    turns: int
    left: dict[Side, float]
    """The share of its strength that each army ended with."""
    deeds: dict[Side, list[Deeds]]
    file: str = ""


class _Ledger:
    """A unit's worth is shared among those who hurt it, by their damage. The last blow gets what was left."""

    def __init__(self, full: dict[str, int], left: dict[str, int], hits: Iterable[Hit]) -> None:
        self.dealt, self.taken, self.kills = Counter[str](), Counter[str](), Counter[str]()
        self._parts: Counter[tuple[str, str]] = Counter()
        self._full = full
        last_blows: dict[str, str | None] = {}
        for hit in (each for each in hits if each.damage):
            enemy = hit.source if hit.source and side_of(hit.source) != side_of(hit.target) else None
            self.taken[hit.target] += hit.damage
            last_blows[hit.target] = enemy
            if enemy:
                self.dealt[enemy] += hit.damage
                self._parts[enemy, hit.target] += hit.damage
        for target, enemy in last_blows.items():
            if enemy and not left[target]:
                self.kills[enemy] += 1
                self._parts[enemy, target] += max(0, full[target] - self.taken[target])

    def earned(self, units: list[str], worth: dict[str, int]) -> float:
        return fsum(
            worth[target] * part / max(self._full[target], self.taken[target])
            for (source, target), part in self._parts.items()
            if source in units
        )


def _entries(opening: Opening, end: Side) -> list[list[str]]:
    """The ids of each entry's copies."""
    ids = iter(opening.referee.ids(end))
    return [[next(ids) for _ in range(unit.count)] for unit in opening.armies[end].units]


def _as_file(opening: Opening, played: Iterable[Played]) -> str:
    def spelled(each: Played) -> Entry:
        rolled = Rolled.model_construct(dice=tuple(each.dice.results), card=each.dice.card)
        return Entry(opening.referee.spelled(each.decision.action), rolled)

    actions = [spelled(each).as_json() for each in played]
    return compact({"format": FORMAT, "version": FORMAT_VERSION, **opening.as_json(), "actions": actions})


def _ending(referee: AnyReferee, last: Played, first_end: Side) -> str:
    state = last.step.state
    if isinstance(last.decision.action, Concede):
        return "by concession"
    if not all(any(referee.strength(state, unit) for unit in referee.ids(end)) for end in SIDES):
        return "in a fight to the finish"
    for what, a, b in referee.score(state):
        if a != b:
            ours, theirs = (a, b) if first_end == "A" else (b, a)
            return f"on {what.lower()} ({ours} to {theirs})"
    return "on a level score"


def play_match(series: Series, number: int, with_file: bool = False) -> Outcome:
    opening = series.opening_of(number)
    referee, kinds = opening.referee, opponent_in(opening.game).players
    players = {end: kinds[opening.computers[end]](referee) for end in SIDES}
    played = list(contest(referee, players, series.dice_seed(number)))
    start, last = referee.start(), played[-1].step
    full, left = (
        {unit: referee.strength(state, unit) for unit in referee.units} for state in (start, last.state)
    )
    ledger = _Ledger(full, left, (hit for each in played for hit in each.step.hits))
    ends = {army: series.end_of(army, number) for army in SIDES}
    entries = {army: _entries(opening, ends[army]) for army in SIDES}
    worth = {
        unit: series.worth(army, index)
        for army in SIDES
        for index, copies in enumerate(entries[army])
        for unit in copies
    }

    def deeds(copies: list[str]) -> Deeds:
        tallies = (ledger.dealt, ledger.taken, ledger.kills)
        dealt, taken, kills = (sum(tally[unit] for unit in copies) for tally in tallies)
        return Deeds(
            dealt, taken, kills, sum(bool(left[unit]) for unit in copies), ledger.earned(copies, worth)
        )

    def share_left(end: Side) -> float:
        return sum(left[unit] for unit in referee.ids(end)) / sum(full[unit] for unit in referee.ids(end))

    winner = last.state.winner
    return Outcome(
        number,
        winner if winner == "draw" else series.end_of(winner, number),
        _ending(referee, played[-1], ends["A"]),
        last.state.turn,
        {army: share_left(ends[army]) for army in SIDES},
        {army: [deeds(copies) for copies in entries[army]] for army in SIDES},
        _as_file(opening, played) if with_file else "",
    )
