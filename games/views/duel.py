"""Estimates a duel for the compare page, which includes `duel_panel.html`."""

from threading import BoundedSemaphore
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from builder.forms.odds.mechs import Pick
from builder.views._htmx import is_htmx
from builder.views.odds.mechs import picker_for
from builder.views.throttle import overloaded, throttled
from games.forms.duel import DuelForm
from games.referees.full_mech.duel import NEAREST, TURN_LIMIT, estimate

# A simulation holds the interpreter for seconds, so a second at once would only slow every page.
running = BoundedSemaphore(1)


def _results(form: DuelForm) -> dict[str, Any]:
    cleaned = form.cleaned_data
    first: Pick = cleaned["first"]
    second: Pick = cleaned["second"]
    found = estimate(
        first.mech,
        second.mech,
        form.rulings,
        distance=cleaned["distance"],
        closing=cleaned["tactic"] == "close",
        seed=cleaned["seed"],
    )
    alike = first.label == second.label
    titles = {
        "A": f"{first.label}{' (first)' * alike} wins",
        "B": f"{second.label}{' (second)' * alike} wins",
        "draw": "Draw",
    }
    return {
        "estimate": found,
        "rows": [
            (titles[result], share.count, 100 * share.chance, 100 * share.margin)
            for result, share in found.shares.items()
        ],
        "nearest": NEAREST,
        "turn_limit": TURN_LIMIT,
    }


@require_safe
@throttled("duel")
@cache_control(private=True, no_store=True)
def duel(request: HttpRequest) -> HttpResponse:
    form = DuelForm(request.GET, picker_for(request))
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        if not running.acquire(blocking=False):
            return overloaded(request)
        try:
            context.update(_results(form))
        finally:
            running.release()
    if is_htmx(request):
        return render(request, "games/full_mech/duel_result.html", context)
    response = render(request, "games/full_mech/duel.html", context, status=400 if form.errors else 200)
    response["X-Robots-Tag"] = "noindex, nofollow"
    return response
