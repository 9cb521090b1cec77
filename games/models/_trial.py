from datetime import timedelta
from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from builder.models import Hangar, Item
from builder.models.item import new_id
from games._simulation.series import Series
from games._simulation.tally import Tally
from games.models._packed_text import PackedJsonText
from games.models.match import Match

SILENCE = timedelta(seconds=20)
"""A trial whose server process has said nothing for so long was cut short."""


class Trials(models.QuerySet["Trial"]):
    def running(self) -> "Trials":
        return self.filter(status=Trial.Status.RUNNING, heard__gte=timezone.now() - SILENCE)

    def briefly(self) -> "Trials":
        return self.defer("plan").order_by("-created")


class Trial(models.Model):
    """Matches that the computer plays against itself for one player. Only `games._trials` writes one."""

    class Status(models.TextChoices):
        RUNNING = "running"
        DONE = "done"
        CANCELLED = "cancelled"
        INTERRUPTED = "interrupted"
        FAILED = "failed"

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    hangar = models.ForeignKey(Hangar, models.CASCADE, related_name="trials")
    item = models.ForeignKey(Item, models.CASCADE, null=True, blank=True, related_name="+")
    title = models.TextField()
    origin = models.TextField(help_text="The address of the page that it was asked from.")
    asked = models.JSONField(default=dict, help_text="The form's choices, or the finding that it checks.")
    finding = models.TextField(blank=True, help_text="Names a finding of a price report, if it checks one.")
    plan = PackedJsonText(help_text="One series a line, with frozen armies.")
    created = models.DateTimeField(default=timezone.now)

    status = models.CharField(max_length=12, choices=Status, default=Status.RUNNING)
    heard = models.DateTimeField(default=timezone.now, help_text="From the process that runs it.")
    total = models.PositiveIntegerField()
    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    lost = models.PositiveIntegerField(default=0)
    fault = models.TextField(blank=True)
    results = models.JSONField(default=list, blank=True, help_text="A tally for each series.")

    objects = Trials.as_manager()

    class Meta:
        indexes = [models.Index(fields=["status"], name="trials_by_status")]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("trial", args=[self.id])

    @cached_property
    def standing(self) -> str:
        """`status`, except that a process which has died cannot say so."""
        is_silent = self.status == self.Status.RUNNING and self.heard < timezone.now() - SILENCE
        return str(self.Status.INTERRUPTED if is_silent else self.status)

    @cached_property
    def series(self) -> list[Series]:
        return [Series.read(line) for line in self.plan.split("\n")]

    @cached_property
    def tallies(self) -> list[Tally]:
        return [Tally.model_validate(each) for each in self.results]


class TrialMatch(models.Model):
    """A telling match of a trial. It is kept as a file, since a later version may play otherwise."""

    trial = models.ForeignKey(Trial, models.CASCADE, related_name="telling")
    number = models.PositiveIntegerField(help_text="In its series, from 1.")
    kind = models.CharField(max_length=8)
    winner = models.CharField(max_length=4, help_text="A is the army that was tried.")
    turns = models.PositiveIntegerField()
    standing_a = models.PositiveIntegerField(help_text="Units left at the end.")
    standing_b = models.PositiveIntegerField()
    ending = models.TextField(help_text="What decided it.")
    setting = models.TextField(help_text="Its scenario or table.")
    file = PackedJsonText()
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return f"Match {self.number}"
