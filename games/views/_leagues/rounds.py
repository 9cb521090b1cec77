"""A round's pairings, and a ladder's games."""

from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from builder.models import Refused
from builder.views.throttle import throttled
from games._seasons import rounds
from games._seasons.campaign import unmarked_battles
from games._seasons.season import Season
from games.forms._leagues.games import ChallengeForm
from games.leagues._pairing import byes_had, times_met
from games.leagues._terms import MOST_ROUNDS
from games.models import Pairing
from games.views._leagues.founding import FORM_METHODS
from games.views._leagues.visit import Visit

_GAMES_A_PAGE = 50


def _remarks(season: Season) -> list[tuple[Pairing, str]]:
    """The draft, with what an organiser might not want in it."""
    met, byes = times_met(season.meetings), byes_had(season.meetings)

    def remark(pairing: Pairing) -> str:
        if pairing.b_id:
            return "Rematch" * bool(met[frozenset((pairing.a_id, pairing.b_id))])
        return "Has had a bye" * bool(byes[pairing.a_id] and not pairing.ruling)

    return [(pairing, remark(pairing)) for pairing in season.draft]


def _before_starting(season: Season) -> dict[str, Any]:
    is_round_robin = season.terms.format == "round-robin"
    return {
        "draft": _remarks(season),
        "seen": rounds.stamp_of(season.draft),
        "why_not_pair": rounds.why_not_pair(season),
        "without_list": [
            each
            for each in season.present
            if not each.army or (each.army.is_unfit and not each.army.is_hidden)
        ],
        "unmarked": unmarked_battles(season.league),
        "have_all_met": is_round_robin and season.cycles > 0,
        "is_too_large": is_round_robin and len(season.present) > MOST_ROUNDS,
        "most_rounds": MOST_ROUNDS,
    }


@require_safe
def one_round(request: HttpRequest, visit: Visit, number: int) -> HttpResponse:
    league, season = visit.league, visit.season
    if season.terms.is_ladder or not 1 <= number <= min(league.round + 1, MOST_ROUNDS):
        raise Http404
    shows_next = season.draft or number > league.round or (visit.is_organiser and not league.is_over)
    return visit.page(
        "round",
        season=season,
        number=number,
        numbers=range(1, min(league.round + bool(shows_next), MOST_ROUNDS) + 1),
        pairings=season.round(number),
        **(_before_starting(season) if number > league.round and visit.is_organiser else {}),
    )


@require_POST
@throttled("create")
def pair(request: HttpRequest, visit: Visit, number: int) -> HttpResponse:
    rounds.pair(visit.league, number)
    return visit.go("league-round", number)


@require_POST
def swap(request: HttpRequest, visit: Visit, number: int) -> HttpResponse:
    chosen = [key for key in visit.season.players if str(key) in request.POST.getlist("player")]
    rounds.swap(visit.league, chosen, request.POST.get("seen", ""))
    first, second = (visit.season.players[key] for key in chosen)
    return visit.go("league-round", number, said=f"{first} and {second} have changed places.")


@require_POST
def discard(request: HttpRequest, visit: Visit, number: int) -> HttpResponse:
    rounds.discard_draft(visit.league, request.POST.get("seen", ""))
    return visit.go("league-round", number, said="The pairings are discarded.")


@require_POST
def start(request: HttpRequest, visit: Visit, number: int) -> HttpResponse:
    if number != visit.league.round + 1:
        raise Refused(f"Round {number} has begun already.")
    rounds.start(visit.league, request.POST.get("seen", ""))
    return visit.go("league", said=f"Round {number} has begun.")


@FORM_METHODS
@throttled("create", only_posts=True)
def games(request: HttpRequest, visit: Visit) -> HttpResponse:
    """A ladder's. Any other league has its games in rounds."""
    league, season, me = visit.league, visit.season, visit.me
    if request.method == "POST":
        visit.require(me or visit.is_organiser, "a player or an organiser")
    if not season.terms.is_ladder:
        return visit.go("league-round", max(1, league.round))
    form = ChallengeForm(request.POST or None, season.present, me, chooses_both=visit.is_organiser)
    if form.is_valid():
        a, b = (season.players.get(form.cleaned_data.get(side, 0), me) for side in "ab")
        assert a and b and visit.hangar
        try:
            pairing = rounds.challenge(league, a, b, visit.hangar)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return visit.go("league-game", pairing.pk)
    page = Paginator(season.pairings[::-1], _GAMES_A_PAGE).get_page(request.GET.get("page"))
    return visit.page("ladder", form=form, page=page)
