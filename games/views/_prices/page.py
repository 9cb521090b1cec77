"""The price report, of the standard game or of a set of house rules."""

from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods

from builder.forms.odds.settings import SettingsForm
from builder.rules._house_rules import HouseRules
from builder.rules._price_levels import rate
from builder.rules.game import Game
from builder.rules.table import GAMES
from builder.views._htmx import is_htmx
from builder.views.items import game_or_404
from builder.views.subject import Subject
from builder.views.throttle import over_limit, throttled
from games.views._prices._table import REPORTS
from games.views._prices.checking import MATCHES, Checks
from games.views._prices.contract import PriceReport
from games.views._prices.levels import levels
from games.views._prices.trying import try_prices


def _settings(request: HttpRequest, report: PriceReport, house_rules: HouseRules) -> SettingsForm:
    """An address can outlive a line that it names, so a bad setting is dropped and the rest are kept."""
    form = report.form(request.GET, house_rules)
    if not form.is_valid():
        labels = ", ".join(f"“{form[name].label}”" for name in form.errors)
        messages.warning(request, f"The address has no valid choice for {labels}, so the usual one is shown.")
        query = QueryDict(urlencode({key: it for key, it in request.GET.items() if key not in form.errors}))
        form = report.form(query, house_rules)
        form.full_clean()
    return form


@require_http_methods(["GET", "HEAD", "POST"])
@throttled("odds")
@throttled("create", only_posts=True)
def _page(request: HttpRequest, game: Game, house_rules: HouseRules, subject: Subject | None) -> HttpResponse:
    report = REPORTS[game]
    assert report
    form = _settings(request, report, house_rules)
    chosen = {key: it for key, it in form.settings() if it and it != str(form[key].initial)}
    query = f"?{urlencode(chosen)}" if chosen else ""
    checks = Checks(report, form, house_rules)
    if "check" in request.POST:
        item = subject.item if subject else None
        return over_limit(request, "trial") or redirect(checks.start(request, item, request.path + query))
    if request.method == "POST":
        copy = try_prices(request, report, form, house_rules, is_standard=not subject)
        return redirect((reverse("item-prices", args=[copy.kind, copy.id]) if copy else request.path) + query)
    folder = f"games/{game.slug}/prices"
    context: dict[str, Any] = {
        "game": game,
        "subject": subject,
        "rules": house_rules,
        "report": report,
        "folder": folder,
    }
    context |= {"form": form, "chosen": chosen, "address": request.path + query}
    context |= report.results(form, house_rules, request)
    if part := is_htmx(request) and context.get("only_part"):
        return render(request, f"{folder}/{part}.html", context)
    context |= levels(rate(report.offers(form, house_rules)), context.get("notes", {}), checks.known(request))
    context |= {"can_check": bool(report.forces), "check_matches": MATCHES}
    context["games"] = [each for each in GAMES.values() if REPORTS[each]]
    response = render(request, "games/prices/page.html", context)
    if request.GET:
        response["X-Robots-Tag"] = "noindex, nofollow"
    return response


@cache_control(private=True, no_cache=True)
def of_standard_game(request: HttpRequest, key: str) -> HttpResponse:
    game = game_or_404(key)
    if not game.house_rules:
        raise Http404
    return _page(request, game, game.house_rules.standard(), None)


def of_a_set(request: HttpRequest, subject: Subject) -> HttpResponse:
    if not isinstance(subject.record, HouseRules):
        raise Http404
    return _page(request, subject.game, subject.record, subject)
