"""The two requests that make the computer think: a nudge to take its go, and a player's call for advice."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST, require_safe

from builder._pacing import TooMuchAtOnce
from builder.views._htmx import is_htmx
from builder.views.problems import problem
from builder.views.throttle import throttled
from games._computer._table import SEATINGS, why_not
from games._computer.deciding import decision_of
from games._computer.playing import take_go
from games._computer.table_news import by_ids
from games._late_entries import _words
from games.boards._table import board_of
from games.files.changes import compact
from games.files.entries import Entry, Rolled
from games.files.moments import Moment
from games.models import Event, Seat
from games.referees.play import COMMON
from games.referees.refusals import Refusal, require
from games.views.screen import view_of

# Of the server's 16 threads. Any more would only share the same interpreter.
MOST_THINKERS = 4
PATIENCE_SECONDS = 0.5

_thinkers = threading.Semaphore(MOST_THINKERS)


@contextmanager
def _thinking() -> Iterator[None]:
    if not _thinkers.acquire(timeout=PATIENCE_SECONDS):
        raise TooMuchAtOnce
    try:
        yield
    finally:
        _thinkers.release()


def _only_watching(request: HttpRequest) -> HttpResponse:
    return problem(request, 403, "This link is for watching", "Only a player's seat can ask the computer.")


@require_POST
@throttled("computer")
def nudge(request: HttpRequest, seat: Seat) -> HttpResponse:
    """It counts only for the event that the page had `seen`, so a second sending plays nothing."""
    if not seat.sides:
        return _only_watching(request)
    head, stuck = Event.of(seat.match).latest_moment(), ""
    if request.POST.get("seen") == str(head.number):
        try:
            with _thinking():
                take_go(seat.match, head)
        except Refusal as refusal:
            stuck = f"The computer cannot go on. {refusal}"
    if not is_htmx(request):
        return redirect(seat)
    return JsonResponse({"head": seat.match.head, "stuck": stuck})


def _advice(request: HttpRequest, seat: Seat, head: Moment) -> dict[str, Any]:
    opening, view = seat.match.opening, view_of(seat, head, request.GET)
    if why := why_not(opening):
        raise Refusal(f"There is no advice, as {why}.")
    require(request.GET.get("seen") == str(head.number), "The match has moved on. Ask again.")
    due = [side for side in view.sides if view.go and side in view.go.sides]
    require(due, "It is not your go.")
    holder = view.picks.get("side")
    side = next((each for each in due if each == holder), due[0])
    with _thinking():
        decision = decision_of(seat.match, "veteran", view.state, head.depth, side)
    if decision is None:
        raise Refusal("The computer has no advice here.")
    seating, board = SEATINGS[opening.game], board_of(opening)
    action = seating.named(view.state, decision.action)
    is_private = side in (seat.confidant, holder)
    require(is_private or not action.secret, "This choice is secret. First say who is holding the device.")
    ends = isinstance(action, COMMON)
    picks = {} if ends else board.picks_for(view, action)
    secret = action.secret and seating.secret_in_words(view.referee, action)
    context = {
        "words": secret or _words(board, view.referee, view.state, action),
        "reason": decision.reason,
        "action": action,
        "ends": ends,
        "keys": compact(Entry(action, Rolled()).as_json()),
    }
    if seating.is_on_table(view.referee) and (unit := getattr(action, "unit", None)):
        # A reason that begins with the mech says what it does, too.
        says_it_all = decision.reason.startswith(view.referee.label(unit))
        context["in_one"] = by_ids(view.referee, decision.reason) if says_it_all else ""
        context["is_laid_out"] = bool(picks)
    return {
        "html": render_to_string("games/computer/advice.html", context),
        "picks": {**({"side": side} if side == holder else {}), **picks},
    }


@require_safe
@throttled("computer")
def advice(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The query has the screen's picks, of which `side` says who is holding a shared device."""
    if not seat.sides:
        return _only_watching(request)
    try:
        return JsonResponse(_advice(request, seat, Event.of(seat.match).latest_moment()))
    except Refusal as refusal:
        return JsonResponse({"message": str(refusal), "head": seat.match.head}, status=409)
