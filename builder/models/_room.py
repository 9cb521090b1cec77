"""How much a hangar stores, held against the host's quota.

Each item, match and live game keeps its own size, so whatever moves or deletes one needs no bookkeeping.
"""

import json
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.db.models import QuerySet, Sum
from django.db.models.functions import Length

from builder.models._refused import Refused
from builder.models.hangar import Hangar
from builder.rules import limits

MEGABYTE = 2**20
# What a row takes beside its text, with its indexes.
ROW_BYTES = 200
# Past the quota nothing new is added, but edits and matches in play go on this much further.
_MARGIN = 1.1
# So much may be written between two measurings, which spares most saves their queries.
_UNMEASURED_BYTES = 2**18


class NoRoom(Refused):
    """It would pass the quota."""


def bytes_of(content: Any) -> int:
    return len(json.dumps(content)) + ROW_BYTES


def in_megabytes(size: float) -> str:
    return f"{size / MEGABYTE:,.1f}".removesuffix(".0") + " MB"


def _total(rows: QuerySet[Any], size: Any = "stored_bytes") -> int:
    return int(rows.aggregate(total=Sum(size, default=0))["total"])


def matches_counted(hangar: Hangar) -> QuerySet[Any]:
    """A match counts for its host, and for its guest once the host has let go of it."""
    return hangar.matches.all() | hangar.guest_matches.filter(hangar=None)


def bytes_used(hangar: Hangar) -> int:
    return (
        _total(hangar.items.all())
        + _total(matches_counted(hangar))
        + _total(hangar.live_games.all())
        + _total(hangar.organising.all(), "league__stored_bytes")
        + _total(hangar.invitations.filter(match=None), Length("army_json_a") + Length("army_json_b"))
    )


def bytes_left(hangar: Hangar, *, with_margin: bool = False) -> float:
    if not settings.HANGAR_BYTES:
        return float("inf")
    return float(settings.HANGAR_BYTES * (_MARGIN if with_margin else 1) - bytes_used(hangar))


def may_grow(hangar_id: int, size: int) -> bool:
    """Whether something that is there already may take so many more bytes."""
    key = f"room:{hangar_id}"
    allowed = cache.get(key, 0)
    if allowed < size:
        allowed = min(bytes_left(Hangar(pk=hangar_id), with_margin=True), size + _UNMEASURED_BYTES)
    if allowed < size:
        return False
    cache.set(key, allowed - size)
    return True


def is_full(whose: str = "Your hangar") -> str:
    return f"{whose} is full: it may store {in_megabytes(settings.HANGAR_BYTES)}."


ADVICE = "Delete some things or matches and empty their bin, or ask this site's host for more room."


@dataclass(frozen=True)
class Load:
    """What is about to be added to a hangar."""

    things: int = 0
    matches: int = 0
    size: int = 0
    live_games: int = 0

    def check(self, hangar: Hangar | None) -> None:
        """Raises `Refused` unless it fits. None stands for a hangar that is yet to be made."""
        if self.things and self.things + (hangar.items.count() if hangar else 0) > limits.ITEMS_A_HANGAR:
            raise Refused(
                f"A hangar holds at most {limits.ITEMS_A_HANGAR:,} things. Delete some and empty the bin."
            )
        held = hangar.matches.count() if hangar and self.matches else 0
        if self.matches + held > limits.MATCHES_A_HANGAR:
            raise Refused(
                f"A hangar holds at most {limits.MATCHES_A_HANGAR:,} matches. Delete some for good."
            )
        played = hangar.live_games.count() if hangar and self.live_games else 0
        if self.live_games + played > (most := limits.LIVE_GAMES_A_HANGAR):
            raise Refused(f"A hangar holds at most {most:,} games on live sheets. Delete some.")
        quota = settings.HANGAR_BYTES
        if quota and self.size > quota:
            raise NoRoom(
                f"That would take more than the {in_megabytes(quota)} that a hangar may store here. "
                "Ask this site's host for more room."
            )
        if hangar and self.size > (left := bytes_left(hangar)):
            if left < MEGABYTE / 10:
                raise NoRoom(f"{is_full()} {ADVICE}")
            raise NoRoom(
                f"That would take {in_megabytes(self.size)}, and your hangar has {in_megabytes(left)} left "
                f"of its {in_megabytes(quota)}. {ADVICE}"
            )
        if hangar:
            cache.delete(f"room:{hangar.pk}")
