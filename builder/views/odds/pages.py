"""The odds page of each game."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from builder.forms.odds.settings import SettingsForm
from builder.rules.table import GAMES
from builder.views._htmx import is_htmx
from builder.views._table import PAGES
from builder.views.items import game_or_404
from builder.views.links import absolute_url
from builder.views.odds.turns import taking_turns
from builder.views.throttle import throttled


def settings_page(
    request: HttpRequest,
    form: SettingsForm,
    results: Callable[[Any], dict[str, Any]],
    folder: str,
    **context: Any,
) -> HttpResponse:
    """`folder` holds `settings.html` and `results.html`. While the player types, only results are sent."""
    context.update(form=form, games=GAMES.values(), folder=f"builder/odds/{folder}")
    if form.is_valid():
        address = f"{request.path}?{urlencode(list(form.settings()))}"
        context.update(results(form), address=address, link=absolute_url(request, address))
    if is_htmx(request):
        response = render(request, "builder/odds/update.html", {**context, "only_live_parts": True})
    else:
        response = render(request, "builder/odds/page.html", context, status=400 if form.errors else 200)
    if request.GET:
        # The settings may spell out a player's design, and have no end for a crawler to reach.
        response["X-Robots-Tag"] = "noindex, nofollow"
    return response


@require_safe
@throttled("odds")
@taking_turns
@cache_control(private=True, no_store=True)
def odds(request: HttpRequest, game_key: str) -> HttpResponse:
    game = game_or_404(game_key)
    form, results = PAGES[game].odds_form(request), PAGES[game].odds_results
    return settings_page(request, form, results, game.slug, game=game, title=f"{game.title} odds")
