"""Clones, with their tags. An army's clone shares its designs, or has copies of its own."""

from typing import Any

from django.db import transaction

from builder._pacing import paced
from builder.models import _room
from builder.models._staging import staging_for
from builder.models._tag import copy_tags
from builder.models._writing import short_write
from builder.models.army import ArmyList
from builder.models.hangar import Hangar
from builder.models.item import Item
from builder.rules import limits

_SUFFIX = " (copy)"


def _renamed(content: Any) -> Any:
    return content.but(name=content.name[: limits.NAME_LENGTH - len(_SUFFIX)] + _SUFFIX)


@transaction.atomic
def _store(original: Item, hangar: Hangar, content: Any, note: str = "Cloned") -> Item:
    made = type(original).create(hangar, original.game, content, note)
    copy_tags(original, made)
    return made


def clone_of(item: Item, hangar: Hangar) -> Item:
    return _store(item, hangar, _renamed(item.content))


def clone_with_designs(army: ArmyList, hangar: Hangar) -> Item:
    """The designs keep their names, which are on the army's sheets. It arrives whole or not at all.

    House rules are a club's and no army's, so the copies stay under the same.
    """
    roster, designs = army.content, army.designs(army.content.design_ids - {army.content.house_rules})
    size = sum(2 * _room.bytes_of(each.content.as_json()) for each in paced([army, *designs.values()]))
    with staging_for(hangar, _room.Load(things=1 + len(designs), size=size)) as staging:
        ids = {each: each for each in roster.design_ids}
        for design in designs.values():
            with short_write():
                ids[design.id] = _store(design, staging, design.content, f"Copied with “{army.name}”").id
        return _store(army, staging, _renamed(roster.repointed(ids)))
