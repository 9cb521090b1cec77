"""What a game tells the summary page."""

from dataclasses import dataclass
from typing import Any, Protocol


@dataclass(frozen=True)
class Entry:
    """One line of an army, in the line-up."""

    kind: str
    figures: tuple[tuple[str, object], ...]
    """Five labels, with short values."""
    loadout: str


@dataclass(frozen=True)
class Turns:
    """The wording of the track on which play is ticked off."""

    title: str
    hint: str
    rows: tuple[str, ...]
    """For the whole army. A row for each unit follows."""


class GameSummary(Protocol):
    def entry(self, unit: Any, army: Any) -> Entry: ...

    def drawing(self, unit: Any, army: Any) -> str:
        """A square SVG with none of the player's text."""

    def turns(self, army: Any) -> Turns: ...
