from typing import Any

from django.db import models
from django.urls import reverse

from builder.models._photo import Photo
from builder.models.army import ArmyList
from builder.models.hangar import new_token
from builder.models.item import Item
from builder.models.kinds import KINDS


class Share(models.Model):
    """A read-only link. Revoking deletes it."""

    token = models.CharField(primary_key=True, max_length=16, default=new_token)
    item = models.ForeignKey(Item, models.CASCADE, related_name="shares")
    frozen = models.JSONField(null=True, blank=True, help_text="The record as it was; null if live.")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return "Live link" if self.is_live else "Frozen link"

    def save(self, *args: Any, **options: Any) -> None:
        """A frozen army goes on showing its designs' photographs, whatever becomes of the designs."""
        super().save(*args, **options)
        Photo.objects.bulk_create(Photo.copies_for(self.item_id, self.frozen or {}), ignore_conflicts=True)

    def get_absolute_url(self) -> str:
        return reverse("shared", args=[self.token])

    @property
    def is_live(self) -> bool:
        return self.frozen is None

    def to_record(self) -> Any:
        model = KINDS[self.item.kind]
        if self.is_live:
            return model.loaded().get(pk=self.item_id).to_record()
        return (self.item.game.army if model is ArmyList else model.CONTENT).model_validate(self.frozen)
