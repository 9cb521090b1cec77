"""A game on live sheets: the army as it was at the first mark, and the mark that stands on each box."""

import json
from datetime import timedelta
from functools import cached_property
from typing import Any, Self

from django.core.cache import cache
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from builder.models import _room
from builder.models._refused import Refused
from builder.models.hangar import Hangar, new_token
from builder.models.item import new_id
from builder.rules import limits
from builder.rules._live_marks import ENDED, FOLLOWED, TURN, Boxes, Mark, Marks
from builder.rules.army import Army
from builder.rules.game import Game
from builder.rules.table import GAMES

MARK_BYTES = 120
_DELETIONS_KEPT_FOR = timedelta(days=365)


class DeletedLiveGame(models.Model):
    """Tells a game that a device should drop from one that a restored backup lacks, and it should send."""

    id = models.CharField(primary_key=True, max_length=12)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.id


class LiveGame(models.Model):
    """Devices that never met name the same game by its `source`, `number` and `edition`.

    Those are not unique, since two hangars that each have such a game may be merged.
    """

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    hangar = models.ForeignKey(Hangar, models.CASCADE, related_name="live_games", db_index=False)
    source = models.CharField(max_length=60, help_text="Where the army came from. The game outlives it.")
    number = models.PositiveIntegerField()
    edition = models.CharField(max_length=16, help_text="Tells apart the states of the source's army.")
    game_key = models.CharField(max_length=32)
    name = models.CharField(max_length=limits.NAME_LENGTH)
    army_json = models.TextField()
    house_rules_name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    revision = models.PositiveBigIntegerField(default=0, help_text="Rises with each sync that brings news.")
    marked = models.PositiveIntegerField(default=0, help_text="How many rows of marks it has.")
    turn = models.PositiveSmallIntegerField(default=1)
    ended = models.BooleanField(default=False)
    follow_token = models.CharField(max_length=16, null=True, blank=True, unique=True)
    created = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)
    stored_bytes = models.PositiveBigIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["hangar", "source"])]

    def __str__(self) -> str:
        return f"Live sheets of {self.name}, game {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("live-game", args=[self.id])

    @classmethod
    def listed(cls, hangar: Hangar | None) -> models.QuerySet[Self]:
        """Latest first, so that the first of a source is the one that its sheets open on."""
        games = cls.objects.filter(hangar=hangar) if hangar else cls.objects.none()
        return games.defer("army_json").order_by("-number", "-updated")

    @classmethod
    def unsaved(cls, hangar: Hangar, army: Army[Any], **columns: Any) -> Self:
        army_json = json.dumps(army.as_json())
        size = len(army_json) + _room.ROW_BYTES
        return cls(
            hangar=hangar,
            game_key=army.game,
            name=army.name,
            army_json=army_json,
            house_rules_name=army.house_rules.name if army.house_rules else "",
            stored_bytes=size,
            **columns,
        )

    @classmethod
    def begin(cls, hangar: Hangar, army: Army[Any], source: str, number: int, edition: str) -> Self:
        """Gives the game that is there already, if another device was quicker."""
        game = cls.unsaved(hangar, army, source=source, number=number, edition=edition)
        others = cls.listed(hangar).filter(source=source)
        with transaction.atomic():
            hangar._lock_or_refuse()
            if begun := others.filter(number=number, edition=edition).first():
                return begun
            oldest = others.values_list("pk", flat=True)[limits.LIVE_GAMES_AN_ARMY - 1 :]
            cls.discard(list(oldest))
            _room.Load(live_games=1, size=game.stored_bytes).check(hangar)
            game.save(force_insert=True)
        return game

    @classmethod
    @transaction.atomic
    def discard(cls, ids: list[str]) -> None:
        if ids:
            DeletedLiveGame.objects.filter(at__lt=timezone.now() - _DELETIONS_KEPT_FOR).delete()
            DeletedLiveGame.objects.bulk_create([DeletedLiveGame(pk) for pk in ids], ignore_conflicts=True)
            cls.objects.filter(pk__in=ids).only("pk").delete()

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]

    @cached_property
    def army(self) -> Army[Any]:
        return self.game.army.model_validate_json(self.army_json)

    @cached_property
    def boxes(self) -> Boxes:
        boxes: Boxes | None = cache.get_or_set(f"boxes:{self.id}", lambda: Boxes.of(self.army), 3_600)
        assert boxes
        return boxes

    def _marks(self, **conditions: Any) -> dict[str, Mark]:
        rows = self.marks.filter(**conditions).values_list("box", "stamp", "value")
        return {box: (stamp, value) for box, stamp, value in rows}

    def marks_since(self, revision: int = 0) -> dict[str, Mark]:
        return self._marks(revision__gt=revision)

    def mirror(self, marks: Marks) -> None:
        """Lists and links read the game's own values from its columns."""
        if TURN in marks:
            self.turn = marks[TURN][1] or 1
        if ENDED in marks:
            self.ended = bool(marks[ENDED][1])
        if FOLLOWED in marks:
            self.follow_token = new_token() if marks[FOLLOWED][1] else None

    def _grow(self, added: int) -> None:
        if self.marked + added > limits.MARKS_A_LIVE_GAME:
            raise Refused(
                f"A game holds marks on at most {limits.MARKS_A_LIVE_GAME:,} boxes. Start a new one."
            )
        if not _room.may_grow(self.hangar_id, added * MARK_BYTES):
            raise Refused(f"{_room.is_full()} {_room.ADVICE}")
        self.marked += added
        self.stored_bytes += added * MARK_BYTES

    @transaction.atomic
    def merge(self, marks: Marks) -> None:
        """Takes all or none. It touches only the boxes that are named, however many others are marked."""
        columns = ["revision", "marked", "turn", "ended", "follow_token", "updated", "stored_bytes"]
        if not (locked := LiveGame.objects.select_for_update().filter(pk=self.pk).values(*columns).first()):
            raise Refused("This game has just been deleted.")
        vars(self).update(locked)
        held = self._marks(box__in=marks)
        news = {box: mark for box, mark in marks.items() if box not in held or mark > held[box]}
        if not news:
            return
        self._grow(len(news.keys() - held.keys()))
        self.revision, self.updated = self.revision + 1, timezone.now()
        self.mirror(news)
        self.save(update_fields=columns)
        LiveMark.objects.bulk_create(
            LiveMark.rows_for(self, news),
            update_conflicts=True,
            unique_fields=["game", "box"],
            update_fields=["stamp", "value", "revision"],
        )


class LiveMark(models.Model):
    game = models.ForeignKey(LiveGame, models.CASCADE, related_name="marks", db_index=False)
    box = models.CharField(max_length=24)
    stamp = models.PositiveBigIntegerField()
    value = models.PositiveSmallIntegerField()
    revision = models.PositiveBigIntegerField(help_text="Its game's, when this mark came.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "box"], name="one_mark_a_box")]
        indexes = [models.Index(fields=["game", "revision"])]

    def __str__(self) -> str:
        return self.box

    @classmethod
    def rows_for(cls, game: LiveGame, marks: Marks) -> list[Self]:
        return [
            cls(game=game, box=box, stamp=stamp, value=value, revision=game.revision)
            for box, (stamp, value) in marks.items()
        ]
