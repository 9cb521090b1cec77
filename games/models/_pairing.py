"""A league's games, and in a campaign what they did to each list. Only `games._seasons` writes these."""

from django.db import models

from games.leagues._force import Repair
from games.leagues._results import Meeting, Source, verdict
from games.models._league import HandedList, League, LeagueRules, Player
from games.models.match import Match
from games.referees.contract import SIDES, Side


class Pairing(models.Model):
    """It keeps all that was said of its result. The result itself is always worked out."""

    league = models.ForeignKey(League, models.CASCADE, related_name="pairings")
    round = models.PositiveIntegerField(help_text="0 in a ladder.")
    a = models.ForeignKey(Player, models.CASCADE, related_name="+")
    b = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="+")

    # Frozen as it begins.
    began = models.DateTimeField(null=True, blank=True, help_text="Null in a draft or a challenge.")
    rules = models.ForeignKey(LeagueRules, models.CASCADE, null=True, blank=True, related_name="+")
    army_a = models.ForeignKey(HandedList, models.SET_NULL, null=True, blank=True, related_name="+")
    army_b = models.ForeignKey(HandedList, models.SET_NULL, null=True, blank=True, related_name="+")
    pay = models.PositiveIntegerField(default=0)
    losers_extra = models.PositiveIntegerField(default=0)

    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="+")
    match_winner = models.CharField(max_length=4, blank=True, help_text="It outlives the match.")
    report_a = models.CharField(max_length=4, blank=True)
    report_b = models.CharField(max_length=4, blank=True)
    ruling = models.CharField(max_length=4, blank=True, help_text="An organiser's.")
    ruling_note = models.TextField(blank=True)
    overruled = models.CharField(max_length=4, blank=True, help_text="The result that the ruling replaced.")
    is_forfeit = models.BooleanField(default=False, help_text="The ruling is for a game that was not played.")

    def __str__(self) -> str:
        return f"{self.a} v {self.b}" if self.b else f"{self.a}'s bye"

    @property
    def _verdict(self) -> tuple[str, Source | None]:
        reports = (self.report_a, self.report_b)
        return verdict(self.ruling, reports, self.match_winner, is_bye=self.b_id is None)

    @property
    def result(self) -> str:
        return self._verdict[0]

    @property
    def source(self) -> Source | None:
        return self._verdict[1]

    @property
    def is_disputed(self) -> bool:
        said = {self.report_a, self.report_b, self.match_winner} - {""}
        return len(said) > 1 and self.source not in ("organiser", "players")

    @property
    def is_untouched(self) -> bool:
        return not (self.match_id or self.result or self.report_a or self.report_b)

    @property
    def was_called_off(self) -> bool:
        return self.is_forfeit or self.ruling == "void"

    @property
    def meeting(self) -> Meeting:
        return Meeting(self.round, self.a_id, self.b_id, self.result)

    @property
    def players(self) -> dict[Side, Player]:
        return {side: player for side, player in zip(SIDES, (self.a, self.b), strict=True) if player}

    def side_of(self, player_id: int) -> Side | None:
        return "A" if player_id == self.a_id else "B" if player_id == self.b_id else None

    def list_of(self, side: Side) -> HandedList | None:
        return self.army_a if side == "A" else self.army_b

    def report_of(self, side: Side) -> str:
        return self.report_a if side == "A" else self.report_b

    def in_words(self, result: str) -> str:
        if self.b is None:
            return "Sits out" if result == "void" else "Bye"
        return {"A": f"{self.a} won", "B": f"{self.b} won", "draw": "Drawn", "void": "Void"}.get(result, "")

    @property
    def result_in_words(self) -> str:
        return self.in_words(self.result)

    @property
    def overruled_in_words(self) -> str:
        return self.in_words(self.overruled) if self.overruled else ""


class Battle(models.Model):
    """One side of a campaign's game. Each list here has an entry for every unit of the player's list."""

    pairing = models.ForeignKey(Pairing, models.CASCADE, related_name="battles", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="battles")
    before = models.JSONField(help_text="The damage that they brought. It never changes.")
    after = models.JSONField(null=True, blank=True, help_text="Null until the match ends, or it is marked.")
    kills = models.JSONField(default=list, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["pairing", "player"], name="one_battle_a_side")]

    def __str__(self) -> str:
        return f"Battle {self.pk}"

    @property
    def letter(self) -> str:
        """Its side, as addresses have it."""
        return "a" if self.player_id == self.pairing.a_id else "b"

    @property
    def is_reported(self) -> bool:
        """By its own player."""
        return bool(getattr(self.pairing, f"report_{self.letter}"))

    @property
    def is_settled(self) -> bool:
        return self.after is not None or self.pairing.was_called_off


class Refit(models.Model):
    """A repair that was bought after a battle."""

    battle = models.ForeignKey(Battle, models.CASCADE, related_name="refits")
    unit = models.PositiveIntegerField()
    part = models.CharField(max_length=60)
    boxes = models.PositiveIntegerField()
    cost = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return f"Refit {self.pk}"

    @property
    def repair(self) -> Repair:
        return Repair(self.part, self.boxes, self.cost)
