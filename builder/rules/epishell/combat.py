"""What a FIRE action does: the one source for sheets, referee and odds."""

from collections.abc import Iterable
from dataclasses import dataclass

from builder.rules.epishell.dice import Modifier
from builder.rules.epishell.shell import Weapon


@dataclass(frozen=True)
class Shot:
    modifier: Modifier
    defense: int
    damage: int

    @classmethod
    def of(cls, weapon: Weapon, defense: int, obscured_by: int = 0) -> "Shot":
        return cls(Modifier.total(weapon.plus, weapon.minus + obscured_by), defense, weapon.damage)

    def hits(self, total: int) -> bool:
        return total >= self.defense

    def total(self, dice: Iterable[int]) -> int:
        return sum(map(self.modifier.limit, dice))


def actions_each(units: int) -> int:
    """A side's MOVE actions, and equally its FIRE actions."""
    return (units + 1) // 2
