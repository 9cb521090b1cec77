"""The contract between the shared printing code and `builder/printing/<game>/sheets.py`."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from builder.printing.assets import PHOTO_PREFIX
from builder.printing.document import A4, Paper, Sheet
from builder.rules.army import Army, Copy, Listed
from builder.rules.game import Game

ArmyT = TypeVar("ArmyT", bound=Army[Any], covariant=True)

Damage = Mapping[str, Any]
"""One unit's state in a match, as `mechwright replay --json` gives it. Empty for a fresh unit."""


@dataclass(frozen=True)
class Order(Generic[ArmyT]):
    army: ArmyT
    paper: Paper = A4
    layout: str = ""
    """A key of the game's `LAYOUTS`, or `cards` or `standees`; empty for the game's first."""
    damage: tuple[Damage, ...] = ()
    """For each of `army.copies()`, when printing from a match."""
    photos: Mapping[str, bytes] = field(default_factory=dict)
    """Square JPEGs, by the ids that its units name. The command has none."""
    places: frozenset[int] | None = None
    """Which of `army.copies()` to print, counting from 1. None for all."""
    is_unplayed: bool = False
    """The damage is from earlier games, so no unit is on the table yet."""

    def photo_of(self, unit: Listed) -> str:
        """The `src` of its photograph, or nothing. The picture is in the address, which can name no file."""
        jpeg = self.photos.get(unit.shown_photo)
        return f"{PHOTO_PREFIX}{b64encode(jpeg).decode()}" if jpeg else ""

    def copies(self) -> Iterator[tuple[Copy[Any], Damage]]:
        """Those to print, with the numbers that they have in the whole army."""
        every = zip(self.army.copies(), self.damage or ({},) * self.army.size, strict=True)
        return (each for place, each in enumerate(every, 1) if self.places is None or place in self.places)


class GameSheets(Protocol):
    """The names in a game's `sheets` module. The summary page and the footers are added for it."""

    LAYOUTS: dict[str, str]
    """Keys (they go in addresses) and their labels, the default first."""

    @property
    def STYLESHEETS(self) -> tuple[str, ...]:
        """Paths under `static/`."""

    def unit_sheets(self, order: Order[Any]) -> Iterable[Sheet]:
        """The pages to play from. Keep the army's total off them, so that one edit redraws one page."""

    def blank_sheets(self, order: Order[Any]) -> Iterable[Sheet]:
        """Pages to fill in by pen, under the army's rulings. Its units are not looked at."""

    def summary_figures(self, army: Any) -> tuple[tuple[str, str], ...]:
        """Up to two labels and values for the summary page, beside the units and points."""

    def reference(self, order: Order[Any]) -> Sheet:
        """The rules on one page, under the army's rulings. `reference.reference_sheet` lays one out."""


def sheets_of(game: Game) -> GameSheets:
    from builder.printing._table import SHEETS

    return SHEETS[game]
