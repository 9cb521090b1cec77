from collections.abc import Iterator
from dataclasses import fields
from typing import Any, Self

from django.db import models

from builder._pacing import paced
from builder.models._room import bytes_of
from games.files.moments import Moment
from games.models._packed_text import PackedJsonText, packed
from games.models.match import Match

_COLUMNS = tuple(field.name for field in fields(Moment))


def _stored_bytes(moment: Moment) -> int:
    return len(packed(moment.state)) + bytes_of([moment.action, moment.thrown, moment.lines, moment.hits])


class Events(models.QuerySet["Event"]):
    def moments(self, *, states: bool = True) -> Iterator[Moment]:
        """Without `states` each moment's is empty, which spares a log most of its bytes."""
        rows = self.values(*(column for column in _COLUMNS if states or column != "state"))
        row: dict[str, Any]
        for row in rows if self.query.is_sliced else paced(rows.iterator(100)):
            yield Moment(**{"state": "", **row, "thrown": [tuple(throw) for throw in row["thrown"]]})

    def latest_moment(self) -> Moment:
        return next(self.order_by("-number")[:1].moments())


class Event(models.Model):
    """A stored `Moment`. Events are only ever appended: an undo is one more event."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    number = models.PositiveIntegerField()
    depth = models.PositiveIntegerField()
    turn = models.PositiveIntegerField()
    at = models.DateTimeField()
    seat = models.CharField(max_length=4)
    action = models.JSONField(blank=True)
    thrown = models.JSONField(blank=True)
    lines = models.JSONField()
    hits = models.JSONField(blank=True)
    strength = models.JSONField()
    fingerprint = models.CharField(max_length=32, blank=True, help_text="Of the request, to know a retry.")
    state = PackedJsonText()

    objects = Events.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_event_a_number")]

    def __str__(self) -> str:
        return f"Event {self.number}"

    @classmethod
    def of(cls, match: Match) -> Events:
        """In order, up to the head that this copy of the match knows, so that a page shows one moment."""
        return cls.objects.filter(match_id=match.id, number__lte=match.head).order_by("number")

    @classmethod
    def holding(cls, match: Match, moment: Moment, fingerprint: str = "") -> Self:
        return cls(match_id=match.id, fingerprint=fingerprint, **vars(moment))
