"""Turns a telling match into one of the hangar's matches, once."""

import json
from contextlib import suppress

from builder.exchange.reading import Unreadable
from builder.models import Hangar, Refused
from builder.models._room import Load
from builder.models._staging import staging_for
from games import log
from games.files.match_file import read_match, unpack
from games.models import Match, TrialMatch


class _Forestalled(Exception):
    """Another request has stored it meanwhile."""


def _store(hangar: Hangar, telling: TrialMatch) -> None:
    try:
        whole = unpack(read_match(json.loads(telling.file)))
    except Unreadable as error:
        raise Refused(f"This match cannot be opened: {error}.") from error

    def claim() -> None:
        if not TrialMatch.objects.filter(pk=telling.pk, match=None).update(match=match):
            raise _Forestalled

    with suppress(_Forestalled), staging_for(hangar, Load(matches=1), then=claim) as staging:
        match = log.store(staging, whole)


def match_of(hangar: Hangar, telling: TrialMatch) -> Match:
    """Raises `Refused` if the hangar has no room for it. One that is in the bin comes back."""
    if telling.match_id is None:
        _store(hangar, telling)
    stored = TrialMatch.objects.filter(pk=telling.pk).values("match")
    match = Match.objects.defer("opening_json").filter(pk__in=stored, hangar=hangar).first()
    if match is None:
        raise Refused("This trial or its match has just been deleted.")
    if match.deleted:
        log.set_deleted(match, False)
    return match
