"""Matches in and out of a hangar, for downloads, the import page and the whole hangar's archive."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import Q

from builder.models import Hangar
from games import log
from games.files.changes import compact
from games.files.match_file import WholeMatch, as_json, read_match, unpack
from games.files.schema import match_schema
from games.models import Match
from games.referees.contract import Side
from games.secrecy import moments_for


def export(match: Match, confidant: Side | None = None) -> dict[str, Any]:
    return as_json(match.opening, moments_for(match, confidant))


def export_all(hangar: Hangar) -> Iterator[dict[str, Any]]:
    held = Match.objects.filter(Q(hangar=hangar) | Q(guest=hangar), deleted=None).defer("opening_json")
    for match in held.order_by("created", "id"):
        yield export(match)


@dataclass(frozen=True)
class Checked:
    """A sound match file. It stays packed, so that an archive of many is unpacked one match at a time."""

    text: str
    description: str


def read(data: Any) -> Checked:
    """Raises `Unreadable`, and stores nothing."""
    description = _description(unpack(read_match(data)))
    return Checked(compact(data), description)


def store(hangar: Hangar, match: Checked) -> Match:
    return log.store(hangar, unpack(read_match(json.loads(match.text))))


def describe(match: Checked) -> str:
    return match.description


def _description(match: WholeMatch) -> str:
    names, last = match.opening.names, match.moments[-1]
    results = {"A": f"{names['A']} won", "B": f"{names['B']} won", "draw": "drawn"}
    events = f"{last.number:,} {'event' if last.number == 1 else 'events'}"
    standing = results.get(last.winner or "", "still in play")
    return f"{names['A']} v {names['B']}: {match.opening.game.title}, {events}, {standing}"


def schema() -> dict[str, Any]:
    return match_schema()
