import json
from functools import lru_cache

from django.db import models
from django.urls import reverse
from django.utils import timezone

from builder.models import Hangar, Item
from builder.models.item import new_id
from builder.rules import limits
from builder.rules.game import Game
from builder.rules.table import GAMES
from games.files.opening import Opening, read_opening
from games.referees._table import REFEREES
from games.story import _rules_title, turn_title

_LARGE_OPENING_BYTES = 100_000


class Match(models.Model):
    """Only `games.log` writes one. Its events are the truth; the columns from `head` on follow from them."""

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    # It lasts as long as either player keeps it.
    hangar = models.ForeignKey(Hangar, models.SET_NULL, null=True, blank=True, related_name="matches")
    guest = models.ForeignKey(Hangar, models.SET_NULL, null=True, blank=True, related_name="guest_matches")
    by_invitation = models.BooleanField(default=False, help_text="Then seat B is not the host's to hand out.")
    one_device = models.BooleanField(default=True)
    is_loaded = models.BooleanField(null=True, default=False, help_text="From a file. Null is not known.")
    game_key = models.CharField(max_length=32)
    opening_json = models.TextField(help_text="Frozen armies, rulings and setup.")
    opening_bytes = models.PositiveIntegerField()
    name_a = models.CharField(max_length=limits.NAME_LENGTH)
    name_b = models.CharField(max_length=limits.NAME_LENGTH)
    army_name_a = models.CharField(max_length=limits.NAME_LENGTH)
    army_name_b = models.CharField(max_length=limits.NAME_LENGTH)
    house_rules_name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    computer_a = models.CharField(max_length=16, blank=True, help_text="Its level, if it plays this side.")
    computer_b = models.CharField(max_length=16, blank=True)
    guided = models.BooleanField(default=False, help_text="A first battle, with hints.")
    in_league = models.BooleanField(default=False, help_text="Then a pairing follows its result.")
    # Only so that an army's record follows it through a new name.
    army_a = models.ForeignKey(Item, models.SET_NULL, null=True, blank=True, related_name="+")
    army_b = models.ForeignKey(Item, models.SET_NULL, null=True, blank=True, related_name="+")
    created = models.DateTimeField(default=timezone.now)
    deleted = models.DateTimeField(null=True, blank=True, help_text="When it went in the host's bin.")

    head = models.PositiveIntegerField(default=0, help_text="The number of the latest event.")
    updated = models.DateTimeField(default=timezone.now)
    turn = models.PositiveIntegerField(default=0)
    winner = models.CharField(max_length=4, blank=True)
    returned = models.JSONField(default=list, blank=True, help_text="Undone app rolls, to come up again.")
    file_bytes = models.PositiveIntegerField()
    unpacked_bytes = models.PositiveIntegerField()
    stored_bytes = models.PositiveBigIntegerField(default=0)

    class Meta:
        verbose_name_plural = "matches"

    def __str__(self) -> str:
        return f"{self.name_a} v {self.name_b}"

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.id])

    @classmethod
    def listed_in(cls, hangar: Hangar) -> models.QuerySet["Match"]:
        hosted = models.Q(hangar=hangar)
        return cls.objects.filter(
            (hosted & models.Q(deleted=None)) | (~hosted & models.Q(guest=hangar))
        ).defer("opening_json")

    @property
    def has_guest(self) -> bool:
        """Signing in can merge the two players' hangars, and then the host is alone with it."""
        return self.guest_id not in (None, self.hangar_id)

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]

    @property
    def opening(self) -> Opening:
        return (_large_opening if self.opening_bytes > _LARGE_OPENING_BYTES else _small_opening)(self.id)

    @property
    def rules_title(self) -> str:
        return _rules_title(self.game, self.house_rules_name)

    @property
    def turn_title(self) -> str:
        return turn_title(REFEREES[self.game], self.turn)

    @property
    def result(self) -> str:
        return {"A": f"{self.name_a} won", "B": f"{self.name_b} won", "draw": "Drawn"}.get(self.winner, "")


def _read_opening(match_id: str) -> Opening:
    return read_opening(json.loads(Match.objects.values_list("opening_json", flat=True).get(pk=match_id)))


# An opening never changes, so no process can hold a stale one.
_small_opening = lru_cache(maxsize=128)(_read_opening)
_large_opening = lru_cache(maxsize=3)(_read_opening)
