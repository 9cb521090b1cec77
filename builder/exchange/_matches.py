"""What imports and archives need of the match log, which is built on this app and so registers itself."""

from typing import Any, Protocol

from django.db.models import QuerySet

from builder.models import Hangar


class MatchFiles(Protocol):
    def read(self, data: Any) -> Any: ...
    def describe(self, match: Any) -> str: ...
    def store(self, hangar: Hangar, match: Any) -> Any: ...
    def export(self, match: Any) -> dict[str, Any]: ...
    def schema(self) -> dict[str, Any]: ...
    def _listed(self, hangar: Hangar) -> QuerySet[Any]: ...
    def _replace_links(self, hangar: Hangar) -> None: ...


registered: list[MatchFiles] = []


def match_files() -> MatchFiles:
    return registered[0]
