"""What a set does to a hangar's lists, against the standard game, as its editor shows it."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import QuerySet

from builder.models import Item
from builder.models._effects import Effect, effect_on, latest_of, strangers_to, users_of
from builder.models.design import Design
from builder.rules._house_rules import HouseRules

Bill = Iterable[tuple[str, int]]
"""The name and the points of each part of a design or an army, in the same order under any figures."""

MOST_UNDER, MOST_OTHERS = 30, 10
PARTS_FOR_EACH = 25
"""On average: an army of 200 designs with 200 weapons each would take seconds to price."""
_CAUSES_SHOWN = 3


@dataclass(frozen=True)
class Touched:
    effect: Effect
    bill_of: Callable[[Any], Bill]

    @property
    def is_broken(self) -> bool:
        """What the standard game cannot field at all has no better state to fall back on."""
        effect = self.effect
        return effect.becomes_illegal or (effect.lacked and not effect.after.legal)

    @property
    def faults(self) -> list[str]:
        errors = (each.message for each in self.effect.after.problems if each.level == "error")
        return list(dict.fromkeys(errors)) if self.is_broken else self.effect.faults

    @cached_property
    def causes(self) -> list[str]:
        """The parts whose price moves most."""
        gains = Counter[str]()
        for (_, old), (name, new) in zip(*map(self.bill_of, self.effect.records), strict=True):
            gains[name] += new - old
        moved = sorted((pair for pair in gains.items() if pair[1]), key=lambda pair: -abs(pair[1]))
        named = [f"{name} {'+' if gain > 0 else '−'}{abs(gain)}" for name, gain in moved[:_CAUSES_SHOWN]]
        return named + [f"and {len(moved) - len(named)} more"] * (len(moved) > len(named))


@dataclass(frozen=True)
class Group:
    touched: list[Touched]
    """Those that it makes illegal come first."""
    looked_at: int
    total: int
    most: int

    @property
    def broken(self) -> int:
        return sum(each.is_broken for each in self.touched)

    @property
    def unchanged(self) -> int:
        return self.looked_at - len(self.touched)


@dataclass(frozen=True)
class Outlook:
    under: Group
    others: Group
    """As they would be, if they were put under it."""


def outlook_of(figures: Design, content: HouseRules, bill_of: Callable[[Any], Bill]) -> Outlook:
    def group(items: QuerySet[Item], most: int) -> Group:
        latest = latest_of(items, most, most * PARTS_FOR_EACH)
        effects = [effect_on(item, figures, None, content) for item in latest]
        touched = [Touched(each, bill_of) for each in effects if each.changes or each.lacked]
        touched.sort(key=lambda each: not each.is_broken)
        return Group(touched, len(effects), items.count(), most)

    return Outlook(group(users_of(figures), MOST_UNDER), group(strangers_to(figures), MOST_OTHERS))
