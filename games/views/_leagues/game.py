"""One pairing: playing it, reporting it and ruling on it."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from builder.models import Refused
from builder.views.access import current_hangar
from builder.views.problems import problem
from builder.views.throttle import throttled
from games._seasons import campaign, playing, results, rounds
from games.forms._leagues.games import RulingForm
from games.leagues._force import Force
from games.models import League, Pairing, Seat
from games.referees.contract import Side
from games.views._leagues.doings import doings, may_accept, may_sit
from games.views._leagues.visit import Visit


def _side_context(visit: Visit, pairing: Pairing, side: Side) -> dict[str, Any]:
    player, handed = pairing.players[side], pairing.list_of(side)
    may_read = bool(handed and visit.may_read(handed))
    force = campaign.force_in(pairing, side) if may_read else None
    battle = pairing.battles.filter(player=player).first()
    after = Force(force.army, battle.after) if force and battle and battle.after is not None else None
    fought = (
        [(after.units[unit.index], battle.kills[unit.index]) for unit in force.standing]
        if force and battle and after
        else []
    )
    return {
        "letter": side,
        "player": player,
        "list": handed,
        "may_read": may_read,
        "force": force,
        "report": pairing.in_words(pairing.report_of(side)) if pairing.b else "",
        "battle": battle,
        "fought": fought,
        "may_mark": battle and visit.acts_for(player) and not campaign.why_not_mark(battle),
    }


def _page(visit: Visit, pairing: Pairing, form: RulingForm) -> HttpResponse:
    return visit.page(
        "game",
        pairing=pairing,
        doings=doings(visit, pairing),
        sides=[_side_context(visit, pairing, side) for side in pairing.players],
        watch=Seat.objects.filter(match=pairing.match_id or "", role=Seat.Role.WATCH, closed=False).first(),
        form=form,
    )


@require_safe
def game_page(request: HttpRequest, visit: Visit, key: int) -> HttpResponse:
    pairing = visit.pairing(key)
    return _page(visit, pairing, RulingForm(None, pairing))


@require_POST
@throttled("create")
def play(request: HttpRequest, visit: Visit, key: int) -> HttpResponse:
    pairing = visit.pairing(key)
    hangar = visit.require(may_sit(visit, pairing), "the players of this game")
    if "put_back" in request.POST:
        playing.put_back(visit.league, pairing)
        return visit.go("league", said="The match is put back, and can be started afresh.")
    match = playing.start_match(visit.league, pairing, hangar)
    return redirect(playing.seat_in(match, hangar, visit.side_in(pairing)))


@require_POST
def report(request: HttpRequest, visit: Visit, key: int) -> HttpResponse:
    pairing = visit.pairing(key)
    side, result = visit.side_in(pairing), "" if "take_back" in request.POST else request.POST.get("result")
    visit.require(side and pairing.b, "the players of this game")
    if not side or result not in ("A", "B", "draw", ""):
        raise BadRequest
    pairing = results.report(visit.league, pairing, side, result)
    if not result:
        return visit.go("league", said="Your report is taken back.")
    if pairing.is_disputed:
        messages.warning(
            request,
            "The result is in dispute. Either of you can change your report, or an organiser decides.",
        )
    elif pairing.result:
        messages.success(request, f"The result is in: {pairing.result_in_words}.")
    else:
        messages.success(request, "Your report is in. It counts once it is confirmed.")
    battle = pairing.battles.filter(player=pairing.players[side], after__isnull=True).first()
    if battle and not campaign.why_not_mark(battle):
        return visit.go("league-damage", key, side.lower())
    return visit.go("league-game", key)


@require_POST
def rule(request: HttpRequest, visit: Visit, key: int) -> HttpResponse:
    pairing = visit.pairing(key)
    form = RulingForm(request.POST, pairing)
    if "clear" in request.POST:
        results.clear_reports(visit.league, pairing)
        return visit.go("league-game", key, said="The players' reports are cleared.")
    if "withdraw" in request.POST:
        effects = results.rule(visit.league, pairing, "", "")
        return visit.go("league-game", key, said=" ".join(["The ruling is withdrawn.", *effects]))
    if pairing.result not in (request.POST.get("seen", pairing.result), request.POST.get("result")):
        now = pairing.result_in_words or "No result"
        form.add_error(
            None, f"The result has changed to “{now}” since you opened this page. Save again to overrule it."
        )
    if form.is_valid():
        given = form.cleaned_data
        try:
            effects = results.rule(
                visit.league, pairing, given["result"], given["note"], is_forfeit=given["is_forfeit"]
            )
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            said = f"The result is “{pairing.in_words(given['result'])}”."
            return visit.go("league-game", key, said=" ".join([said, *effects]))
    return _page(visit, pairing, form)


@require_POST
def accept(request: HttpRequest, visit: Visit, key: int) -> HttpResponse:
    pairing = visit.pairing(key)
    visit.require(may_accept(visit, pairing), "the player who was challenged")
    rounds.accept(visit.league, pairing)
    return visit.go("league-game", key, said="The game is on, and both lists are open.")


@require_POST
def call_off(request: HttpRequest, visit: Visit, key: int) -> HttpResponse:
    pairing = visit.pairing(key)
    visit.require(visit.side_in(pairing) or visit.is_organiser, "the players of this game")
    rounds.call_off(visit.league, pairing)
    return visit.go("league", said=f"{pairing} is called off.")


@require_safe
def from_seat(request: HttpRequest, seat: Seat) -> HttpResponse:
    """A seat's link may have been passed on, so it leads only those who are in the league back to it."""
    hangar = current_hangar(request)
    for league in League.known_to(hangar).filter(pairings__match=seat.match_id) if hangar else ():
        return redirect(league)
    advice = "Its result goes to its league by itself. Open the league on the device that you joined with."
    return problem(request, 404, "This browser is not in that match's league", advice)
