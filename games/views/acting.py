"""Takes one action from a seat, and says what became of it."""

from dataclasses import dataclass, field, replace
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string

from builder.views._htmx import is_htmx
from builder.views.problems import problem
from games import log
from games._late_entries import about_other_units, by_the_computer, objection
from games._undoing import steps_to_own, undo_warning
from games.boards._table import board_of
from games.boards.contract import View
from games.files.moments import Moment
from games.forms.action import _followed, fingerprint, read_request
from games.models import Event, Match, Seat
from games.referees.dice import Draw, Roll, Wanted
from games.referees.play import Correct, Undo
from games.referees.refusals import OutOfTurn, Refusal
from games.views.screen import screen_html, view_of


@dataclass(frozen=True)
class Reply:
    result: str
    status: int = 200
    message: str = ""
    head: Moment | None = None
    """Set when the screen has to be drawn again."""
    more: dict[str, Any] = field(default_factory=dict)


def _pad(wanted: Wanted) -> str:
    what = wanted.what
    if isinstance(what, Roll):
        context = {"roll": what, "faces": range(1, what.sides + 1), "has_outcome": wanted.has_outcome}
        return render_to_string("games/seat/pad_dice.html", context)
    if isinstance(what, Draw):
        suits: dict[str, list[tuple[str, str]]] = {}
        for card in dict.fromkeys(what.cards):
            suit, face = what.face(card)
            suits.setdefault(suit, []).append((card, face))
        return render_to_string("games/seat/pad_cards.html", {"draw": what, "suits": suits.items()})
    figures = [(figure, list(enumerate(figure.names, figure.low))) for figure in what]
    return render_to_string("games/seat/pad_outcome.html", {"figures": figures})


def _event_number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 7 else None


def _overtaken(head: Moment) -> Reply:
    return Reply("overtaken", 409, f"Another screen was quicker: {head.lines[0]}", head)


def _read(request: HttpRequest, seat: Seat, view: View[Any, Any]) -> log.Request:
    return read_request(board_of(seat.match.opening), view, seat.role, request.POST)


def _undoing(wish: log.Request, steps: int) -> log.Request:
    return replace(wish, entry=replace(wish.entry, action=Undo(steps=steps)))


def _read_late(request: HttpRequest, seat: Seat, seen: int, head: Moment) -> log.Request | Reply:
    """An entry is read at the moment that it was made for, and goes on only if it still means the same."""
    board, events, fields = board_of(seat.match.opening), Event.of(seat.match), request.POST
    if log.was_recorded(seat.match, seen, fingerprint(seat.role, fields)):
        return Reply("done", head=head)
    # A client that does not name its entries counts on `seen` alone to stop them.
    computers = seat.match.opening.computers
    may_be_late = fields.get("do") in (*board.simultaneous, *["undo"] * bool(computers))
    if seen > head.number or not ("entry" in fields or may_be_late):
        return _overtaken(head)
    then = events.filter(number=seen).latest_moment()
    view = view_of(seat, then, request.GET)
    wish = _read(request, seat, view)
    since = [*events.filter(number__gt=seen, number__lt=head.number).moments(states=False), head]
    agreed = _event_number(fields.get("agreed", "")) or 0
    harmless = by_the_computer(board, computers, since, wish.entry.action)
    if "row" in fields and isinstance(tap := wish.entry.action, Correct):
        own = events.filter(number__gt=seen, fingerprint__in=_followed(seat.role, fields))
        harmless |= {*own.values_list("number", flat=True), *about_other_units(board, view, since, tap)}
    found = objection(board, view, then.depth, since, wish.entry, agreed, harmless)
    undo = wish.entry.action
    if found is None and computers and isinstance(undo, Undo) and undo.steps <= then.depth:
        # It is still to lead to the same moment.
        return _undoing(wish, undo.steps + head.depth - then.depth)
    if found is None:
        return wish
    if "entry" not in fields:
        return _overtaken(head)
    return Reply("ask" if found.may_go_on else "dropped", 409, found.message, more={"head": head.number})


def _log(request: HttpRequest, seat: Seat, seen: int) -> Reply:
    head = Event.of(seat.match).latest_moment()
    if seen == head.number:
        wish: log.Request | Reply = _read(request, seat, view_of(seat, head, request.GET))
    else:
        wish = _read_late(request, seat, seen, head)
    if isinstance(wish, Reply):
        return wish
    action = wish.entry.action
    if isinstance(action, Undo) and seat.match.opening.computers and "steps" not in request.POST:
        wish = _undoing(wish, steps_to_own(seat.match, head))
    can_be_asked = "entry" in request.POST and "undo" not in request.POST.getlist("insist")
    if can_be_asked and isinstance(action, Undo) and (warning := undo_warning(seat, head, action.steps)):
        return Reply("insist", 422, warning, more={"on": "undo"})
    try:
        return Reply("done", head=log.append(seat, head, wish))
    except log.MovedOn:
        # Each time round, somebody else's entry has gone in, so this ends.
        seat.match = Match.objects.defer("opening_json").get(pk=seat.match_id)
        return _log(request, seat, seen)


def _act(request: HttpRequest, seat: Seat, seen: int) -> Reply:
    try:
        return _log(request, seat, seen)
    except Wanted as wanted:
        return Reply("wanted", message=str(wanted), more={"pad": _pad(wanted)})
    except (OutOfTurn, log.OtherSeat) as refusal:
        return Reply(
            "insist", 422, str(refusal), more={"on": "turn" if isinstance(refusal, OutOfTurn) else "seat"}
        )
    except Refusal as refusal:
        return Reply("refused", 422, str(refusal))


def act(request: HttpRequest, seat: Seat) -> HttpResponse:
    if not seat.sides:
        return problem(request, 403, "This link is for watching", "Ask a player for the link to a seat.")
    seen = _event_number(request.POST.get("seen", ""))
    if seen is None:
        return problem(request, 400, "That form is incomplete", "Reload the page, with scripts allowed.")
    reply = _act(request, seat, seen)
    if not is_htmx(request):
        if reply.message:
            messages.error(request, reply.message)
        return redirect(seat)
    screen = {"screen": screen_html(request, seat, reply.head)} if reply.head else {}
    return JsonResponse(
        {"result": reply.result, "message": reply.message, **screen, **reply.more}, status=reply.status
    )
