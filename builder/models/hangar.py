import secrets
from collections.abc import Collection, Iterator
from typing import Any

from django.apps import apps
from django.conf import settings
from django.db import models, transaction

# No look-alike characters, so that an address can be read aloud.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


def new_token(length: int = 16) -> str:
    """Sixteen characters hold 79 bits."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def new_key() -> str:
    return new_token(28)


class Hangar(models.Model):
    """One player's work. Whoever holds `key`, in the cookie or the private link, is its owner."""

    key = models.CharField(max_length=32, unique=True, default=new_key)
    user = models.OneToOneField(settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.CASCADE)
    is_home = models.BooleanField(default=False, help_text="The hangar that the command opens.")
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Hangar {self.pk}"

    def _holdings(self) -> Iterator[tuple[models.QuerySet[Any], str]]:
        """Everything that points at this hangar, in any app, with the name of the field that does."""
        for relation in self._meta.get_fields(include_hidden=True):
            if isinstance(relation, models.ManyToOneRel):
                model: Any = relation.related_model
                yield model._base_manager.filter(**{relation.field.name: self}), relation.field.name

    def lock(self) -> bool:
        """Holds off other additions and merges until the transaction ends. False if the hangar is gone."""
        return Hangar.objects.select_for_update(no_key=True).filter(pk=self.pk).exists()

    @transaction.atomic
    def empty_bin(self, only: Collection[str] | None = None) -> int:
        """Gives the number of designs that stay, because armies use them. `only` spares all other ids."""
        # Locked first, so that what is being enlisted or brought back right now is seen to be.
        ids = list(
            self.items.select_for_update().exclude(deleted=None).order_by("pk").values_list("pk", flat=True)
        )
        binned = self.items.filter(pk__in=ids if only is None else set(ids) & set(only))
        binned.filter(kind="army").delete()
        unused = set(binned.filter(uses=None, squads=None).values_list("pk", flat=True))
        apps.get_model("builder", "DeletedDesign").keep(self, unused)
        binned.filter(pk__in=unused).delete()
        return binned.count()

    def has_work(self) -> bool:
        return any(rows.exists() for rows, _ in self._holdings())

    @transaction.atomic
    def absorb(self, other: "Hangar") -> None:
        """Moves all of another hangar's work here, and deletes that hangar."""
        # Whatever is being added to either finishes first, or else finds its hangar gone.
        both = Hangar.objects.select_for_update().filter(pk__in=(self.pk, other.pk)).order_by("pk")
        if len(both) < 2:
            return
        for rows, field in other._holdings():
            rows.update(**{field: self})
        other.delete()
