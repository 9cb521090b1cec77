from django.db import models
from django.urls import reverse

from builder.models.hangar import new_token
from games.models.match import Match
from games.referees.contract import SIDES, Side


class Seat(models.Model):
    """A secret link to a match. Holding it is all the access there is."""

    class Role(models.TextChoices):
        A = "A"
        B = "B"
        BOTH = "both"
        WATCH = "watch"

    token = models.CharField(primary_key=True, max_length=16, default=new_token)
    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    role = models.CharField(max_length=5, choices=Role)
    closed = models.BooleanField(default=False, help_text="While those who hold it have deleted the match.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "role"], name="one_seat_a_role")]

    def __str__(self) -> str:
        named = {"A": self.match.name_a, "B": self.match.name_b, "both": "Both sides"}
        return named.get(self.role, "Spectators")

    def get_absolute_url(self) -> str:
        return reverse("seat", args=[self.token])

    @property
    def sides(self) -> tuple[Side, ...]:
        return tuple(side for side in SIDES if self.role in (side, self.Role.BOTH))

    @property
    def confidant(self) -> Side | None:
        """The side whose secrets this seat may read. Both players look at a shared device, so it has none."""
        return self.sides[0] if len(self.sides) == 1 else None
