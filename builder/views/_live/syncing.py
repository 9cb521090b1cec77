"""Takes a device's marks, and gives it those that it has not heard of. docs/live-sheets.md has the keys."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from builder.exchange._live_games import Sync, marked_army, read_sync
from builder.exchange.reading import Unreadable
from builder.models import LiveGame
from builder.models._live_game import DeletedLiveGame
from builder.views._live.playing import edition_of
from builder.views._live.sources import Source
from builder.views.access import current_hangar, hangar_for_writing
from builder.views.problems import problem
from builder.views.throttle import over_limit


def news_of(game: LiveGame, since: int) -> dict[str, Any]:
    # A device is ahead of the server once a backup has been restored.
    since = since if since <= game.revision else 0
    return {"revision": game.revision, "isWhole": not since, "marks": game.marks_since(since)}


def _find(request: HttpRequest, sync: Sync) -> LiveGame | None:
    games = LiveGame.listed(current_hangar(request)).filter(source=sync.source)
    return (
        games.filter(pk=sync.id) if sync.id else games.filter(number=sync.number, edition=sync.edition)
    ).first()


def _how_lost(request: HttpRequest, game_id: str) -> str:
    if not current_hangar(request) or LiveGame.objects.filter(pk=game_id).exists():
        return "elsewhere"
    return "deleted" if DeletedLiveGame.objects.filter(pk=game_id).exists() else "unknown"


def _standing(request: HttpRequest, sync: Sync, game: LiveGame | None) -> dict[str, Any]:
    source = Source.named(sync.source)
    latest = LiveGame.listed(current_hangar(request)).filter(source=sync.source).first()
    is_next = latest is None or (latest.ended and latest.number < sync.number)
    facts = {"isPresent": latest == game if game else is_next, "isGone": not source.is_open_to(request)}
    if sync.opening and (present := source.army(request)):
        facts["hasChanged"] = present != game.army if game else edition_of(present) != sync.edition
    return facts


def _reply(request: HttpRequest, sync: Sync) -> HttpResponse:
    game, source = _find(request, sync), Source.named(sync.source)
    if game:
        # Most syncs bring none, and need not load the army's boxes.
        if sync.marks:
            game.boxes.check(sync.marks)
    elif sync.id:
        return JsonResponse({"lost": _how_lost(request, sync.id)})
    elif source.is_own and not source.is_open_to(request):
        return JsonResponse({"lost": "elsewhere"})
    elif sync.marks:
        army = marked_army(sync.army, sync.marks)
        if refusal := over_limit(request, "create"):
            return refusal
        had_hangar, hangar = current_hangar(request), hangar_for_writing(request)
        if not had_hangar:
            # If this reply were lost, its cookie would be too, and with it the only way to the marks.
            return JsonResponse({"again": True})
        game = LiveGame.begin(hangar, army, sync.source, sync.number, sync.edition)
    else:
        return JsonResponse(_standing(request, sync, None))
    if sync.marks:
        game.merge(sync.marks)
    link = reverse("follow", args=[game.follow_token]) if game.follow_token else ""
    return JsonResponse(
        {"id": game.id, "link": link, **news_of(game, sync.since), **_standing(request, sync, game)}
    )


@require_POST
def exchange_marks(request: HttpRequest) -> HttpResponse:
    try:
        if request.content_type != "application/json":
            raise Unreadable("they must be sent as JSON")
        return _reply(request, read_sync(request.body))
    except Unreadable as cause:
        return problem(request, 400, "These marks could not be read", f"None was stored: {cause}.")
