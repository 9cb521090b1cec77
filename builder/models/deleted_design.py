from collections.abc import Callable, Collection
from typing import Any

from django.db import models
from django.utils import timezone

from builder._pacing import paced
from builder.models import _room
from builder.models._pointing import ids_in_json
from builder.models.designs import DESIGNS
from builder.models.hangar import Hangar
from builder.models.item import Item, Version

_MODELS = {model.KIND: model for model in DESIGNS}


class DeletedDesign(models.Model):
    """A design as it was when it was deleted for good, kept for an item whose earlier versions hold it.

    That is an army, or a mech that was under house rules. A mech's copy carries its set whole.
    """

    army = models.ForeignKey(Item, models.CASCADE, related_name="deleted_designs", db_index=False)
    design_id = models.CharField(max_length=12)
    kind = models.CharField(max_length=16)
    content = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["army", "design_id"], name="one_copy_an_army")]

    def __str__(self) -> str:
        return str(self.content["name"])

    def to_record(self) -> Any:
        return _MODELS[self.kind].CONTENT.model_validate(self.content)

    @staticmethod
    def held_by(versions: models.QuerySet[Version]) -> set[tuple[str, str]]:
        """Each item among these versions, paired with each design that one of them holds."""
        return {
            (army, design)
            for army, content in paced(versions.values_list("item", "content").iterator(200))
            for design in ids_in_json(content)
        }

    @classmethod
    def _keeper_for(cls, hangar: Hangar) -> Callable[[Collection[str]], None]:
        """Gives what to call before deleting designs. That also drops the copies that no version needs.

        The slow reading is done now, so that the transaction that calls it stays short.
        """
        pointing = models.Q(item__kind="army") | models.Q(content__has_key="house_rules")
        versions, now = Version.objects.filter(pointing, item__hangar=hangar), timezone.now()
        held = cls.held_by(versions)

        def keep(ids: Collection[str]) -> None:
            held.update(cls.held_by(versions.filter(item__updated__gte=now, at__gte=now)))
            copies = cls.objects.filter(army__hangar=hangar)
            listed = copies.values_list("pk", "army", "design_id")
            spent = {pk: army for pk, army, design in listed if design in ids or (army, design) not in held}
            copies.filter(pk__in=spent).delete()
            kept = cls._copy(hangar, {pair for pair in held if pair[1] in ids})
            for army in hangar.items.filter(pk__in={*spent.values(), *(each.army_id for each in kept)}):
                army._measure()

        return keep

    @classmethod
    def _copy(cls, hangar: Hangar, wanted: set[tuple[str, str]]) -> list["DeletedDesign"]:
        """Each army gets a copy of its own, so the quota bounds them. Deleting itself is never refused."""
        ids = {design for _, design in wanted}
        going = {each.id: each for model in DESIGNS for each in model.loaded().filter(pk__in=ids)}
        contents = {key: design.to_record().as_json() for key, design in going.items()}
        left = _room.bytes_left(hangar, with_margin=True) + sum(each.stored_bytes for each in going.values())
        copies = []
        for army, key in sorted(wanted):
            if key in going and (left := left - _room.bytes_of(contents[key])) >= 0:
                copies.append(cls(army_id=army, design_id=key, kind=going[key].kind, content=contents[key]))
        return DeletedDesign.objects.bulk_create(copies)

    def bring_back(self) -> None:
        """Into the bin, and under its old id, which the army's other versions know it by."""
        army = self.army
        _MODELS[self.kind].create(
            army.hangar, army.game, self.to_record(), "Brought back with an army", pk=self.design_id
        )
        Item.objects.filter(pk=self.design_id).update(deleted=timezone.now())
