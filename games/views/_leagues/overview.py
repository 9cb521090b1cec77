"""What anyone with a league's link sees first, and its table on a projector or in a spreadsheet."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from builder.exchange.spreadsheets.delimited import as_csv
from builder.views.downloads import download
from builder.views.links import absolute_url
from builder.views.throttle import throttled
from games._damage._table import DAMAGE
from games._seasons import entering, rounds
from games._seasons.campaign import Career
from games._seasons.season import Season
from games.leagues._standings import TIE_BREAKS
from games.leagues._wording import terms_in_words
from games.models import Pairing, Player
from games.views._leagues.doings import doings
from games.views._leagues.visit import Visit

_LATEST_GAMES = 10
_LATEST_NOTICES = 3
_CSV_HEAD = (
    *("Place", "Player", "Points", "Played", "Won", "Drawn", "Lost", "Byes"),
    *("Head to head", "Opponents' average", "Dropped out"),
)


def _latest(season: Season) -> dict[str, Any]:
    number = season.league.round
    pairings = season.begun[: -_LATEST_GAMES - 1 : -1] if season.terms.is_ladder else season.round(number)
    return {"season": season, "pairings": pairings, "tie_breaks": TIE_BREAKS}


def _needs_me(pairing: Pairing, season: Season) -> bool:
    is_latest = bool(pairing.round) and pairing.round == season.league.round
    return is_latest or (
        (not pairing.result or pairing.is_disputed) and not (pairing.round and not pairing.began)
    )


def _mine(visit: Visit, me: Player) -> dict[str, Any]:
    season, games = visit.season, visit.season.games_of(me.pk)
    career = Career(me) if season.terms.campaign and me.army else None
    return {
        "my_games": [
            (doings(visit, each), season.table_of(each))
            for each in reversed(games)
            if _needs_me(each, season)
        ],
        "my_next": next((each for each in games if each.round and not each.began), None),
        "my_line": season.standing_of(me.pk),
        "career": career,
        "currency": DAMAGE[visit.league.game].currency,
    }


@require_safe
def overview(request: HttpRequest, visit: Visit) -> HttpResponse:
    league, season = visit.league, visit.season
    return visit.page(
        "overview",
        **_latest(season),
        **(_mine(visit, visit.me) if visit.me else {}),
        words=terms_in_words(season.terms, league.current_rules().army),
        why_not_join=entering.why_not_join(league),
        why_not_pair=rounds.why_not_pair(season),
        disputes=[each for each in season.begun if each.is_disputed],
        notices=league.notices.order_by("-pk")[:_LATEST_NOTICES],
        address=absolute_url(request, visit.url("league")),
        has_no_organiser=bool(visit.me) and not league.organisers.exists(),
    )


@require_safe
def board(request: HttpRequest, visit: Visit) -> HttpResponse:
    may_join = not visit.is_read_only and not entering.why_not_join(visit.league)
    address = absolute_url(request, visit.url("league"))
    return visit.page("board", **_latest(visit.season), address=address, may_join=may_join)


@require_safe
@throttled("export")
def standings_csv(request: HttpRequest, visit: Visit) -> HttpResponse:
    rows: list[Sequence[str | int]] = [_CSV_HEAD]
    for player, line in visit.season.table:
        tally = (line.tally[kind] for kind in ("win", "draw", "loss", "bye"))
        tie_breaks: list[str | int] = [line.head_to_head, line.average_in_words]
        rows.append(
            [
                line.place,
                player.name,
                line.points,
                line.played,
                *tally,
                *tie_breaks,
                "yes" * player.has_dropped,
            ]
        )
    return download(as_csv(rows), "text/csv; charset=utf-8", f"{visit.league.name} standings", "csv")
