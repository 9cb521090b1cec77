"""How full a hangar is, as its pages show it."""

from dataclasses import dataclass
from functools import cached_property

from django.conf import settings

from builder.models import Hangar
from builder.models._room import bytes_used, in_megabytes

_NEARLY_FULL = 0.9
_LARGEST_SHOWN = 5


@dataclass
class Storage:
    hangar: Hangar

    @property
    def quota(self) -> int:
        return int(settings.HANGAR_BYTES)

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
        """Items and matches, each with its size."""
        matches = (self.hangar.matches.all() | self.hangar.guest_matches.filter(hangar=None)).defer(
            "opening_json"
        )
        sized: list[tuple[object, int]] = [
            (each, each.stored_bytes)
            for rows in (self.hangar.items.all(), matches)
            for each in rows.order_by("-stored_bytes")[:_LARGEST_SHOWN]
        ]
        return sorted(sized, key=lambda pair: -pair[1])[:_LARGEST_SHOWN]
