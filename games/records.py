"""Each army's wins, losses and draws."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Case, Count, F, QuerySet, When

from builder.models import Hangar
from builder.rules.game import Game
from builder.rules.table import GAMES
from games.models import Match


@dataclass(frozen=True)
class ArmyRecord:
    name: str
    game: Game
    won: int
    lost: int
    drawn: int

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn


def army_records(hangar: Hangar, matches: QuerySet[Match]) -> list[ArmyRecord]:
    """An army in this hangar counts under its present name, and any other under the one it played with."""
    tallies: dict[tuple[str, str], Counter[str]] = {}
    for side in "ab":
        name = Case(
            When(**{f"army_{side}__hangar": hangar}, then=F(f"army_{side}__name")),
            default=F(f"army_name_{side}"),
        )
        rows = matches.exclude(winner="").annotate(army=name).values_list("army", "game_key", "winner")
        for army, game, winner, count in rows.annotate(Count("id")).order_by():
            outcome = {side.upper(): "won", "draw": "drawn"}.get(winner, "lost")
            tallies.setdefault((army, game), Counter())[outcome] += count
    records = (
        ArmyRecord(army, GAMES[game], tally["won"], tally["lost"], tally["drawn"])
        for (army, game), tally in tallies.items()
    )
    return sorted(records, key=lambda record: (-record.played, -record.won, record.name.casefold()))
