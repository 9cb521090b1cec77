"""What other figures would do to the designs and armies of a hangar."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from django.db.models import Count, Q, QuerySet
from django.db.models.fields.json import KT

from builder.models._pointing import ids_in
from builder.models.army import ArmyList, Entry
from builder.models.design import Design
from builder.models.designs import unit_design_of
from builder.models.full_mech import MechDesign, Mount
from builder.models.item import Item
from builder.models.kinds import load_items
from builder.rules.army import Army, UnitReport
from builder.rules.full_mech.weapons import TYPES
from builder.rules.records import Record


@dataclass(frozen=True)
class Effect:
    item: Item
    before: UnitReport
    after: UnitReport
    records: tuple[Any, ...] = field(default=(), compare=False, repr=False)
    """What the two reports describe."""

    @property
    def gain(self) -> int:
        return (self.after.points or 0) - (self.before.points or 0)

    @property
    def becomes_illegal(self) -> bool:
        return self.before.legal and not self.after.legal

    @property
    def lacked(self) -> bool:
        """Whether the earlier figures lack something that it has, and so give it no true price."""
        return any(each.code.startswith("missing-") for each in self.before.problems)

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


def strangers_to(house_rules: Design) -> QuerySet[Item]:
    """The designs and armies of the standard game, outside the bin, that could be put under this set."""
    kinds = [model.KIND for model in (ArmyList, unit_design_of(house_rules.game)) if model]
    own = Item.objects.filter(hangar_id=house_rules.hangar_id, game_key=house_rules.game_key, deleted=None)
    return own.filter(kind__in=kinds, armylist__house_rules=None, mechdesign__house_rules=None)


def latest_of(items: QuerySet[Item], most: int, most_parts: int) -> list[Item]:
    """The most recently changed, less any that would take their lines and weapons past `most_parts`."""
    latest = list(items.order_by("-updated", "pk").values_list("pk", "kind")[:most])
    ids = [key for key, _ in latest]
    lines = list(Entry.objects.filter(army__in=ids).values_list("army", "design"))
    mounts = Mount.objects.filter(mech__in={*ids, *(design for _, design in lines if design)})
    weapons = dict(mounts.values_list("mech").annotate(Count("pk")))
    parts = Counter({key: weapons.get(key, 0) for key in ids})
    for army, design in lines:
        parts[army] += 1 + weapons.get(design, 0)
    fitting = []
    for key, kind in latest:
        if parts[key] <= most_parts:
            most_parts -= parts[key]
            fitting.append((key, kind))
    return load_items(fitting)


def _entries_under(house_rules: Design) -> QuerySet[Entry]:
    return Entry.objects.filter(army__house_rules=house_rules.id, army__deleted=None)


def mounts_under(house_rules: Design) -> dict[tuple[str, ...], int]:
    """How many mechs, under this set or in an army that is, mount each type and size that is not standard."""
    own = MechDesign.objects.filter(house_rules=house_rules.id, deleted=None).values("pk")
    mounts = Mount.objects.filter(Q(mech__in=own) | Q(mech__in=_entries_under(house_rules).values("design")))
    found = mounts.exclude(type__in=TYPES).values_list("type", "size").annotate(Count("mech", distinct=True))
    return {(kind, size): mechs for kind, size, mechs in found}


def types_under(house_rules: Design) -> dict[tuple[str, ...], int]:
    """How many armies under this set have each type of unit."""
    kinds = _entries_under(house_rules).annotate(kind=KT("details__type")).values_list("kind")
    return {(str(kind),): armies for kind, armies in kinds.annotate(Count("army", distinct=True)).order_by()}


def _record_with(item: Any, figures: Design, content: Record | None) -> Any:
    if content is None or figures.id not in ids_in(item.content):
        return item.to_record().under(content)
    return item.spell_out_with(item.content, figures.id, content)


def _report(item: Item, record: Any) -> UnitReport:
    """An army's says which unit each problem is of."""
    if not isinstance(record, Army):
        return item.report_on(record)
    report = record.check()
    of_units = (
        replace(each, message=f"{unit.name}: {each.message}")
        for unit in report.units
        for each in unit.problems
    )
    return UnitReport(record.name, report.points, (*report.problems, *of_units))


def effect_on(item: Item, figures: Design, before: Record | None, after: Record) -> Effect:
    """If `figures` held one content and then the other. None is the standard game.

    A unit's design or an army that is not under these house rules is judged as if it were.
    """
    old, new = (_record_with(item, figures, each) for each in (before, after))
    return Effect(item, _report(item, old), _report(item, new), (old, new))
