from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from builder.views.items import game_or_404


@require_safe
def first_game(request: HttpRequest, key: str) -> HttpResponse:
    return redirect("rules", game_or_404(key).key)
