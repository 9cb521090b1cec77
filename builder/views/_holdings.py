"""What a hangar holds, shown before it is moved or deleted."""

from functools import cached_property

from builder.models import Hangar
from builder.views._browser import digest

_MOST_NAMES = 8


class Holdings:
    def __init__(self, hangar: Hangar) -> None:
        self.hangar = hangar

    @cached_property
    def _things(self) -> list[tuple[str, str]]:
        """The id and name of each design, army, match and open invitation."""
        hangar, things = self.hangar, list(self.hangar.items.order_by("-updated").values_list("id", "name"))
        matches = hangar.matches.all() | hangar.guest_matches.all()
        for key, first, second in matches.order_by("-updated").values_list("id", "name_a", "name_b"):
            things.append((key, f"The match {first} v {second}"))
        invitations = (hangar.invitations.all() | hangar.guest_invitations.all()).filter(match=None)
        return things + [
            (key, f"An invitation from {host}") for key, host in invitations.values_list("pk", "name_a")
        ]

    @property
    def count(self) -> int:
        return len(self._things)

    @property
    def names(self) -> list[str]:
        return [name for _, name in self._things[:_MOST_NAMES]]

    @property
    def more(self) -> int:
        return max(0, self.count - _MOST_NAMES)

    @property
    def seen(self) -> str:
        """A form sends this back, so that an answer never covers things that were not asked about."""
        return digest(self.hangar.pk, sorted(key for key, _ in self._things))
