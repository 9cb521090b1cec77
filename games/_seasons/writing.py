"""What every change to a league goes through."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from builder.models import Refused, _room
from games.leagues._terms import LEAGUE_BYTES, MOST_NOTICES
from games.models import League


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Refused(otherwise)


@contextmanager
def changing(league: League) -> Iterator[None]:
    """One change at a time. It refreshes `league`; anything else must be read again inside."""
    with transaction.atomic():
        row = League.objects.filter(pk=league.pk)
        require(row.update(revision=F("revision") + 1, updated=timezone.now()), "This league was deleted.")
        league.refresh_from_db()
        yield


def require_running(league: League) -> None:
    require(not league.is_over, "The season is over. An organiser can reopen it.")


def announce(league: League, text: str) -> None:
    league.notices.create(text=text)
    oldest = league.notices.order_by("-pk").values_list("pk", flat=True)[MOST_NOTICES:]
    league.notices.filter(pk__in=list(oldest)).delete()


def grow(league: League, size: int) -> None:
    """Counts so many more bytes, or fewer, against its limit and its first organiser's room."""
    if size > 0:
        most = _room.in_megabytes(LEAGUE_BYTES)
        require(league.stored_bytes + size <= LEAGUE_BYTES, f"This league is full: it may store {most}.")
        keeper = league.organisers.order_by("pk").first()
        if keeper and not _room.may_grow(keeper.hangar_id, size):
            raise Refused(_room.is_full("The organiser's hangar, which keeps this league,"))
    count(league, size)


def count(league: League, size: int) -> None:
    """For what must be stored even in a full league, such as a game's end."""
    league.stored_bytes = max(0, league.stored_bytes + size)
    league.save(update_fields=["stored_bytes"])
