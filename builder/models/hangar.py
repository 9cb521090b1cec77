import secrets
from collections.abc import Iterator
from typing import Any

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

    def has_work(self) -> bool:
        return any(rows.exists() for rows, _ in self._holdings())

    @transaction.atomic
    def absorb(self, other: "Hangar") -> None:
        """Moves all of another hangar's work here, and deletes that hangar."""
        for rows, field in other._holdings():
            rows.update(**{field: self})
        other.delete()
