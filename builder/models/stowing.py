"""Puts records into a hangar. Samples, share links and imports all arrive this way, and never overwrite."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db import transaction

from builder._pacing import paced
from builder.models import _room
from builder.models._blueprint import Blueprint
from builder.models._staging import staging_for
from builder.models._twins import Twins
from builder.models._writing import short_write
from builder.models.army import ArmyList
from builder.models.design import Design
from builder.models.designs import design_for, unit_design_of
from builder.models.full_mech import MechDesign
from builder.models.hangar import Hangar
from builder.models.item import Item
from builder.models.roster import Line, Roster
from builder.rules.army import Army, Listed
from builder.rules.records import Record
from builder.rules.table import GAMES

_LINE_KEYS = {"count", "call_signs", "personal"}
# A larger army would be too much for one transaction.
_UNITS_AT_ONCE = 8


def stow_design(hangar: Hangar, record: Any, note: str = "Created", *, reuse: bool = False) -> Design:
    """With `reuse`, an identical design that is already there serves instead of a new one."""
    model = design_for(record)
    if reuse:
        for design in model.loaded().filter(hangar=hangar, deleted=None, name=record.name):
            if design.to_record() == record:
                return design
    return model.create(hangar, GAMES[model.GAME], record, note)


def _design_of(army: Army[Any], unit: Listed) -> Record | None:
    """None in a game whose units are not designs."""
    if model := unit_design_of(GAMES[army.game]):
        return model.CONTENT.model_validate({key: value for key, value in unit if key not in _LINE_KEYS})
    return None


def _catalogue_of(army: Army[Any]) -> Record | None:
    catalogue = getattr(army, "catalogue", None)
    return catalogue if catalogue and not catalogue.is_starter else None


def _designs_in(record: Record) -> list[Any]:
    """Those that stowing it would make, each once. House rules come before what is under them."""
    if not isinstance(record, Army):
        return [each for each in (getattr(record, "house_rules", None), record) if each]
    designs = (
        record.house_rules,
        *(_design_of(record, unit) for unit in paced(record.units)),
        _catalogue_of(record),
    )
    return list(dict.fromkeys(each for each in designs if each))


def _roster_of(army: Army[Any], ids: Mapping[Record, str]) -> Roster:
    lines = []
    for unit in army.units:
        if design := _design_of(army, unit):
            line = Line(design=ids[design])
        else:
            line = Line(details=unit.model_dump(mode="json", exclude={*_LINE_KEYS, "missing"}))
        lines.append(line.but(count=unit.count, call_signs=unit.call_signs, personal=unit.personal))

    # What a catalogue lacks is worked out afresh each time, so it is not stored.
    options = army.model_dump(mode="json", exclude={*Army.model_fields, "catalogue", "missing_equipment"})
    catalogue = _catalogue_of(army)
    return Roster(
        name=army.name,
        notes=army.notes,
        points_limit=army.points_limit,
        rulings=army.rulings.as_json(),
        colours=army.colours,
        options=options,
        catalogue=ids[catalogue] if catalogue else None,
        house_rules=ids[army.house_rules] if army.house_rules else None,
        lines=tuple(lines),
    )


def _stow_each(
    hangar: Hangar,
    designs: Sequence[Record],
    note: str,
    reuse: bool = False,
    held: Mapping[Record, str] | None = None,
) -> dict[Record, str]:
    """`held` has the ids of designs that are there already, such as the house rules of these."""
    ids: dict[Record, str] = {}
    for record in designs:
        with short_write():
            house_rules: Any = getattr(record, "house_rules", None)
            if not reuse and (pointed_at := ids.get(house_rules) or (held or {}).get(house_rules)):
                ids[record] = MechDesign.create(
                    hangar, GAMES[MechDesign.GAME], Blueprint.of(record, pointed_at), note
                ).id
            else:
                ids[record] = stow_design(hangar, record, note, reuse=reuse).id
    return ids


def _stow_army(hangar: Hangar, army: Army[Any], note: str, reuse: bool) -> ArmyList:
    ids = _stow_each(hangar, _designs_in(army), note, reuse)
    return ArmyList.create(hangar, GAMES[army.game], _roster_of(army, ids), note)


def _load_of(designs: Sequence[Record], armies: int = 0) -> _room.Load:
    """About what stowing them adds, to refuse it early."""
    size = sum(_room.bytes_of(each.as_json()) for each in paced(designs))
    return _room.Load(things=armies + len(designs), size=size)


def stow_army(hangar: Hangar, army: Army[Any], note: str = "Created", *, reuse: bool = False) -> ArmyList:
    if reuse or len(army.units) <= _UNITS_AT_ONCE:
        with transaction.atomic():
            return _stow_army(hangar, army, note, reuse)
    with staging_for(hangar, _load_of(_designs_in(army), armies=1)) as staging:
        stowed = _stow_army(staging, army, note, reuse)
    return ArmyList.objects.get(pk=stowed.pk)


def stow(hangar: Hangar, record: Record, note: str = "Created", *, reuse: bool = False) -> Item:
    if isinstance(record, Army):
        return stow_army(hangar, record, note, reuse=reuse)
    return stow_design(hangar, record, note, reuse=reuse)


def _ids_of(twins: Twins) -> dict[Record, str]:
    return {each: design.id for each, design in twins.items()}


def _stow_designs(
    hangar: Hangar, designs: Sequence[Record], note: str, twins: Twins | None = None
) -> list[str]:
    """All of them or none. Gives their ids."""
    with staging_for(hangar, _load_of(designs)) as staging:
        return list(_stow_each(staging, designs, note, held=_ids_of(twins or {})).values())


def _stow_under(hangar: Hangar, record: Any, house_rules: Design | None) -> Item:
    """A unit's design or an army, under one of the hangar's sets."""
    if house_rules is None:
        return stow(hangar, record)
    return _stow_with(
        hangar, record.under(house_rules.content), "Created", {house_rules.content: house_rules}
    )


def _stow_with(hangar: Hangar, record: Record, note: str, twins: Twins) -> Item:
    """As `stow`, with these designs of the hangar in place of new ones."""
    if not twins:
        return stow(hangar, record, note)
    if not isinstance(record, Army) and record in twins:
        return twins[record]
    new, ids = [each for each in _designs_in(record) if each not in twins], _ids_of(twins)
    if not isinstance(record, Army):
        return design_for(record).loaded().get(pk=_stow_designs(hangar, new, note, twins)[-1])
    armies: list[ArmyList] = []

    def add_army() -> None:
        armies.append(ArmyList.create(hangar, GAMES[record.game], roster, note))

    # An army can point only at designs of its own hangar, so it comes last.
    with staging_for(hangar, _load_of(new, armies=1), then=add_army) as staging:
        roster = _roster_of(record, ids | _stow_each(staging, new, note, held=ids))
    return armies[0]
