from collections.abc import Sequence

from builder.models.army import ArmyList
from builder.models.designs import DESIGNS
from builder.models.item import Item

_MODELS: tuple[type[Item], ...] = (ArmyList, *DESIGNS)
KINDS = {model.KIND: model for model in _MODELS}


def load_items(ids_and_kinds: Sequence[tuple[str, str]]) -> list[Item]:
    """One hangar's items of any kinds, in the order given, ready for `to_record`."""
    found: dict[str, Item] = {}
    for kind, model in KINDS.items():
        if ids := [each for each, its_kind in ids_and_kinds if its_kind == kind]:
            items = model.loaded().filter(pk__in=ids)
            model.preload_designs(items)
            found.update((item.id, item) for item in items)
    return [found[each] for each, _ in ids_and_kinds if each in found]
