"""A player's own games on live sheets: the present one of an army, the earlier ones, and their list."""

from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from builder.exchange.documents import as_bytes
from builder.models import LiveGame
from builder.rules import limits
from builder.rules._live_marks import damage_in
from builder.rules.army import Army
from builder.views._live.sheets import live_page
from builder.views._live.sources import Source
from builder.views.access import current_hangar
from builder.views.links import _own_address
from builder.views.printing.flow import serve_printout
from builder.views.printing.sheets import army_printout
from builder.views.subject import Subject

_GAMES_A_PAGE = 40


def edition_of(army: Army[Any]) -> str:
    return sha256(as_bytes(army.as_json())).hexdigest()[:16]


def _page(
    request: HttpRequest, game: LiveGame, army: Army[Any], present: Army[Any] | None, **context: Any
) -> HttpResponse:
    """The game has no id if it is yet to begin. It is stored when its first mark comes."""
    state = {
        "game": {"source": game.source, "number": game.number, "edition": game.edition, "id": game.id},
        "army": army.as_json(),
        "marks": game.marks_since() if game.id else {},
        "hasChanged": present is not None and present != army,
        "isPinned": "subject" not in context,
    }
    return live_page(request, army, state, live_game=game, may_mark=True, **context)


@require_safe
def present_game(request: HttpRequest, subject: Subject) -> HttpResponse:
    if not subject.is_army:
        raise Http404
    source, army = str(Source.of(subject)), subject.record
    latest = LiveGame.listed(current_hangar(request)).filter(source=source).first()
    if latest and not latest.ended:
        return _page(request, latest, latest.army, army, subject=subject)
    number = latest.number + 1 if latest else 1
    coming = LiveGame(id="", source=source, number=number, edition=edition_of(army))
    return _page(request, coming, army, army, subject=subject)


@require_safe
def one_game(request: HttpRequest, game: LiveGame) -> HttpResponse:
    source = Source.named(game.source)
    present = source.army(request)
    back_url = source.is_in_a_league and _own_address(request.GET.get("next", ""), reverse("leagues"))
    return _page(request, game, game.army, present, present_url=present and source.address, back_url=back_url)


def with_damage(request: HttpRequest, game: LiveGame) -> HttpResponseBase:
    damage = damage_in(game.army, game.marks_since())
    source = Source.named(game.source)
    is_present = not (game.ended or source.is_in_a_league) and source.is_open_to(request)
    back_url = source.address if is_present else game.get_absolute_url()
    return serve_printout(request, army_printout(game.army, damage=damage, back_url=back_url))


@require_POST
def delete(request: HttpRequest, game: LiveGame) -> HttpResponse:
    LiveGame.discard([game.id])
    messages.success(request, f"Game {game.number} of “{game.name}” is deleted.")
    return redirect("live-games")


@require_safe
@never_cache
@ensure_csrf_cookie
def all_games(request: HttpRequest) -> HttpResponse:
    games = LiveGame.listed(current_hangar(request)).order_by("-updated", "pk")
    page = Paginator(games, _GAMES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "builder/live/games.html", {"page": page, "kept": limits.LIVE_GAMES_AN_ARMY})
