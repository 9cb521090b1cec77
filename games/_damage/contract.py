"""Damage that a unit takes from one match into the next. These rules are ours, and not the authors'."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any

from pydantic import Field

from builder.rules import limits
from builder.rules._live_plans import Counts
from builder.rules.army import Army
from builder.rules.records import Label, whole

Damage = Mapping[str, int]
"""The boxes that a unit has lost, by part. A part that is whole is left out."""
StoredDamage = Annotated[
    tuple[dict[Label, Annotated[int, whole(1, 10_000)]], ...], Field(max_length=limits.UNITS_AN_ARMY)
]
"""Each unit's, as a file has it."""


@dataclass(frozen=True)
class Part:
    key: str
    """That of its track on a live sheet. Files name the part by it, so it never changes."""
    label: str
    boxes: int
    box_price: Fraction


@dataclass(frozen=True)
class DamageRules:
    parts_of: Callable[[Any, Any], Sequence[Part]]
    """From a unit and its army."""
    price_of: Callable[[Any, Any], int]
    """To replace it."""
    destroyed_by: Callable[[Any, Any], Sequence[Damage]]
    """Any one of these destroys it."""
    read: Callable[[Any, Any, str], Damage]
    """From a referee, a state and a unit's id. It is yet to be `fitted`."""
    applied: Callable[[Any, Any, str, Damage], Any]
    """The same three, at the start of a match, give the state with that damage."""
    what_carries: str
    prices: str
    """These two are sentences for the league's terms."""
    usual_pay: Callable[[Any], int] = lambda army: (army.points_limit or 0) // 4
    currency: str = "point"
    reduced: Callable[[int], Mapping[str, Any]] = lambda size: {}
    """The keys that keep an army legal with only so many units."""
    from_sheet: Callable[[Counts], Damage] = lambda counts: counts
    """From the marks on a live sheet. It is yet to be `fitted`."""

    def fitted(self, unit: Any, army: Army[Any], damage: Damage) -> dict[str, int]:
        """Only the parts that it has and that are hurt, each within its boxes."""
        lost = {part.key: min(part.boxes, damage.get(part.key, 0)) for part in self.parts_of(unit, army)}
        return {key: boxes for key, boxes in lost.items() if boxes > 0}

    def is_destroyed(self, unit: Any, army: Army[Any], damage: Damage) -> bool:
        return any(
            all(damage.get(key, 0) >= boxes for key, boxes in fatal.items())
            for fatal in self.destroyed_by(unit, army)
        )

    def fault_in(self, unit: Any, army: Army[Any], damage: Damage) -> str | None:
        boxes = {part.key: part.boxes for part in self.parts_of(unit, army)}
        for key, lost in damage.items():
            if key not in boxes:
                return f"“{unit.name}” has no part “{key}”; it has {', '.join(boxes)}"
            if lost > boxes[key]:
                return f"“{unit.name}” can lose at most {boxes[key]} of {key}, not {lost}"
        return None
