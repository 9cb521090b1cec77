"""A league and who is in it. Only `games._seasons` writes these."""

import json
from functools import cached_property
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone

from builder.models import Hangar, Item
from builder.models.hangar import new_token
from builder.models.item import new_id
from builder.rules import limits
from builder.rules.army import Army
from builder.rules.game import Game
from builder.rules.table import GAMES
from games.leagues._terms import Terms, under_rules
from games.referees._table import REFEREES
from games.referees.contract import Setup


class League(models.Model):
    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    token = models.CharField(max_length=16, unique=True, default=new_token, help_text="To see and to join.")
    watch_token = models.CharField(max_length=16, unique=True, default=new_token, help_text="Only to see.")
    claim_token = models.CharField(
        max_length=16, unique=True, default=new_token, help_text="Makes one more organiser, once."
    )
    name = models.CharField(max_length=limits.NAME_LENGTH)
    game_key = models.CharField(max_length=32)
    terms_json = models.TextField()
    setup_json = models.TextField(default="{}", help_text="The table or map of its matches.")
    round = models.PositiveIntegerField(default=0, help_text="The latest that has begun.")
    is_open = models.BooleanField(default=True, help_text="To new players.")
    is_over = models.BooleanField(default=False)
    revision = models.PositiveBigIntegerField(default=0)
    stored_bytes = models.PositiveBigIntegerField(default=0)
    created = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.token])

    @classmethod
    def known_to(cls, hangar: Hangar) -> models.QuerySet["League"]:
        organised, played = (rows.values("league") for rows in (hangar.organising, hangar.league_players))
        return cls.objects.filter(models.Q(pk__in=organised) | models.Q(pk__in=played))

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]

    @property
    def terms(self) -> Terms:
        return Terms.model_validate_json(self.terms_json)

    @property
    def setup(self) -> Setup:
        setup: Setup = REFEREES[self.game].setup_type.model_validate(json.loads(self.setup_json))
        return setup

    def current_rules(self) -> "LeagueRules":
        return self.editions.latest("pk")


class LeagueRules(models.Model):
    """One edition of the points limit, rulings and house rules or catalogue. It never changes."""

    league = models.ForeignKey(League, models.CASCADE, related_name="editions")
    army_json = models.TextField(help_text="An army with no units.")

    def __str__(self) -> str:
        return f"Rules {self.pk}"

    @cached_property
    def army(self) -> Army[Any]:
        keys = json.loads(self.army_json)
        return GAMES[keys["game"]].army.model_validate(keys)


class Organiser(models.Model):
    """Not unique for a league and a hangar, since two hangars may be merged. Nor is a `Player`."""

    league = models.ForeignKey(League, models.CASCADE, related_name="organisers")
    hangar = models.ForeignKey(Hangar, models.CASCADE, related_name="organising")
    name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    since = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name or "The founder"


class HandedList(models.Model):
    """An army as it was handed in."""

    league = models.ForeignKey(League, models.CASCADE, related_name="lists")
    rules = models.ForeignKey(LeagueRules, models.CASCADE, related_name="+")
    hangar = models.ForeignKey(
        Hangar, models.SET_NULL, null=True, blank=True, related_name="+", help_text="That handed it in."
    )
    item = models.ForeignKey(Item, models.SET_NULL, null=True, blank=True, related_name="+")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    army_json = models.TextField(help_text="Without what `rules` has.")
    is_hidden = models.BooleanField(default=False, help_text="From everyone but `hangar`.")
    is_unfit = models.BooleanField(default=False, help_text="The terms have changed, and it breaks them.")
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @cached_property
    def army(self) -> Army[Any]:
        rules = self.rules.army
        return type(rules).model_validate({**rules.as_json(), **json.loads(self.army_json)})

    def under(self, rules: LeagueRules) -> Army[Any]:
        return self.army if rules.pk == self.rules_id else under_rules(self.army, rules.army)


class Player(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="players", db_index=False)
    hangar = models.ForeignKey(Hangar, models.SET_NULL, null=True, blank=True, related_name="league_players")
    claim_token = models.CharField(
        max_length=16, unique=True, default=new_token, help_text="Moves the player to a phone, once."
    )
    name = models.CharField(max_length=limits.NAME_LENGTH)
    army = models.ForeignKey(HandedList, models.SET_NULL, null=True, blank=True, related_name="+")
    has_dropped = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "name"], name="one_player_a_name")]

    def __str__(self) -> str:
        return self.name


class Notice(models.Model):
    """Something that was changed, for everyone to see."""

    league = models.ForeignKey(League, models.CASCADE, related_name="notices")
    at = models.DateTimeField(default=timezone.now)
    text = models.TextField()

    def __str__(self) -> str:
        return self.text
