import secrets
from collections.abc import Collection, Iterator
from typing import Any

from django.apps import apps
from django.conf import settings
from django.db import models, transaction

from builder.models._refused import Refused
from builder.models._writing import batches, short_write

# No look-alike characters, so that an address can be read aloud.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"

HOUSE_RULES_KINDS = ("mech-rules", "storm-rules")
_UNUSED = {"uses": None, "squads": None, "armies_under": None, "mechrulesdesign__mechs": None}


def new_token(length: int = 16) -> str:
    """Sixteen characters hold 79 bits."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def new_key() -> str:
    return new_token(28)


class _PlayersHangars(models.Manager["Hangar"]):
    def get_queryset(self) -> models.QuerySet["Hangar"]:
        return super().get_queryset().filter(is_staging=False)


class Hangar(models.Model):
    """One player's work. Whoever holds `key`, in the cookie or the private link, is its owner."""

    key = models.CharField(max_length=32, unique=True, default=new_key)
    user = models.OneToOneField(settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.CASCADE)
    is_home = models.BooleanField(default=False, help_text="The hangar that the command opens.")
    is_staging = models.BooleanField(default=False, help_text="Nobody's: an import is being built up in it.")
    created = models.DateTimeField(auto_now_add=True)

    objects = _PlayersHangars()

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
        return Hangar._base_manager.select_for_update(no_key=True).filter(pk=self.pk).exists()

    def _lock_or_refuse(self) -> None:
        if not self.lock():
            raise Refused("Your hangar has just been merged into another, or deleted. Reload the page.")

    @staticmethod
    def _batches(rows: models.QuerySet[Any], only: Collection[str] | None = None) -> list[list[str]]:
        """The ids of some items or matches, so many at a time as one short write can delete."""
        sizes = dict(rows.order_by("pk").values_list("pk", "stored_bytes"))
        return list(batches((pk for pk in sizes if only is None or pk in only), sizes.__getitem__))

    def empty_bin(self, only: Collection[str] | None = None) -> int:
        """Gives the number of designs that stay, because they are in use. `only` spares all other ids."""
        in_bin = self.items.exclude(deleted=None)
        ids = {pk for pk in in_bin.values_list("pk", flat=True) if only is None or pk in only}

        def unused(batch: list[str]) -> set[str]:
            # Locked first, so that what is being enlisted or brought back right now is seen to be.
            locked = list(in_bin.select_for_update().filter(pk__in=batch).order_by("pk").values_list("pk"))
            found = self.items.filter(pk__in=[pk for (pk,) in locked], **_UNUSED)
            return set(found.values_list("pk", flat=True))

        for batch in self._batches(in_bin.filter(kind="army"), ids):
            with short_write():
                self.items.filter(pk__in=unused(batch)).delete()
        sets = models.Q(kind__in=HOUSE_RULES_KINDS)
        for designs in (in_bin.exclude(sets | models.Q(kind="army")), in_bin.filter(sets)):
            copies = None
            for batch in self._batches(designs, ids):
                copies = copies or apps.get_model("builder", "DeletedDesign")._keeper_for(self)
                with short_write():
                    copies(going := unused(batch))
                    self.items.filter(pk__in=going).delete()
        return len(ids.intersection(in_bin.values_list("pk", flat=True)))

    def _clear(self) -> None:
        """Deletes the bulk of its work a little at a time, so that deleting the hangar itself is quick."""
        armies, unused = self.items.filter(kind="army"), self.items.filter(**_UNUSED)
        for rows in (armies, unused, self.matches.filter(guest=None).only("pk"), self.live_games.only("pk")):
            for batch in self._batches(rows):
                with short_write():
                    rows.filter(pk__in=batch).delete()

    def has_work(self) -> bool:
        return any(rows.exists() for rows, _ in self._holdings())

    @transaction.atomic
    def absorb(self, other: "Hangar") -> None:
        """Moves all of another hangar's work here, and deletes that hangar."""
        # Whatever is being added to either finishes first, or else finds its hangar gone.
        both = Hangar.objects.select_for_update().filter(pk__in=(self.pk, other.pk)).order_by("pk")
        if len(both) == 2:
            self._take_over(other)

    def _take_over(self, other: "Hangar") -> None:
        for rows, field in other._holdings():
            rows.update(**{field: self})
        other.delete()
