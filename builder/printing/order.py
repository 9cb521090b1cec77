"""The contract between the shared printing code and `builder/printing/<game>/sheets.py`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from builder.printing.document import A4, Paper, Sheet
from builder.rules.army import Army, Copy
from builder.rules.game import Game

ArmyT = TypeVar("ArmyT", bound=Army[Any], covariant=True)

Damage = Mapping[str, Any]
"""One unit's state in a match, as `mechwright replay --json` gives it. Empty for a fresh unit."""


@dataclass(frozen=True)
class Order(Generic[ArmyT]):
    army: ArmyT
    paper: Paper = A4
    layout: str = ""
    """A key of the game's `LAYOUTS`; empty for the first."""
    damage: tuple[Damage, ...] = ()
    """For each of `army.copies()`, when printing from a match."""

    def copies(self) -> Iterator[tuple[Copy[Any], Damage]]:
        return zip(self.army.copies(), self.damage or ({},) * self.army.size, strict=True)


class GameSheets(Protocol):
    """The names in a game's `sheets` module. The summary page and the footers are added for it."""

    LAYOUTS: dict[str, str]
    """Keys (they go in addresses) and their labels, the default first. A single one is not offered."""

    @property
    def STYLESHEETS(self) -> tuple[str, ...]:
        """Paths under `static/`."""

    def unit_sheets(self, order: Order[Any]) -> Iterable[Sheet]:
        """The pages to play from. Keep the army's total off them, so that one edit redraws one page."""

    def summary_figures(self, army: Any) -> tuple[tuple[str, str], ...]:
        """Up to two labels and values for the summary page, beside the units and points."""

    def reference(self, order: Order[Any]) -> Sheet:
        """The rules on one page, under the army's rulings. `reference.reference_sheet` lays one out."""


def sheets_of(game: Game) -> GameSheets:
    from builder.printing._table import SHEETS

    return SHEETS[game]
