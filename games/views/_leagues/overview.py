"""What anyone with a league's link sees first, and its table on a projector or in a spreadsheet."""

from collections.abc import Sequence
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from builder.exchange.spreadsheets.delimited import as_csv
from builder.views.downloads import download
from builder.views.links import absolute_url
from builder.views.throttle import throttled
from games._damage._table import DAMAGE
from games._seasons import entering, rounds
from games._seasons.campaign import Career, unmarked_battles
from games._seasons.season import Season
from games.leagues._standings import TIE_BREAKS
from games.leagues._wording import terms_in_words
from games.models import Pairing, Player
from games.views._leagues.doings import doings
from games.views._leagues.visit import Visit

_LATEST_GAMES = 10
_LATEST_NOTICES = 3
_FEW_ON_A_SCREEN, _LINES_A_SCREEN, _GAMES_A_SCREEN = 11, 20, 16
_CSV_HEAD = (
    *("Place", "Player", "Points", "Played", "Won", "Drawn", "Lost", "Byes"),
    *("Head to head", "Opponents' average", "Dropped out"),
)


def _latest(season: Season) -> dict[str, Any]:
    number = season.league.round
    pairings = season.begun[: -_LATEST_GAMES - 1 : -1] if season.terms.is_ladder else season.round(number)
    return {"season": season, "table": season.table, "pairings": pairings, "tie_breaks": TIE_BREAKS}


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
            (doings(visit, each), season.table_of(each)) for each in games if _needs_me(each, season)
        ],
        "my_next": next((each for each in games if each.round and not each.began), None),
        "my_line": season.standing_of(me.pk),
        "career": career,
        "currency": DAMAGE[visit.league.game].currency,
    }


def _waits_for_organiser(pairing: Pairing) -> str:
    """Why, if it does. They answer for whoever has no phone."""
    if pairing.is_disputed:
        return "is in dispute"
    if pairing.result or not pairing.b:
        return ""
    if not pairing.began:
        return f"waits for {pairing.b} to accept" * (not pairing.round and not pairing.b.hangar_id)
    has_phones = all(player.hangar_id for player in pairing.players.values())
    return "has a report to confirm" * bool((pairing.report_a or pairing.report_b) and not has_phones)


def _for_organiser(season: Season) -> dict[str, Any]:
    return {
        "waiting": [(each, why) for each in season.pairings if (why := _waits_for_organiser(each))],
        "unmarked": unmarked_battles(season.league),
    }


@require_safe
def overview(request: HttpRequest, visit: Visit) -> HttpResponse:
    league, season = visit.league, visit.season
    return visit.page(
        "overview",
        **_latest(season),
        **(_mine(visit, visit.me) if visit.me else {}),
        # Only an invitation shows them, and the rules can hold a whole catalogue.
        words=lambda: terms_in_words(season.terms, league.current_rules().army),
        why_not_join=entering.why_not_join(league),
        why_not_pair=rounds.why_not_pair(season),
        **(_for_organiser(season) if visit.is_organiser else {}),
        notices=league.notices.order_by("-pk")[:_LATEST_NOTICES],
        address=absolute_url(request, visit.url("league")),
        has_no_organiser=bool(visit.me) and not league.organisers.exists(),
    )


@require_safe
def board(request: HttpRequest, visit: Visit) -> HttpResponse:
    may_join = not visit.is_read_only and not entering.why_not_join(visit.league)
    address = absolute_url(request, visit.url("league"))
    season, shown = visit.season, _latest(visit.season)
    # Nobody scrolls a projector, so a large league takes turns on it.
    is_crowded = len(season.table) > _FEW_ON_A_SCREEN
    table = Paginator(season.table, _LINES_A_SCREEN).get_page(request.GET.get("screen"))
    tables = Paginator(shown["pairings"], _GAMES_A_SCREEN, orphans=1)
    shown |= {"table": table, "pairings": tables.page((table.number - 1) % tables.num_pages + 1)}
    next_screen = table.number % table.paginator.num_pages + 1
    return visit.page(
        "board", **shown, is_crowded=is_crowded, next_screen=next_screen, address=address, may_join=may_join
    )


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
