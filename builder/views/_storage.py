"""How full a hangar is, as its pages show it."""

from functools import cached_property

from django.conf import settings

from builder.models import Hangar, LiveGame
from builder.models._room import bytes_used, in_megabytes, matches_counted

_NEARLY_FULL = 0.9
_LARGEST_SHOWN = 5


class Storage:
    def __init__(self, hangar: Hangar) -> None:
        self.hangar, self.quota = hangar, settings.HANGAR_BYTES

    @cached_property
    def used(self) -> int:
        return bytes_used(self.hangar)

    @property
    def is_nearly_full(self) -> bool:
        return bool(self.quota) and self.used >= self.quota * _NEARLY_FULL

    @property
    def in_words(self) -> str:
        return f"{in_megabytes(self.used)} of {in_megabytes(self.quota)}"

    @property
    def largest(self) -> list[tuple[object, int]]:
        """Items, matches, live games and leagues, each with its size."""
        matches = matches_counted(self.hangar).defer("opening_json")
        sized: list[tuple[object, int]] = [
            (each, each.stored_bytes)
            for rows in (self.hangar.items.all(), matches, LiveGame.listed(self.hangar))
            for each in rows.order_by("-stored_bytes")[:_LARGEST_SHOWN]
        ]
        sized += [
            (each.league, each.league.stored_bytes)
            for each in self.hangar.organising.select_related("league")
        ]
        return sorted(sized, key=lambda pair: -pair[1])[:_LARGEST_SHOWN]
