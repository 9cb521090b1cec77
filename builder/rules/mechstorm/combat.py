"""What a shot, a bomb and a recharge do: the one source for sheets, referee and odds."""

from dataclasses import dataclass
from typing import Self

from builder.rules.mechstorm.profiles import TYPES, Profile

BOMB_DIE = 3
RECHARGE_DIE = 3


def number_needed(shooter: Profile, target: Profile, cover: bool = False) -> int:
    in_the_open = shooter.needs[TYPES.index(target.kind)]
    return min(6, in_the_open + (cover and not target.flies))


@dataclass(frozen=True)
class Strength:
    """What a unit has left."""

    shields: int
    figures: int

    @classmethod
    def fresh(cls, profile: Profile) -> Self:
        return cls(profile.shields, profile.figures)

    @property
    def total(self) -> int:
        """The damage that would destroy it."""
        return self.shields + self.figures

    def damaged(self, damage: int) -> "Strength":
        absorbed = min(damage, self.shields)
        return Strength(self.shields - absorbed, max(0, self.figures - (damage - absorbed)))

    def recharged(self, roll: int, profile: Profile) -> "Strength":
        return Strength(min(profile.shields, self.shields + roll), self.figures)
