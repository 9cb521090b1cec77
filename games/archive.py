"""Matches in and out of a hangar, for downloads, the import page and the whole hangar's archive."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from django.db.models import QuerySet

from builder._pacing import paced
from builder.exchange.archive import _fold, _unfold
from builder.exchange.reading import refuse
from builder.models import Hangar
from games import log
from games._computer._table import why_not
from games._seasons import organising
from games.files.match_file import Size, WholeMatch, as_json, read_match, unpack
from games.files.opening import Opening
from games.files.schema import match_schema
from games.models import Match
from games.models._packed_text import packed
from games.referees.contract import SIDES, Side
from games.secrecy import moments_for
from games.story import _rules_title


def export(match: Match, confidant: Side | None = None) -> dict[str, Any]:
    return as_json(match.opening, moments_for(match, confidant))


def _listed(hangar: Hangar) -> QuerySet[Match]:
    return Match.listed_in(hangar).order_by("created", "id")


def export_all(hangar: Hangar) -> Iterator[dict[str, Any]]:
    for match in _listed(hangar):
        yield export(match)


def _replace_links(hangar: Hangar) -> None:
    log._replace_links_known_to(hangar)
    organising.replace_links_known_to(hangar)


@dataclass(frozen=True)
class Checked:
    """A sound match. Its moments wait compressed, so that an archive of many fits in memory, and storing
    them need not check them again while it holds the database's lock."""

    opening: Opening
    size: Size
    packed_moments: bytes
    description: str
    stored_bytes: int = 0


def read(data: Any) -> Checked:
    """Raises `Unreadable`, and stores nothing."""
    file = read_match(data)
    if file.opening.computers and (why := why_not(file.opening)):
        place = ("sides", SIDES.index(min(file.opening.computers)), "computer")
        raise refuse(place, f"{why}; take this key out, and people can play the match")
    whole = unpack(file)
    # The last state stays as it is, since the winner is read from it.
    moments = [
        *(replace(each, state=packed(each.state)) for each in paced(whole.moments[:-1])),
        whole.moments[-1],
    ]
    load = log._load_of(replace(whole, moments=moments))
    return Checked(whole.opening, whole.size, _fold(moments), _description(whole), load.size)


def store(hangar: Hangar, match: Checked) -> Match:
    moments = _unfold(match.packed_moments)  # Our own bytes, from `read`.
    return log.store(hangar, WholeMatch(match.opening, moments, match.size), is_loaded=True)


def describe(match: Checked) -> str:
    return match.description


def _description(match: WholeMatch) -> str:
    names, last = match.opening.names, match.moments[-1]
    results = {"A": f"{names['A']} won", "B": f"{names['B']} won", "draw": "drawn"}
    events = f"{last.number:,} {'event' if last.number == 1 else 'events'}"
    standing = results.get(last.winner or "", "still in play")
    house_rules = match.opening.house_rules
    rules = _rules_title(match.opening.game, house_rules.name if house_rules else "")
    levels = {side: f" ({level} computer)" for side, level in match.opening.computers.items()}
    sides = " v ".join(names[side] + levels.get(side, "") for side in SIDES)
    return f"{sides}: {rules}, {events}, {standing}"


def schema() -> dict[str, Any]:
    return match_schema()
