"""The price report, of the standard game or of a set of house rules."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from builder.rules._house_rules import HouseRules
from builder.views.items import game_or_404
from builder.views.subject import Subject


def of_standard_game(request: HttpRequest, key: str) -> HttpResponse:
    game = game_or_404(key)
    if not game.house_rules:
        raise Http404
    return render(request, "games/prices/page.html", {"game": game})


def of_a_set(request: HttpRequest, subject: Subject) -> HttpResponse:
    if not isinstance(subject.record, HouseRules):
        raise Http404
    return render(request, "games/prices/page.html", {"game": subject.game, "subject": subject})
