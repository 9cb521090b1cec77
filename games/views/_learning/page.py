"""Each game's first lesson, and the sheets of its two forces."""

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from builder.rules.table import GAMES
from builder.views.access import current_hangar
from builder.views.items import game_or_404
from builder.views.printing.flow import serve_printout
from builder.views.printing.sheets import army_printout
from games._lessons._table import COURSES, lesson_of
from games.players._table import OPPONENTS


@require_safe
def first_game(request: HttpRequest, key: str) -> HttpResponse:
    game = game_or_404(key)
    current_hangar(request)  # So that the page says if its key is dead, before a new hangar replaces it.
    course = COURSES[game]
    context = {
        "game": game,
        "games": GAMES.values(),
        "course": course,
        "lesson": lesson_of(game),
        "turn_word": course.opening.referee.turn_word,
        "forces": [(side, army, army.check()) for side, army in course.opening.armies.items()],
        "has_opponent": OPPONENTS[game] is not None,
    }
    return render(request, "games/lesson/page.html", context)


def sheets(request: HttpRequest, key: str, letter: str) -> HttpResponseBase:
    armies = {side.lower(): army for side, army in COURSES[game_or_404(key)].opening.armies.items()}
    if letter not in armies:
        raise Http404
    return serve_printout(request, army_printout(armies[letter], back_url=reverse("first-game", args=[key])))
