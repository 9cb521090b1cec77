"""What each unit's weapons can do to each enemy, by the exact odds."""

from functools import lru_cache
from typing import NamedTuple

from builder.rules.epishell.combat import Shot
from builder.rules.epishell.dice import Modifier
from builder.rules.epishell.odds import odds_of
from builder.rules.epishell.rulings import EpishellRulings
from games.referees.epishell.field import Field


class Gun(NamedTuple):
    """One weapon against one target."""

    number: int
    name: str
    range: int
    chance: float
    damage: int

    @property
    def mean(self) -> float:
        return self.chance * self.damage


@lru_cache(maxsize=4096)
def _chance(modifier: Modifier, defense: int, rulings: EpishellRulings) -> float:
    # Rounded, since versions of Python add floats differently.
    return round(odds_of(modifier, rulings).at_least(defense), 9)


class Gunnery:
    def __init__(self, field: Field) -> None:
        self._field = field
        self._known: dict[tuple[str, int, int], tuple[Gun, ...]] = {}

    def guns(self, unit: str, target: str, obscured_by: int) -> tuple[Gun, ...]:
        """Those that can hit at all."""
        field = self._field
        defense = field.profiles[target].defense
        key = unit, defense, obscured_by
        if key not in self._known:
            self._known[key] = tuple(
                Gun(number, weapon.name, weapon.range, chance, weapon.damage)
                for number, weapon in enumerate(field.profiles[unit].weapons, 1)
                if (chance := _chance(Shot.of(weapon, defense, obscured_by).modifier, defense, field.rulings))
            )
        return self._known[key]
