import json
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone

from builder.models import Hangar, Item
from builder.models.hangar import new_token
from builder.rules import limits
from builder.rules.army import Army
from builder.rules.game import Game
from builder.rules.table import GAMES
from games.models.match import Match


class Invitation(models.Model):
    """A match before it begins: side A's army waits for side B's, and then for terms that both accept."""

    token = models.CharField(primary_key=True, max_length=16, default=new_token)
    guest_token = models.CharField(
        max_length=16, unique=True, default=new_token, help_text="Told only to whoever accepts."
    )
    hangar = models.ForeignKey(Hangar, models.CASCADE, related_name="invitations")
    guest = models.ForeignKey(
        Hangar, models.SET_NULL, null=True, blank=True, related_name="guest_invitations"
    )
    game_key = models.CharField(max_length=32)
    setup_json = models.TextField()
    name_a = models.CharField(max_length=limits.NAME_LENGTH)
    name_b = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    army_json_a = models.TextField()
    army_json_b = models.TextField(blank=True)
    army_a = models.ForeignKey(Item, models.SET_NULL, null=True, blank=True, related_name="+")
    army_b = models.ForeignKey(Item, models.SET_NULL, null=True, blank=True, related_name="+")
    rulings = models.JSONField(default=dict, blank=True)
    set_key = models.CharField(
        max_length=16, blank=True, help_text="The house rules proposed, where the armies differ."
    )
    points_limit = models.PositiveIntegerField(null=True, blank=True, help_text="Null is as army A has it.")
    proposed_by = models.CharField(max_length=1, blank=True, help_text="The side that has agreed to them.")
    guest_browser = models.CharField(
        max_length=64, blank=True, help_text="Knows a guest who came with no hangar, if their reply is lost."
    )
    news = models.TextField(blank=True, help_text="What a side last did, where the terms do not show it.")
    revision = models.PositiveIntegerField(default=0)
    match = models.ForeignKey(Match, models.CASCADE, null=True, blank=True, related_name="+")
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Invitation from {self.name_a}"

    def get_absolute_url(self) -> str:
        return reverse("invitation", args=[self.token])

    @property
    def guest_url(self) -> str:
        return reverse("invitation", args=[self.guest_token])

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]

    def army(self, side: str) -> Army[Any]:
        return self.game.army.model_validate(
            json.loads(self.army_json_a if side == "A" else self.army_json_b)
        )
