"""Finds the designs that a hangar already has, among those that are about to be brought in."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from builder._pacing import paced
from builder.models._writing import batches
from builder.models.design import Design
from builder.models.designs import design_for
from builder.models.hangar import Hangar
from builder.rules._house_rules import HouseRules
from builder.rules.records import Record

Twins = dict[Record, Design]


def designs_named(hangar: Hangar | None, model: type[Design], names: Iterable[str]) -> Iterator[Design]:
    """Outside the bin, and the latest first."""
    if hangar is None:
        return
    named = model.objects.filter(hangar=hangar, deleted=None, name__in=set(names))
    for ids in batches(named.order_by("-updated").values_list("pk", flat=True), len):
        yield from paced(model.loaded().filter(pk__in=ids).order_by("-updated"))


def _covers(own: Any, brought: Any) -> bool:
    """JSON leaves out a photograph, notes or a shape that is unset, so one's own design may add those."""
    if isinstance(brought, dict):
        return all(key in own and _covers(own[key], value) for key, value in brought.items())
    if isinstance(brought, list):
        return len(own) == len(brought) and all(map(_covers, own, brought))
    if isinstance(brought, str):
        return bool(own.splitlines() == brought.splitlines())
    return bool(own == brought)


def _rules_in(record: Record) -> HouseRules | None:
    """What house rules leave out is the standard game's, so those must be just the same."""
    return record if isinstance(record, HouseRules) else getattr(record, "house_rules", None)


def twins_in(hangar: Hangar | None, records: Collection[Any]) -> Twins:
    """Each has its record's name and all else that the record says. One that says no more comes first."""
    found: Twins = {}
    for model in {design_for(record) for record in records}:
        wanted = {record: record.as_json() for record in paced(records) if design_for(record) is model}
        for design in designs_named(hangar, model, (record.name for record in wanted)):
            if wanted.pop(held := design.to_record(), None):
                found[held] = design
            own = held.as_json()
            for record, brought in wanted.items():
                if record not in found and _rules_in(held) == _rules_in(record) and _covers(own, brought):
                    found[record] = design
            if not wanted:
                break
    return {record: found[record] for record in records if record in found}
