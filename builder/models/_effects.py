"""What other figures would do to the designs and armies of a hangar."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet

from builder.models._pointing import ids_in
from builder.models.design import Design
from builder.models.item import Item
from builder.rules.army import UnitReport
from builder.rules.records import Record


@dataclass(frozen=True)
class Effect:
    item: Item
    before: UnitReport
    after: UnitReport

    @property
    def gain(self) -> int:
        return (self.after.points or 0) - (self.before.points or 0)

    @property
    def becomes_illegal(self) -> bool:
        return self.before.legal and not self.after.legal

    @property
    def faults(self) -> list[str]:
        """The errors that it did not have before."""
        old, new = (
            [each.message for each in report.problems if each.level == "error"]
            for report in (self.before, self.after)
        )
        return [each for each in dict.fromkeys(new) if each not in old]

    @property
    def changes(self) -> bool:
        return bool(self.gain or self.faults) or self.before.legal != self.after.legal


def users_of(figures: Design) -> QuerySet[Item]:
    """The designs and armies, outside the bin, that are under these house rules or use this catalogue."""
    armies = Q(armylist__house_rules=figures.id) | Q(armylist__catalogue=figures.id)
    uses = armies | Q(mechdesign__house_rules=figures.id)
    return Item.objects.filter(uses, hangar_id=figures.hangar_id, deleted=None)


def _record_with(item: Item, figures: Design, content: Record | None) -> Any:
    if content is None or figures.id not in ids_in(item.content):
        return item.to_record().under(content)
    held = {key: design.content for key, design in item.designs(ids_in(item.content)).items()}
    return item.content.spelled_out(item.game, {**held, figures.id: content})


def effect_on(item: Item, figures: Design, before: Record | None, after: Record) -> Effect:
    """If `figures` held one content and then the other. None is the standard game.

    A unit's design or an army that is not under these house rules is judged as if it were.
    """
    return Effect(item, *(item.report_on(_record_with(item, figures, each)) for each in (before, after)))
