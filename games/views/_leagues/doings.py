"""What one visitor can do about one pairing."""

from dataclasses import dataclass
from functools import cached_property

from games._seasons import campaign, rounds
from games.leagues._results import outcome_for
from games.models import Battle, Pairing, Player
from games.referees.contract import Side, other
from games.views._leagues.visit import Visit


@dataclass(frozen=True)
class Doings:
    pairing: Pairing
    side: Side | None
    may_play: bool
    may_report: bool
    may_accept: bool

    @property
    def opponent(self) -> Player | None:
        return self.pairing.players.get(other(self.side)) if self.side else None

    @property
    def outcome(self) -> str:
        return f"a {outcome_for(self.side or '', self.pairing.result) or 'void game'}"

    @property
    def mine(self) -> str:
        return self.pairing.report_of(self.side) if self.side else ""

    @property
    def theirs(self) -> str:
        return self.pairing.report_of(other(self.side)) if self.side else ""

    @property
    def theirs_in_words(self) -> str:
        return self.pairing.in_words(self.theirs)

    @property
    def mine_in_words(self) -> str:
        return self.pairing.in_words(self.mine)

    @cached_property
    def _yet_to_muster(self) -> list[Player]:
        if not self.pairing.league.terms.campaign:
            return []
        mustered = set(self.pairing.battles.values_list("player", flat=True))
        return [
            player for player in self.pairing.players.values() if player.army and player.pk not in mustered
        ]

    @property
    def is_own_force_open(self) -> bool:
        return any(self.pairing.side_of(player.pk) == self.side for player in self._yet_to_muster)

    @cached_property
    def _careers(self) -> list[campaign.Career]:
        return [campaign.Career(player) for player in self._yet_to_muster]

    @property
    def held_up_by(self) -> Battle | None:
        """An earlier game whose damage is not marked."""
        return next((each.unsettled for each in self._careers if each.unsettled), None)

    @property
    def could_repair(self) -> str:
        """The names of those who would lose their chance to, if the match started now."""
        return " and ".join(each.player.name for each in self._careers if each.can_repair)

    @property
    def answers(self) -> list[tuple[str, str]]:
        """The reports that would say something new."""
        assert self.side
        answers = [(self.side, "I won"), ("draw", "A draw"), (other(self.side), "I lost")]
        return [each for each in answers if each[0] not in (self.mine, self.theirs)]


def may_sit(visit: Visit, pairing: Pairing) -> bool:
    """An organiser lends a device only where neither player has one."""
    has_phone = any(player.hangar_id for player in pairing.players.values())
    lends = visit.is_organiser and not has_phone and (not pairing.match or pairing.match.one_device)
    return bool(pairing.b_id and (visit.side_in(pairing) or lends))


def may_accept(visit: Visit, pairing: Pairing) -> bool:
    if not (pairing.b and visit.hangar and visit.acts_for(pairing.b)):
        return False
    return not rounds.must_agree(visit.league, pairing.b, visit.hangar)


def doings(visit: Visit, pairing: Pairing) -> Doings:
    side, is_on = visit.side_in(pairing), bool(pairing.began and pairing.b_id) and not visit.league.is_over
    can_start = is_on and pairing.is_untouched and bool(pairing.army_a_id and pairing.army_b_id)
    may_play = may_sit(visit, pairing) and bool(pairing.match_id or can_start)
    may_report = bool(side) and is_on and pairing.source in (None, "match")
    return Doings(pairing, side, may_play, may_report, not pairing.began and may_accept(visit, pairing))
