from collections.abc import Collection
from typing import Any

from django.db import models
from django.utils import timezone

from builder.models.designs import DESIGNS
from builder.models.hangar import Hangar
from builder.models.item import Item, Version
from builder.models.roster import Roster

_MODELS = {model.KIND: model for model in DESIGNS}


class DeletedDesign(models.Model):
    """A design as it was when it was deleted for good, kept for an army whose earlier versions hold it."""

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
        """Each army among these versions, paired with each design that one of them holds."""
        return {
            (army, design)
            for army, content in versions.values_list("item", "content").iterator(200)
            for design in Roster.model_validate(content).design_ids
        }

    @classmethod
    def keep(cls, hangar: Hangar, ids: Collection[str]) -> None:
        """Call this before deleting these designs. It also drops the copies that no version needs."""
        if not ids:
            return
        held = cls.held_by(Version.objects.filter(item__hangar=hangar, item__kind="army"))
        copies = cls.objects.filter(army__hangar=hangar)
        listed = copies.values_list("pk", "army", "design_id")
        spent = [pk for pk, army, design in listed if design in ids or (army, design) not in held]
        copies.filter(pk__in=spent).delete()
        wanted = {design for _, design in held if design in ids}
        going = {each.id: each for model in DESIGNS for each in model.loaded().filter(pk__in=wanted)}
        DeletedDesign.objects.bulk_create(
            cls(
                army_id=army,
                design_id=design,
                kind=going[design].kind,
                content=going[design].content.as_json(),
            )
            for army, design in held
            if design in going
        )

    def bring_back(self) -> None:
        """Into the bin, and under its old id, which the army's other versions know it by."""
        army = self.army
        _MODELS[self.kind].create(
            army.hangar, army.game, self.to_record(), "Brought back with an army", pk=self.design_id
        )
        Item.objects.filter(pk=self.design_id).update(deleted=timezone.now())
