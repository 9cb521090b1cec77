"""What everything in a hangar has: a name, a revision, versions and a way back from deletion."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, ClassVar, Self

from django.db import models, transaction
from django.db.models.functions import Cast, Greatest, Length
from django.urls import reverse
from django.utils import timezone

from builder._pacing import give_way
from builder.models import _room
from builder.models._index import Indexed, index_columns
from builder.models._photo import Photo
from builder.models._pointing import ids_in
from builder.models._refused import Refused as Refused
from builder.models.hangar import Hangar, new_token
from builder.rules import limits
from builder.rules.army import UnitReport
from builder.rules.game import Game
from builder.rules.records import Record
from builder.rules.table import GAMES

_PRUNE_EVERY = 50
_TAG_BYTES = 300


class Stale(Exception):
    """The item was saved elsewhere after this copy of it was read."""


def new_id() -> str:
    return new_token(12)


def _bytes_in(rows: models.QuerySet[Any], column: str) -> int:
    found = rows.aggregate(text=models.Sum(Length(Cast(column, models.TextField()))), rows=models.Count("*"))
    return int((found["text"] or 0) + found["rows"] * _room.ROW_BYTES)


class Item(Indexed, models.Model):
    """Its *content* is what an editor changes and a version keeps. Its *record* is what the rules see.

    The two differ where the content points at designs, which the record spells out.
    """

    KIND: ClassVar[str]
    CONTENT: ClassVar[type[Record]]
    PRINTS: ClassVar[bool] = True
    NOUN: ClassVar[str] = ""
    """What a sentence calls one, where `KIND` would not do."""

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
    stored_bytes = models.PositiveBigIntegerField(default=0, help_text="With its history and its links.")

    class Meta:
        indexes = [
            models.Index(fields=["hangar", "deleted", "-updated"]),
            models.Index(fields=["hangar", "index_version"]),
        ]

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
        item, stored = cls._unsaved(hangar, game, content, pk or new_id()), content.as_json()
        photos = Photo.copies_for(item.id, stored)
        item.stored_bytes = 2 * _room.bytes_of(stored) + sum(photo.stored_bytes for photo in photos)
        with transaction.atomic():
            hangar._lock_or_refuse()
            if not hangar.is_staging:
                _room.Load(things=1, size=item.stored_bytes).check(hangar)
            item._insert(content)
            Photo.objects.bulk_create(photos)
            Version.objects.create(item=item, number=1, at=item.updated, content=stored, note=note)
        return item

    @classmethod
    def _unsaved(
        cls, hangar: Hangar, game: Game, content: Any, pk: str, known: dict[str, Any] | None = None
    ) -> Self:
        """`known` has designs in another hangar that it may point at."""
        item = cls(id=pk, hangar=hangar, kind=cls.KIND, game_key=game.key, name=content.name)
        item.folded_name = content.name.casefold()
        vars(item)["_known"] = known or {}
        item.designs(ids_in(content))
        item._assign(item._columns(content) | item._index(content))
        return item

    def _insert(self, content: Any) -> None:
        self.save(force_insert=(Item,))
        self._store_rows(content)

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
        return self.NOUN or self.KIND

    @cached_property
    def content(self) -> Any:
        give_way()
        return self._read_content()

    @classmethod
    def preload_designs(cls, items: Iterable[Any], /) -> None:
        """Spares each of one hangar's items of this kind its own queries for what it points at."""

    def designs(self, ids: Iterable[str]) -> dict[str, Any]:
        """Those of the ids that it could point at."""
        return {}

    def spell_out(self, content: Any, /) -> Any:
        return content

    def to_record(self) -> Any:
        return self.spell_out(self.content)

    @classmethod
    def content_type(cls, stored: dict[str, Any]) -> type[Record]:
        """Of the JSON of one of its versions."""
        return cls.CONTENT

    @classmethod
    def report_on(cls, record: Any) -> UnitReport:
        """How lists describe a record of this kind. One that has no price gives its own `summary`."""
        return UnitReport(record.name, None, summary=record.summary)

    @cached_property
    def report(self) -> UnitReport:
        give_way()
        return self.report_on(self.to_record())

    def _read_content(self) -> Record:
        raise NotImplementedError

    def _columns(self, content: Any) -> dict[str, Any]:
        raise NotImplementedError

    def _index(self, content: Any) -> dict[str, Any]:
        return index_columns(self.game, content)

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
            **self._index(content),
        }
        own, stored = self._columns(content), content.as_json()
        growth = 2 * _room.bytes_of(stored) - _room.bytes_of(before.as_json())
        photos = Photo.copies_for(self.id, stored)
        growth += sum(photo.stored_bytes for photo in photos)
        if revision != self.revision:
            raise Stale
        if not _room.may_grow(self.hangar_id, max(growth, 0)):
            raise Refused(f"{_room.is_full()} {_room.ADVICE}")
        # Read now, before a transaction makes that hold up other writers.
        self.designs(ids_in(content))
        with transaction.atomic():
            grown = Greatest(models.F("stored_bytes") + growth, 0)
            if not Item.objects.filter(pk=self.id, revision=revision).update(**shared, stored_bytes=grown):
                raise Stale
            if own != self._columns(before):
                type(self)._default_manager.filter(pk=self.id).update(**own)
            self._store_rows(content, before)
            Photo.objects.bulk_create(photos, ignore_conflicts=True)
            head = Version.objects.create(
                item_id=self.id,
                number=revision + 1,
                at=now,
                content=stored,
                note=note,
                undo_to=undo_to,
                redo_to=redo_to,
            )
            if head.number % _PRUNE_EVERY == 0 and head.number > limits.VERSIONS_AN_ITEM:
                self.versions.filter(number__lte=head.number - limits.VERSIONS_AN_ITEM).delete()
                self._measure()
        self._assign({**shared, **own, "content": content, "head": head})
        vars(self).pop("report", None)

    def _measure(self) -> None:
        """Works out `stored_bytes` afresh. The newest version also stands for the item's own rows."""
        size = (
            _bytes_in(self.versions.all(), "content")
            + _bytes_in(self.versions.filter(number=models.F("item__revision")), "content")
            + _bytes_in(self.shares.all(), "frozen")
            + _bytes_in(self.deleted_designs.all(), "content")
            + Photo.bytes_in(self.photos.all())
            + self.tags.count() * _TAG_BYTES
        )
        Item.objects.filter(pk=self.id).update(stored_bytes=size)

    def content_of(self, version: "Version") -> Any:
        give_way()
        return self.content_type(version.content).model_validate(version.content)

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
