"""The table, worked out from the results each time."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations, groupby
from typing import Annotated

from builder.rules.records import Record, whole
from games.leagues._results import Meeting, outcome_for

TIE_BREAKS = (
    "Players who are level on points are ordered by the points from their games against each other, "
    "if they have all met; then by their opponents' average points; then by wins. "
    "If all of that is level, they share a place."
)
Points = Annotated[int, whole(0, 100)]


class Scoring(Record):
    win: Points = 3
    draw: Points = 1
    loss: Points = 0
    bye: Points = 3


@dataclass
class Standing:
    player: int
    place: int = 0
    points: int = 0
    tally: Counter[str] = field(default_factory=Counter)
    """Of `win`, `draw`, `loss` and `bye`."""
    scored: list[tuple[int, int]] = field(default_factory=list)
    """Each opponent, with the points taken from that game."""
    head_to_head: int = 0
    opponents_average: Fraction = Fraction(0)

    @property
    def played(self) -> int:
        return len(self.scored)

    @property
    def average_in_words(self) -> str:
        return f"{float(self.opponents_average):.2f}"

    @property
    def merit(self) -> tuple[int, int, Fraction, int]:
        return self.points, self.head_to_head, self.opponents_average, self.tally["win"]


def _score(table: dict[int, Standing], meeting: Meeting, scoring: Scoring) -> None:
    for side, player, opponent in (("A", meeting.a, meeting.b), ("B", meeting.b, meeting.a)):
        if player is not None and (outcome := outcome_for(side, meeting.result)):
            kind = "bye" if opponent is None else outcome
            line, points = table[player], getattr(scoring, kind)
            line.points += points
            line.tally[kind] += 1
            if opponent is not None:
                line.scored.append((opponent, points))


def _break_tie(level: Sequence[Standing]) -> None:
    met = {line.player: {opponent for opponent, _ in line.scored} for line in level}
    if all(one in met[other] for one, other in combinations(met, 2)):
        for line in level:
            line.head_to_head = sum(points for opponent, points in line.scored if opponent in met)


def standings(players: Iterable[int], meetings: Iterable[Meeting], scoring: Scoring) -> list[Standing]:
    """Best first. Those who share a place keep the order of `players`."""
    table = {player: Standing(player) for player in players}
    for meeting in meetings:
        _score(table, meeting, scoring)
    by_points = defaultdict(list)
    for line in table.values():
        by_points[line.points].append(line)
        total = sum(table[opponent].points for opponent, _ in line.scored)
        line.opponents_average = Fraction(total, line.played or 1)
    for level in by_points.values():
        _break_tie(level)
    ordered: list[Standing] = []
    for _, sharing in groupby(
        sorted(table.values(), key=lambda line: line.merit, reverse=True), lambda line: line.merit
    ):
        place = len(ordered) + 1
        for line in sharing:
            line.place = place
            ordered.append(line)
    return ordered
