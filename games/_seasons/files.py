"""Leagues in and out of a hangar, for the import page and the whole hangar's archive."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from django.db.models import QuerySet

from builder._pacing import paced
from builder.exchange._leagues import Label
from builder.models import Hangar
from builder.rules._phrases import counted
from builder.rules.table import GAMES
from games._seasons import exporting, importing
from games._seasons.organising import require_room_to_organise
from games.leagues._file import LeagueFile
from games.leagues._file_reading import read_league
from games.leagues._terms import LEAGUES_AN_ORGANISER
from games.models import League

MOST_A_HANGAR = LEAGUES_AN_ORGANISER


@dataclass(frozen=True)
class Checked:
    file: LeagueFile
    label: Label
    stored_bytes: int


def listed(hangar: Hangar) -> QuerySet[League]:
    return League.objects.filter(pk__in=hangar.organising.values("league")).order_by("created", "id")


def export(league: League) -> dict[str, Any] | None:
    with suppress(League.DoesNotExist):
        return exporting.export(league)
    return None


def _mark(data: Any) -> bytes:
    return sha256(json.dumps(data, sort_keys=True).encode()).digest()


def _summary(file: LeagueFile) -> str:
    games = sum(bool(each.began) and each.b is not None for each in file.pairings)
    facts = [
        f"{GAMES[file.game].title} {'campaign' if file.terms.campaign else 'league'}",
        file.terms.format_title,
        counted(len(file.players), "player"),
        counted(games, "game"),
    ]
    return " · ".join(facts + ["over"] * file.is_over)


def read(data: Any) -> Checked:
    """Raises `Unreadable`, and stores nothing."""
    file = read_league(data)
    return Checked(file, Label(file.name, _summary(file), _mark(data)), importing.bytes_to_store(file))


def held(hangar: Hangar, labels: Sequence[Label]) -> dict[int, str]:
    own: dict[bytes, list[str]] = {}
    for league in paced(listed(hangar).filter(name__in={label.name for label in labels})):
        own.setdefault(_mark(export(league)), []).append(league.get_absolute_url())
    return {place: own[label.mark].pop(0) for place, label in enumerate(labels) if own.get(label.mark)}


def require_room(hangar: Hangar, more: int) -> None:
    require_room_to_organise(hangar, more)


def store(hangar: Hangar, league: Checked) -> str:
    return importing.store(hangar, league.file, league.stored_bytes).get_absolute_url()


def schema() -> dict[str, Any]:
    header = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "A Mechwright league"}
    return LeagueFile.model_json_schema() | header
