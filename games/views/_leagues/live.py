"""A player's live sheets for one game: they start from the damage that is carried, and hand theirs back."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from builder.models import Hangar, LiveGame, Refused
from builder.rules._causes import Unreadable
from builder.views._live.carried import counts_on, marks_for
from builder.views._live.playing import edition_of
from builder.views._live.sources import Source
from builder.views.throttle import throttled
from games._damage._table import DAMAGE
from games._damage.contract import Damage
from games._seasons import campaign, results
from games._seasons.entering import games_of
from games._seasons.writing import changing, require, require_running
from games.leagues._force import Force
from games.models import League, Pairing
from games.referees.contract import Side
from games.views._leagues.visit import Visit


def _source(pairing: Pairing, side: Side) -> str:
    return str(Source.in_a_league(f"{pairing.league_id}{side.lower()}{pairing.pk}"))


def _opened(hangar: Hangar | None, pairing: Pairing, side: Side, force: Force | None) -> LiveGame | None:
    games = LiveGame.listed(hangar).filter(source=_source(pairing, side))
    return games.filter(edition=edition_of(force.fielded)).first() if force else None


def _begin(league: League, hangar: Hangar, pairing: Pairing, side: Side) -> LiveGame:
    with changing(league):
        pairing = results.begun(league, pairing)
        require_running(league)
        require(not pairing.result, f"This game has its result: {pairing.result_in_words}.")
        handed = pairing.list_of(side)
        require(handed, "Hand in a list first.")
        require(handed and not handed.is_hidden, "The lists open once both are handed in.")
        campaign.muster(league, pairing, only=side)
        force = campaign.force_in(pairing, side)
        assert force
        army, number = force.fielded, games_of(pairing.players[side]).filter(pk__lte=pairing.pk).count()
        try:
            marks = marks_for(army, [unit.damage for unit in force.standing])
        except Unreadable as cause:
            raise Refused(f"This list is too large for live sheets: {cause}. Print it instead.") from cause
        game = LiveGame.begin(hangar, army, _source(pairing, side), number, edition_of(army))
        game.merge(marks)
        return game


@require_POST
@throttled("create")
def open_sheets(request: HttpRequest, visit: Visit, key: int) -> HttpResponse:
    pairing = visit.pairing(key)
    side = visit.side_in(pairing)
    hangar = visit.require(side and pairing.b, "the players of this game")
    assert side
    game = _opened(hangar, pairing, side, campaign.force_in(pairing, side))
    game = game or _begin(visit.league, hangar, pairing, side)
    return redirect(reverse("live-game", args=[game.id], query={"next": visit.url("league-game", key)}))


def damage_on_sheets(visit: Visit, pairing: Pairing, side: Side) -> list[Damage] | None:
    """Of each unit in the list, if the visitor is that side's player and has opened its live sheets."""
    force = campaign.force_in(pairing, side) if visit.is_me(pairing.players[side]) else None
    if not (force and (game := _opened(visit.hangar, pairing, side, force))):
        return None
    rules, damage = DAMAGE[visit.league.game], [unit.damage for unit in force.units]
    for unit, counts in zip(force.standing, counts_on(force.fielded, game.marks_since()), strict=True):
        damage[unit.index] = rules.fitted(unit.copy.unit, force.army, rules.from_sheet(counts))
    return damage
