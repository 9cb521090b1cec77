"""A league's players, games and table, read in two queries whatever its size."""

from functools import cached_property

from games.leagues import _pairing
from games.leagues._results import Meeting
from games.leagues._standings import Standing, standings
from games.models import League, Pairing, Player


class Season:
    def __init__(self, league: League) -> None:
        self.league, self.terms = league, league.terms
        # Games first: a player who is in one of them is then sure to be found.
        pairings = list(league.pairings.order_by("pk"))
        players = league.players.select_related("army").defer("army__army_json").order_by("pk")
        self.players = {player.pk: player for player in players}
        self.pairings = [
            each for each in pairings if {each.a_id, each.b_id or each.a_id} <= self.players.keys()
        ]
        for pairing in self.pairings:
            pairing.a, pairing.b = self.players[pairing.a_id], self.players.get(pairing.b_id or 0)

    @cached_property
    def present(self) -> list[Player]:
        return [player for player in self.players.values() if not player.has_dropped]

    @cached_property
    def begun(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.began]

    @cached_property
    def meetings(self) -> list[Meeting]:
        return [pairing.meeting for pairing in self.begun]

    @cached_property
    def unfinished(self) -> list[Pairing]:
        return [pairing for pairing in self.begun if not pairing.result]

    @cached_property
    def draft(self) -> list[Pairing]:
        """The next round, before it starts."""
        return [pairing for pairing in self.pairings if pairing.round and not pairing.began]

    @property
    def is_draft_stale(self) -> bool:
        """Whether somebody has come or gone since."""
        paired = {player for pairing in self.draft for player in pairing.players.values()}
        return bool(self.draft) and paired != set(self.present)

    def round(self, number: int) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.round == number]

    def table_of(self, pairing: Pairing) -> int | None:
        """Its number in its round, where there is more than one game."""
        games = [each for each in self.round(pairing.round) if each.b_id]
        return games.index(pairing) + 1 if pairing.round and pairing.b_id and len(games) > 1 else None

    def games_of(self, player_id: int) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.side_of(player_id)]

    @cached_property
    def table(self) -> list[tuple[Player, Standing]]:
        lines = standings(self.players, self.meetings, self.terms.scoring)
        return [(self.players[line.player], line) for line in lines]

    def standing_of(self, player_id: int) -> Standing:
        return next(line for _, line in self.table if line.player == player_id)

    @property
    def cycles(self) -> int:
        """How often all who are present have been paired with each other."""
        return _pairing.still_to_meet([player.pk for player in self.present], self.meetings)[0]
