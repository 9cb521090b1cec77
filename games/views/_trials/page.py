"""A trial's own page: its progress, and then its result."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from builder.views._htmx import is_htmx
from builder.views.throttle import throttled
from games._simulation.words import CAUTION
from games._trials import queue, replays
from games.models import Seat, Trial
from games.referees._table import REFEREES
from games.views._trials.findings import Finding
from games.views._trials.results import Result


def _result(trial: Trial) -> dict[str, Any]:
    results = [Result(*each) for each in zip(trial.series, trial.tallies, strict=True)]
    game = trial.series[0].terms.game
    return {
        "game": game,
        "results": results,
        "finding": trial.finding and Finding(trial),
        "telling": trial.telling.defer("file").order_by("pk"),
        "turn_word": REFEREES[game].turn_word.lower(),
    }


@require_safe
def page(request: HttpRequest, trial: Trial) -> HttpResponse:
    context: dict[str, Any] = {"trial": trial, "caution": CAUTION}
    if trial.standing == Trial.Status.RUNNING:
        context["others"] = Trial.objects.running().exclude(pk=trial.pk).count()
        return render(request, f"games/trials/{'progress' if is_htmx(request) else 'running'}.html", context)
    if is_htmx(request):
        return HttpResponseClientRefresh()
    if trial.standing != Trial.Status.DONE:
        return render(request, "games/trials/stopped.html", context)
    return render(
        request, f"games/trials/{'finding' if trial.finding else 'result'}.html", context | _result(trial)
    )


@require_POST
def cancel(request: HttpRequest, trial: Trial) -> HttpResponse:
    queue.cancel(trial)
    return redirect(trial)


@require_POST
@throttled("import")
def open_match(request: HttpRequest, trial: Trial, number: int) -> HttpResponse:
    match = replays.match_of(trial.hangar, get_object_or_404(trial.telling, number=number))
    return redirect("seat-report", match.seats.get(role=Seat.Role.WATCH).token)
