from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path
from django.views.decorators.cache import cache_control

from builder.models import LiveGame
from builder.views._live import following, playing, syncing
from builder.views.access import current_hangar
from builder.views.subject import View, subject_routes


def _game_route(route: str, view: View, name: str) -> URLPattern:
    """`view(request, game)` at `/live/<id>/<route>`, for its player alone."""

    @cache_control(private=True, no_store=True)
    def for_player(request: HttpRequest, game_id: str) -> HttpResponseBase:
        return view(request, get_object_or_404(LiveGame.listed(current_hangar(request)), pk=game_id))

    return path(f"live/<secret:game_id>/{route}", for_player, name=name)


urlpatterns = [
    path("live/marks/", syncing.exchange_marks, name="live-marks"),
    path("live/", playing.all_games, name="live-games"),
    *subject_routes("live/", playing.present_game, "live"),
    _game_route("", playing.one_game, "live-game"),
    _game_route("print/", playing.with_damage, "live-print"),
    _game_route("link/", following.link_panel, "live-link"),
    _game_route("delete/", playing.delete, "live-delete"),
    path("f/<secret:token>/", following.follow, name="follow"),
    path("f/<secret:token>/marks/", following.news, name="follow-marks"),
]
