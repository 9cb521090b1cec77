"""What imports and archives need of leagues, whose app is built on this one and so registers itself."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from django.db.models import QuerySet

from builder.models import Hangar

FORMAT = "mechwright/league"


class Label(NamedTuple):
    name: str
    summary: str
    mark: bytes
    """The same for two files that say the same."""


class LeagueFiles(Protocol):
    MOST_A_HANGAR: int

    def read(self, data: Any) -> Any:
        """What it gives has a `label` and its `stored_bytes`."""

    def held(self, hangar: Hangar, labels: Sequence[Label]) -> dict[int, str]:
        """By their places, the addresses of those that the hangar would export just so."""

    def store(self, hangar: Hangar, league: Any) -> str:
        """Gives its address."""

    def export(self, league: Any) -> dict[str, Any] | None:
        """None if it has just been deleted."""

    def require_room(self, hangar: Hangar, more: int) -> None: ...
    def listed(self, hangar: Hangar) -> QuerySet[Any]: ...
    def schema(self) -> dict[str, Any]: ...


registered: list[LeagueFiles] = []


def league_files() -> LeagueFiles:
    return registered[0]
