"""The contract between the table kit's pages and each game's part of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from builder.printing._standees.counters import Counter
from builder.printing._standees.drawing import Drawing
from builder.printing._standees.standee import Figure
from builder.rules._personal import Colours


@dataclass(frozen=True)
class Aid:
    """A template, ruler or track, under a heading."""

    title: str
    note: str
    pieces: Sequence[Drawing]


class GameKit(Protocol):
    """The names in a game's module. `units` has one entry for each copy that is being printed."""

    STANDEE_NOTE: str
    COUNTER_NOTE: str

    def figure(self, unit: Any, colours: Colours | None) -> Figure: ...

    def counters(self, army: Any, units: Sequence[Any]) -> Iterable[tuple[Counter, int]]:
        """Each kind, and how many of it."""

    def aids(self, army: Any, units: Sequence[Any]) -> Iterable[Aid]: ...
