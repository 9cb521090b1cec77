"""What the shared pages need to know about a game."""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import Any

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

    @property
    def slug(self) -> str:
        """The name of the game's module or folder in each layer."""
        return self.key.replace("-", "_")

    def part(self, pattern: str) -> ModuleType:
        """The game's module in a layer: `game.part("builder.printing.{}")`."""
        return import_module(pattern.format(self.slug))
