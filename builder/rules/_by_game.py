from dataclasses import dataclass
from typing import Generic, TypeVar

from builder.rules.game import Game

PartT = TypeVar("PartT")


@dataclass(frozen=True, kw_only=True)
class ByGame(Generic[PartT]):
    """A layer's table of parts. A new game is a new field here, which every table then has to fill."""

    full_mech: PartT
    mechstorm: PartT
    delayed_damage: PartT
    epishell: PartT

    def __getitem__(self, game: Game) -> PartT:
        part: PartT = vars(self)[game.slug]
        return part
