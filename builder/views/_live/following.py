"""The read-only link that an opponent follows a game by."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from builder.models import LiveGame
from builder.views._live.sheets import live_page
from builder.views._live.syncing import news_of
from builder.views._private import private
from builder.views.links import absolute_url
from builder.views.throttle import throttled


def _followed(token: str) -> LiveGame:
    return get_object_or_404(LiveGame.objects.defer("army_json"), follow_token=token)


def _open_news(game: LiveGame, since: int) -> dict[str, Any]:
    news = news_of(game, since)
    return news | {
        "marks": {box: mark for box, mark in news["marks"].items() if not game.boxes.is_secret(box)}
    }


@require_safe
@throttled("share")
def follow(request: HttpRequest, token: str) -> HttpResponse:
    game = _followed(token)
    return live_page(request, game.army, _open_news(game, 0))


@require_safe
def news(request: HttpRequest, token: str) -> HttpResponse:
    since = request.GET.get("since", "")
    return private(JsonResponse(_open_news(_followed(token), int(since[:16]) if since.isdecimal() else 0)))


@require_safe
def link_panel(request: HttpRequest, game: LiveGame) -> HttpResponse:
    address = game.follow_token and absolute_url(request, reverse("follow", args=[game.follow_token]))
    return render(request, "builder/live/link.html", {"address": address})
