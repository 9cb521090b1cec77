"""A design as the army that it was opened from sees it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from django.core.cache import cache
from django.db import transaction
from django.db.models import Sum

from builder.models._variants import make_variant
from builder.models.army import ArmyList
from builder.models.design import Design
from builder.models.item import Item
from builder.models.roster import Line
from builder.rules.records import Record


@dataclass(frozen=True)
class Total:
    points: int
    left: int | None
    """Below 0 when it is over its limit, and None without one."""


@dataclass(frozen=True)
class InArmy:
    design: Design
    army: ArmyList

    @classmethod
    def find(cls, design: Design, army_id: str) -> Self | None:
        """None unless that army is in the design's hangar, out of the bin, and uses it."""
        armies = ArmyList.objects.filter(hangar_id=design.hangar_id, deleted=None)
        army = armies.filter(pk=army_id).first() if army_id.isalnum() else None
        return cls(design, army) if army and design.id in army.content.design_ids else None

    @property
    def copies(self) -> int:
        return sum(line.count for line in self.army.content.lines if line.design == self.design.id)

    @property
    def first_line(self) -> int:
        return next(n for n, line in enumerate(self.army.content.lines) if line.design == self.design.id)

    @property
    def rulings(self) -> Any:
        return self.army.game.rulings.model_validate(self.army.rulings)

    @cached_property
    def other_armies(self) -> list[str]:
        """The names of those, outside the bin, that have the same design as a unit."""
        using = ArmyList.objects.filter(pk__in=self.design.uses.values("army"), deleted=None)
        return list(using.exclude(pk=self.army.id).order_by("-updated").values_list("name", flat=True))

    @cached_property
    def _points_of_the_rest(self) -> int:
        """Every save asks, so it is kept until the army or one of its other designs changes."""
        army, roster = self.army, self.army.content
        others = Item.objects.filter(pk__in=roster.design_ids - {self.design.id})
        edits = others.aggregate(edits=Sum("revision"))["edits"]

        def price() -> int:
            lines = [line for line in roster.lines if line.design != self.design.id]
            return army.spell_out(roster.but(lines=lines)).check().points or 0

        return cache.get_or_set(f"rest:{army.id}:{army.revision}:{self.design.id}:{edits}", price) or 0

    def total_with(self, record: Record) -> Total | None:
        """If every copy of the design were this record. None where that has no price."""
        if not (self.army.game.has_points and self.copies):
            return None
        alone = self.army.content.model_copy(update={"lines": (Line(design=self.design.id),)})
        each = self.army.spell_out_with(alone, self.design.id, record).check().points or 0
        points, limit = self._points_of_the_rest + self.copies * each, self.army.points_limit
        return Total(points, None if limit is None else limit - points)

    @property
    def budget(self) -> int | None:
        """The most that one copy may cost, for the army to keep within its limit."""
        limit = self.army.points_limit
        return None if limit is None else max(0, (limit - self._points_of_the_rest) // self.copies)

    @transaction.atomic
    def make_variant(self) -> Design:
        """It takes the design's place in every line of the army, as one step of the army's Undo."""
        army, began, original = self.army, self.army.revision, self.design.id
        variant = make_variant(army, army.content, self.first_line, type(self.design))
        lines = tuple(
            line.but(design=variant.id) if line.design == original else line for line in army.content.lines
        )
        if lines != army.content.lines:
            army.commit(
                army.content.but(lines=lines), army.revision, army.head.note, neighbours=(began, None)
            )
        return variant
