"""What everything in a hangar has: a name, a revision, versions and a way back from deletion."""

from functools import cached_property
from typing import Any, ClassVar, Self

from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from builder.models.hangar import Hangar, new_token
from builder.rules import limits
from builder.rules.army import UnitReport
from builder.rules.game import Game
from builder.rules.records import Record
from builder.rules.table import GAMES

_PRUNE_EVERY = 50


class Stale(Exception):
    """The item was saved elsewhere after this copy of it was read."""


class Refused(Exception):
    """A change that cannot be stored. The message tells the player why."""


def new_id() -> str:
    return new_token(12)


class Item(models.Model):
    """Its *content* is what an editor changes and a version keeps. Its *record* is what the rules see.

    The two differ only for an army, whose content points at designs that its record spells out.
    """

    KIND: ClassVar[str]
    CONTENT: ClassVar[type[Record]]
    PRINTS: ClassVar[bool] = True

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    hangar = models.ForeignKey(Hangar, models.CASCADE, related_name="items")
    kind = models.CharField(max_length=16)
    game_key = models.CharField(max_length=32)
    name = models.CharField(max_length=limits.NAME_LENGTH)
    folded_name = models.TextField(help_text="For search and order: SQLite ignores case only in ASCII.")
    revision = models.PositiveIntegerField(default=1)
    created = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)
    deleted = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [models.Index(fields=["hangar", "deleted", "-updated"])]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("item", args=[self.kind, self.id])

    @classmethod
    def loaded(cls) -> models.QuerySet[Self]:
        """With all that `to_record` needs, in a fixed number of queries."""
        return models.QuerySet(cls)

    @classmethod
    def create(cls, hangar: Hangar, game: Game, content: Any, note: str = "Created", pk: str = "") -> Self:
        with transaction.atomic():
            if not hangar.lock():
                raise Refused("Your hangar has just been merged into another, or deleted. Reload the page.")
            if hangar.items.count() >= limits.ITEMS_A_HANGAR:
                raise Refused(
                    f"A hangar holds at most {limits.ITEMS_A_HANGAR:,} things. Delete some and empty the bin."
                )
            item = cls(id=pk or new_id(), hangar=hangar, kind=cls.KIND, game_key=game.key, name=content.name)
            item.folded_name = content.name.casefold()
            item._assign(item._columns(content))
            item.save(force_insert=(Item,))
            item._store_rows(content)
            Version.objects.create(item=item, number=1, at=item.updated, content=content.as_json(), note=note)
        return item

    @staticmethod
    def lock(ids: set[str]) -> bool:
        """Keeps these items from being deleted until the transaction ends. False if one is gone."""
        held = Item.objects.select_for_update(no_key=True).filter(pk__in=ids).order_by("pk")
        return len(held.values_list("pk")) == len(ids)

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]

    @property
    def noun(self) -> str:
        return self.KIND

    @cached_property
    def content(self) -> Any:
        return self._read_content()

    def to_record(self) -> Any:
        return self.content

    @classmethod
    def report_on(cls, record: Any) -> UnitReport:
        """How lists describe a record of this kind."""
        raise NotImplementedError

    @cached_property
    def report(self) -> UnitReport:
        return self.report_on(self.to_record())

    def _read_content(self) -> Record:
        raise NotImplementedError

    def _columns(self, content: Any) -> dict[str, Any]:
        raise NotImplementedError

    def _store_rows(self, content: Any, before: Any = None) -> None:
        """Writes the part of the content that lives in other tables."""

    def _assign(self, columns: dict[str, Any]) -> None:
        for column, value in columns.items():
            setattr(self, column, value)

    @cached_property
    def head(self) -> "Version":
        return self.versions.defer("content").get(number=self.revision)

    def commit(
        self,
        content: Any,
        revision: int,
        note: str = "",
        *,
        neighbours: tuple[int | None, int | None] | None = None,
    ) -> None:
        """The only way that content changes. Raises `Stale` unless `revision` is the stored one.

        `neighbours` are the versions that undo and redo then lead to.
        """
        before, now = self.content, timezone.now()
        undo_to, redo_to = neighbours or (revision, None)
        shared = {
            "name": content.name,
            "folded_name": content.name.casefold(),
            "revision": revision + 1,
            "updated": now,
        }
        own = self._columns(content)
        with transaction.atomic():
            if revision != self.revision or not Item.objects.filter(pk=self.id, revision=revision).update(
                **shared
            ):
                raise Stale
            if own != self._columns(before):
                type(self)._default_manager.filter(pk=self.id).update(**own)
            self._store_rows(content, before)
            head = Version.objects.create(
                item_id=self.id,
                number=revision + 1,
                at=now,
                content=content.as_json(),
                note=note,
                undo_to=undo_to,
                redo_to=redo_to,
            )
            if head.number % _PRUNE_EVERY == 0:
                self.versions.filter(number__lte=head.number - limits.VERSIONS_AN_ITEM).delete()
        self._assign({**shared, **own, "content": content, "head": head})
        vars(self).pop("report", None)

    def content_of(self, version: "Version") -> Any:
        return self.CONTENT.model_validate(version.content)

    def _version(self, number: int | None, missing: str) -> "Version":
        if number is None or not (version := self.versions.filter(number=number).first()):
            raise Refused(missing)
        return version

    # Each of these appends a version, so nothing that was ever saved is lost by going back.

    def undo(self, revision: int) -> None:
        earlier = self._version(self.head.undo_to, "There is nothing to undo.")
        # Typing that ended where it began is no step.
        if earlier.undo_to and earlier.content == self.content.as_json():
            earlier = self._version(earlier.undo_to, "There is nothing to undo.")
        self.commit(self.content_of(earlier), revision, "Undo", neighbours=(earlier.undo_to, revision))

    def redo(self, revision: int) -> None:
        later = self._version(self.head.redo_to, "There is nothing to redo.")
        self.commit(self.content_of(later), revision, "Redo", neighbours=(revision, later.redo_to))

    def restore(self, number: int) -> None:
        version = self._version(number, f"Version {number} is no longer kept.")
        self.commit(self.content_of(version), self.revision, f"Restored version {number}")

    def set_deleted(self, deleted: bool) -> None:
        self.deleted = timezone.now() if deleted else None
        if not Item.objects.filter(pk=self.id).update(deleted=self.deleted):
            raise Refused("It has just been deleted for good.")


class Version(models.Model):
    item = models.ForeignKey(Item, models.CASCADE, related_name="versions", db_index=False)
    number = models.PositiveIntegerField()
    at = models.DateTimeField(default=timezone.now)
    content = models.JSONField()
    note = models.CharField(max_length=120, blank=True)
    undo_to = models.PositiveIntegerField(null=True, blank=True)
    redo_to = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["item", "number"], name="one_version_a_number")]

    def __str__(self) -> str:
        return f"Version {self.number}"
