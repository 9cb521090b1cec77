"""What the shared pages need to know about a game."""

from dataclasses import dataclass
from importlib import import_module  # noqa: TID251
from types import ModuleType
from typing import Any

from typing_extensions import deprecated

from builder.rules._house_rules import HouseRules
from builder.rules.army import Army
from builder.rules.rulings import Rulings


@dataclass(frozen=True)
class Words:
    army: str = "army"
    armies: str = "armies"
    unit: str = "unit"
    units: str = "units"


@dataclass(frozen=True)
class Game:
    key: str
    title: str
    tagline: str
    army: type[Army[Any]]
    rulings: type[Rulings]
    words: Words = Words()
    has_points: bool = True
    starting_limit: int | None = None
    """The points limit of an army started in the browser."""
    house_rules: type[HouseRules] | None = None
    """None in a game whose figures are its players' own already."""
    has_computer: bool = False
    """Whether `games/players` can play it. The builder's pages cannot ask there."""

    @property
    def slug(self) -> str:
        """Its field in `ByGame`, and the name of its folders."""
        return self.key.replace("-", "_")

    @deprecated("Look the game up in that layer's _table.py", category=None)
    def part(self, pattern: str) -> ModuleType:
        return import_module(pattern.format(self.slug))
