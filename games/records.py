"""Each army's wins, losses and draws."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Case, Count, F, Q, QuerySet, When

from builder.models import Hangar
from builder.rules.game import Game
from builder.rules.table import GAMES
from games.models import Match


@dataclass(frozen=True)
class ArmyRecord:
    name: str
    game: Game
    is_own: bool
    won: int
    lost: int
    drawn: int

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn


def army_records(hangar: Hangar, matches: QuerySet[Match]) -> list[ArmyRecord]:
    """An army in this hangar counts under its present name, and any other under the one it played with."""
    tallies: dict[tuple[str, str, str | None], Counter[str]] = {}
    for side in "ab":
        is_own = Q(**{f"army_{side}__hangar": hangar})
        ended = matches.exclude(winner="").annotate(
            army=Case(When(is_own, then=F(f"army_{side}__name")), default=F(f"army_name_{side}")),
            own_id=Case(When(is_own, then=F(f"army_{side}__id"))),
        )
        rows = ended.values_list("army", "game_key", "own_id", "winner").annotate(Count("id")).order_by()
        for army, game, own_id, winner, count in rows:
            outcome = {side.upper(): "won", "draw": "drawn"}.get(winner, "lost")
            tallies.setdefault((army, game, own_id), Counter())[outcome] += count
    records = (
        ArmyRecord(army, GAMES[game], bool(own_id), tally["won"], tally["lost"], tally["drawn"])
        for (army, game, own_id), tally in tallies.items()
    )
    return sorted(
        records, key=lambda record: (not record.is_own, -record.played, -record.won, record.name.casefold())
    )
