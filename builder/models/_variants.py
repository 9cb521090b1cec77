"""A variant is a copy of a design that takes its place in one line of one army."""

import re
from itertools import count

from django.db import transaction

from builder.models._blueprint import Blueprint
from builder.models.army import ArmyList
from builder.models.design import Design
from builder.models.roster import Roster
from builder.rules import limits

_NOTE = "Made as a variant"
_SUFFIX = re.compile(r" \(variant( \d+)?\)$")


def _free_name(model: type[Design], hangar_id: int, name: str) -> str:
    """Mule (variant), then Mule (variant 2)."""
    alike = model._default_manager.filter(hangar_id=hangar_id, deleted=None, name__contains=" (variant")
    taken, stem = set(alike.values_list("name", flat=True)), _SUFFIX.sub("", name)
    suffixes = (f" (variant {number})" if number > 1 else " (variant)" for number in count(1))
    names = (stem[: limits.NAME_LENGTH - len(suffix)] + suffix for suffix in suffixes)
    return next(each for each in names if each not in taken)


def _is_fresh_variant(design: Design) -> bool:
    return design.head.note == _NOTE and not design.deleted and design.uses.count() == 1


def make_variant(army: ArmyList, roster: Roster, place: int, model: type[Design]) -> Design:
    """Commits `roster` with a variant at that place. Asked again before any edit, it gives the same one."""
    line = roster.lines[place]
    original = army.designs(roster.design_ids).get(line.design or "")
    if original and roster == army.content and _is_fresh_variant(original):
        return original
    unit = army.spell_out(roster.but(lines=[line])).units[0]
    keys = {key: getattr(unit, key) for key in model.CONTENT.model_fields}
    record = model.CONTENT.model_validate(keys | {"name": _free_name(model, army.hangar_id, unit.name)})
    if roster.house_rules:
        record = Blueprint.of(record, roster.house_rules)
    with transaction.atomic():
        variant = model.create(army.hangar, army.game, record, _NOTE)
        lines = list(roster.lines)
        lines[place] = line.but(design=variant.id, details={})
        army.commit(roster.but(lines=lines), army.revision, "Made a variant")
    return variant
