"""Each army's wins, losses and draws."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet

from builder.models import Hangar
from builder.rules._names import name_key
from builder.rules.game import Game
from builder.rules.table import GAMES
from games.models import Match

_Row = dict[str, Any]
_COMPUTERS = ("computer_a", "computer_b")
# What a match's file keeps of its beginning, and of its end.
_START = ("game_key", "created", "name_a", "name_b", "army_name_a", "army_name_b", *_COMPUTERS)
_END = ("updated", "head", "winner")
_ARMIES = tuple(f"army_{side}{column}" for side in "ab" for column in ("", "__hangar", "__name"))
_HOLDING = ("is_loaded", "by_invitation", "hangar", "guest")


@dataclass(frozen=True)
class ArmyRecord:
    name: str
    game: Game
    is_own: bool
    won: int
    lost: int
    drawn: int
    player: str = ""
    """Who last played another's army, if they gave a name."""
    last_played: datetime | None = None
    """Set where nothing else tells two records apart."""
    against: str = ""
    """The computer's level, in a record of matches against it."""

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn


def _was_played_here(row: _Row) -> bool:
    if row["is_loaded"] is None:
        return bool(row["army_a"] or row["army_b"] or row["by_invitation"])
    return not row["is_loaded"]


def _results(matches: QuerySet[Match]) -> Iterator[_Row]:
    """The matches that have ended. A loaded copy counts only in place of an original that has no result."""
    alike: dict[tuple[Any, ...], list[_Row]] = defaultdict(list)
    with_a_person = matches.filter(Q(computer_a="") | Q(computer_b=""))
    for row in with_a_person.values(*_START, *_END, *_ARMIES, *_HOLDING):
        alike[tuple(row[column] for column in _START)].append(row)
    for rows in alike.values():
        originals = [row for row in rows if _was_played_here(row)]
        if ended := [row for row in originals if row["winner"]]:
            yield from ended
            continue
        for row in {tuple(row[column] for column in _END): row for row in rows if row["winner"]}.values():
            yield (originals[0] if originals else row) | {column: row[column] for column in _END}


def _entrant(hangar: Hangar, row: _Row, side: str) -> tuple[tuple[Any, ...], ArmyRecord]:
    """What tells this side's army from all others, and its empty record."""
    item, army, player = row[f"army_{side}"], row[f"army_name_{side}"], row[f"name_{side}"]
    game = GAMES[row["game_key"]]
    if row[f"army_{side}__hangar"] == hangar.pk:
        return (item,), ArmyRecord(row[f"army_{side}__name"], game, True, 0, 0, 0)
    # A side that gave no name goes by its army's, with its letter if the other side has the same.
    player = "" if player in (army, f"{army} {side.upper()}") else player
    holder = row["hangar" if side == "a" else "guest"] if row["by_invitation"] else None
    key = (item,) if item else (game.key, army, player.casefold(), None if holder == hangar.pk else holder)
    return key, ArmyRecord(army, game, False, 0, 0, 0, player)


def army_records(hangar: Hangar, matches: QuerySet[Match]) -> list[ArmyRecord]:
    """Against people."""
    return [record for record in _all_records(hangar, matches) if not record.against]


def _all_records(hangar: Hangar, matches: QuerySet[Match]) -> list[ArmyRecord]:
    """An army in this hangar counts under its present name, and any other under its latest in a match."""
    tallies: dict[tuple[Any, ...], dict[str, Any]] = defaultdict(Counter)
    latest: dict[tuple[Any, ...], tuple[ArmyRecord, datetime]] = {}
    for row in sorted(_results(matches), key=lambda row: row["updated"]):
        against = row["computer_a"] or row["computer_b"]
        for side in (each for each in "ab" if not row[f"computer_{each}"]):
            key, record = _entrant(hangar, row, side)
            key, record = (*key, against), replace(record, against=against)
            latest[key] = record, row["updated"]
            tallies[key][{side.upper(): "won", "draw": "drawn"}.get(row["winner"], "lost")] += 1
    looks = Counter(record for record, _ in latest.values())
    records = (
        replace(record, **tallies[key], last_played=when if looks[record] > 1 else None)
        for key, (record, when) in latest.items()
    )
    return sorted(
        records, key=lambda record: (not record.is_own, -record.played, -record.won, name_key(record.name))
    )
