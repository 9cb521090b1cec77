"""Odds are arithmetic in the server's own threads. Only a few requests work at once, so saves stay quick."""

from collections.abc import Callable
from functools import wraps
from threading import BoundedSemaphore
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse

from builder.views.throttle import overloaded

P = ParamSpec("P")
AT_ONCE = 2
PATIENCE_SECONDS = 2.0
slots = BoundedSemaphore(AT_ONCE)


def taking_turns(
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    @wraps(view)
    def in_its_turn(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        if not slots.acquire(timeout=PATIENCE_SECONDS):
            return overloaded(request)
        try:
            return view(request, *args, **kwargs)
        finally:
            slots.release()

    return in_its_turn
