"""Puts records into a hangar. Samples, share links and imports all arrive this way, and never overwrite."""

from typing import Any

from django.db import transaction

from builder.models import _room
from builder.models._staging import staging_for
from builder.models._writing import short_write
from builder.models.army import ArmyList
from builder.models.design import Design
from builder.models.designs import design_for, unit_design_of
from builder.models.hangar import Hangar
from builder.models.item import Item
from builder.models.roster import Line, Roster
from builder.rules.army import Army
from builder.rules.records import Record
from builder.rules.table import GAMES

_LINE_KEYS = {"count", "call_signs"}
# A larger army would be too much for one transaction.
_UNITS_AT_ONCE = 8


def stow_design(hangar: Hangar, record: Any, note: str = "Created", *, reuse: bool = False) -> Design:
    """With `reuse`, an identical design that is already there serves instead of a new one."""
    model = design_for(record)
    if reuse:
        for design in model.loaded().filter(hangar=hangar, deleted=None, name=record.name):
            if design.content == record:
                return design
    return model.create(hangar, GAMES[model.GAME], record, note)


def _load_of(army: Army[Any]) -> _room.Load:
    """About what stowing it adds, to refuse it early."""
    units = army.units if unit_design_of(GAMES[army.game]) else ()
    designs = {tuple(pair for pair in unit if pair[0] not in _LINE_KEYS) for unit in units}
    return _room.Load(things=1 + len(designs), size=_room.bytes_of(army.as_json()))


def stow_army(hangar: Hangar, army: Army[Any], note: str = "Created", *, reuse: bool = False) -> ArmyList:
    if reuse or len(army.units) <= _UNITS_AT_ONCE:
        with transaction.atomic():
            return _stow_army(hangar, army, note, reuse)
    with staging_for(hangar, _load_of(army)) as staging:
        stowed = _stow_army(staging, army, note, reuse)
    return ArmyList.objects.get(pk=stowed.pk)


def _stow_army(hangar: Hangar, army: Army[Any], note: str, reuse: bool) -> ArmyList:
    game = GAMES[army.game]
    unit_design = unit_design_of(game)
    stowed: dict[Record, str] = {}

    def design_id(record: Record) -> str:
        if record not in stowed:
            with short_write():
                stowed[record] = stow_design(hangar, record, note, reuse=reuse).id
        return stowed[record]

    lines = []
    for unit in army.units:
        details = unit.model_dump(mode="json", exclude=_LINE_KEYS)
        if unit_design:
            line = Line(design=design_id(unit_design.CONTENT.model_validate(details)))
        else:
            line = Line(details=details)
        lines.append(line.but(count=unit.count, call_signs=unit.call_signs))

    # What a catalogue lacks is worked out afresh each time, so it is not stored.
    options = army.model_dump(mode="json", exclude={*Army.model_fields, "catalogue", "missing_equipment"})
    catalogue = getattr(army, "catalogue", None)
    roster = Roster(
        name=army.name,
        notes=army.notes,
        points_limit=army.points_limit,
        rulings=army.rulings.as_json(),
        options=options,
        catalogue=design_id(catalogue) if catalogue and not catalogue.is_starter else None,
        lines=tuple(lines),
    )
    return ArmyList.create(hangar, game, roster, note)


def stow(hangar: Hangar, record: Record, note: str = "Created", *, reuse: bool = False) -> Item:
    if isinstance(record, Army):
        return stow_army(hangar, record, note, reuse=reuse)
    return stow_design(hangar, record, note, reuse=reuse)
