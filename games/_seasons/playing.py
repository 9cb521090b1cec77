"""A pairing's match."""

from dataclasses import replace

from builder.models import Hangar, Refused
from games import log
from games._seasons import campaign
from games._seasons.results import begun
from games._seasons.writing import changing, require, require_running
from games.contenders import Contender, opening_of
from games.files.opening import Opening
from games.models import League, Match, Pairing, Seat
from games.referees.contract import Side
from games.referees.refusals import Refusal


def shares_a_device(pairing: Pairing) -> bool:
    """As when a player has no phone."""
    return len({player.hangar_id for player in pairing.players.values()} - {None}) < 2


def _opening(league: League, pairing: Pairing) -> Opening:
    sides, damage = [], {}
    for side, player in pairing.players.items():
        force = campaign.force_in(pairing, side)
        if not force:
            raise Refused(f"{player} has not handed in a list yet.")
        sides.append(Contender(player.name, force.fielded))
        if any(unit.damage for unit in force.standing):
            damage[side] = [unit.damage for unit in force.standing]
    first, second = sides
    opening = opening_of(
        league.game, first, second, first.army.rulings, league.setup, first.army.points_limit
    )
    return replace(opening, damage=damage)


def _begin_match(league: League, pairing: Pairing, starter: Hangar) -> Match:
    campaign.muster(league, pairing)
    opening = _opening(league, pairing)
    assert pairing.b and pairing.army_a and pairing.army_b
    columns = {"army_a_id": pairing.army_a.item_id, "army_b_id": pairing.army_b.item_id, "in_league": True}
    if shares_a_device(pairing):
        return log.begin(starter, opening, **columns)
    assert pairing.a.hangar
    try:
        match = log.begin(
            pairing.a.hangar, opening, guest=pairing.b.hangar, by_invitation=True, one_device=False, **columns
        )
    except Refused as full:
        raise Refused(f"{pairing.a} keeps the match, and has no room for it. {full}") from full
    match.seats.filter(role=Seat.Role.BOTH).delete()
    return match


def start_match(league: League, pairing: Pairing, starter: Hangar) -> Match:
    """Gives the match that is there already, if the other player was quicker."""
    with changing(league):
        pairing = begun(league, pairing)
        if pairing.match is None:
            require_running(league)
            require(not pairing.result, f"This game has its result: {pairing.result_in_words}.")
            try:
                pairing.match = _begin_match(league, pairing, starter)
            except Refusal as refusal:
                raise Refused(str(refusal)) from refusal
            pairing.save()
        return pairing.match


def put_back(league: League, pairing: Pairing) -> None:
    """Deletes a match in which nothing has happened, as when it was started before somebody's repairs."""
    with changing(league):
        pairing = begun(league, pairing)
        if pairing.match:
            unplayed = Match.objects.select_for_update().filter(pk=pairing.match.pk, head=0)
            require(unplayed.exists(), "The match is under way. End it there, or report the result here.")
            log._change_holders(pairing.match, hangar=None, guest=None)
            campaign.stand_down(league, begun(league, pairing))


def seat_in(match: Match, hangar: Hangar, side: Side | None) -> Seat:
    """A player who has deleted the match, or moved to another phone, holds it again."""
    seat = match.seats.get(role=Seat.Role.BOTH if match.one_device else side)
    if seat.role == Seat.Role.B:
        if match.guest_id != hangar.pk or seat.closed:
            log._change_holders(match, guest=hangar)
            match.seats.filter(role__in=(Seat.Role.B, Seat.Role.WATCH)).update(closed=False)
    elif seat.closed or (seat.role == Seat.Role.A and match.hangar_id != hangar.pk):
        log._change_holders(match, hangar=hangar, deleted=None)
    return seat
