"""A list in a campaign: its damage, what repairs cost, and the army that it can put on the table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil, floor
from typing import Any

from builder.rules import limits
from builder.rules.army import Army, Copy
from builder.rules.table import GAMES
from games._damage._table import DAMAGE
from games._damage.contract import Damage, DamageRules, Part

ALL, REPLACE = "all", "replace"


@dataclass(frozen=True)
class Repair:
    part: str
    """A part's key, or `ALL` or `REPLACE`."""
    boxes: int
    cost: int


@dataclass(frozen=True)
class Unit:
    index: int
    """Among the list's copies, from 0."""
    copy: Copy[Any]
    army: Army[Any]
    damage: Damage

    @property
    def _rules(self) -> DamageRules:
        return DAMAGE[GAMES[self.army.game]]

    @cached_property
    def parts(self) -> Sequence[Part]:
        return self._rules.parts_of(self.copy.unit, self.army)

    @cached_property
    def is_destroyed(self) -> bool:
        return self._rules.is_destroyed(self.copy.unit, self.army, self.damage)

    @property
    def wrecked(self) -> Damage:
        """Its damage if it were destroyed."""
        return {**self.damage, **self._rules.destroyed_by(self.copy.unit, self.army)[0]}

    @property
    def price(self) -> int:
        return self._rules.price_of(self.copy.unit, self.army)

    @property
    def hurt(self) -> list[tuple[Part, int]]:
        return [(part, self.damage[part.key]) for part in self.parts if part.key in self.damage]

    @property
    def whole_repair(self) -> Repair | None:
        if self.is_destroyed:
            return Repair(REPLACE, 0, self.price)
        cost = ceil(sum(part.box_price * lost for part, lost in self.hurt))
        return Repair(ALL, 0, min(cost, self.price)) if self.hurt else None

    def repairs_of(self, part: Part) -> list[Repair]:
        """The least that is worth buying, and all of it. Each purchase is rounded up."""
        lost = 0 if self.is_destroyed else self.damage.get(part.key, 0)
        least = min(lost, floor(ceil(part.box_price) / part.box_price)) if part.box_price else lost
        return [Repair(part.key, n, ceil(part.box_price * n)) for n in sorted({least, lost} - {0})]

    @property
    def repairs(self) -> list[Repair]:
        whole = [self.whole_repair] if self.whole_repair else []
        return [*whole, *(repair for part, _ in self.hurt for repair in self.repairs_of(part))]


def repaired(damage: Damage, repair: Repair) -> Damage:
    if repair.part in (ALL, REPLACE):
        return {}
    left = {**damage, repair.part: damage.get(repair.part, 0) - repair.boxes}
    return {key: lost for key, lost in left.items() if lost > 0}


@dataclass(frozen=True)
class Force:
    army: Army[Any]
    damage: Sequence[Damage] = ()
    """Of each copy. Empty for a fresh list."""

    @cached_property
    def units(self) -> list[Unit]:
        each = zip(self.army.copies(), self.damage or ({},) * self.army.size, strict=True)
        return [Unit(index, copy, self.army, damage) for index, (copy, damage) in enumerate(each)]

    @property
    def standing(self) -> list[Unit]:
        return [unit for unit in self.units if not unit.is_destroyed]

    def after(self, repairs: Iterable[tuple[int, Repair]]) -> "Force":
        damage = [unit.damage for unit in self.units]
        for index, repair in repairs:
            damage[index] = repaired(damage[index], repair)
        return Force(self.army, damage)

    @property
    def free_replacement(self) -> Unit | None:
        """Nobody is left with nothing to play."""
        return None if self.standing else min(self.units, key=lambda unit: unit.price)

    @property
    def ready(self) -> "Force":
        """As it goes into its next game."""
        free = self.free_replacement
        return self.after([(free.index, Repair(REPLACE, 0, 0))]) if free else self

    @cached_property
    def fielded(self) -> Army[Any]:
        """The units that stand. They keep the numbers that they have in the whole list."""
        if len(self.standing) == self.army.size:
            return self.army
        keys = DAMAGE[GAMES[self.army.game]].reduced(len(self.standing))
        return self.army.model_copy(
            update={"units": tuple(_alone(each.copy) for each in self.standing), **keys}
        )


def _alone(copy: Copy[Any]) -> Any:
    number = copy.name.removeprefix(copy.unit.name)
    return copy.unit.model_copy(
        update={
            "name": copy.unit.name[: limits.NAME_LENGTH - len(number)] + number,
            "count": 1,
            "call_signs": (copy.call_sign,) * bool(copy.call_sign),
            "personal": copy.unit.personal.model_copy(update={"pilots": (copy.pilot,) * bool(copy.pilot)}),
        }
    )


def killers(hits: Iterable[Sequence[Any]], destroyed: Iterable[str]) -> list[str]:
    """For each unit that fell to an enemy, the one whose damage it took last. Hits are in order."""
    last = {target: source for source, target, damage in hits if damage}
    return [source for unit in destroyed if (source := last.get(unit)) and source[0] != unit[0]]
