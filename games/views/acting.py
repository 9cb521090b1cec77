"""Takes one action from a seat, and says what became of it."""

from dataclasses import dataclass, field
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string

from builder.views.problems import problem
from games import log
from games.files.moments import Moment
from games.forms.action import fingerprint, read_request
from games.models import Event, Seat
from games.referees.dice import Draw, Roll, Wanted
from games.referees.refusals import OutOfTurn, Refusal
from games.table import PARTS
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


def _overtaken(request: HttpRequest, seat: Seat, seen: int) -> Reply:
    seat.match.refresh_from_db(fields=["head", "turn", "winner"])
    head = Event.of(seat.match).latest_moment()
    if log.was_recorded(seat.match, seen, fingerprint(seat.role, request.POST)):
        return Reply("done", head=head)
    return Reply("overtaken", 409, f"Another screen was quicker: {head.lines[0]}", head)


def _act(request: HttpRequest, seat: Seat, seen: int) -> Reply:
    if seen != seat.match.head:
        return _overtaken(request, seat, seen)
    last = Event.of(seat.match).latest_moment()
    board = PARTS[seat.match.game_key].board
    try:
        wish = read_request(board, view_of(seat, last, request.GET), seat.role, request.POST)
        return Reply("done", head=log.append(seat, last, wish))
    except log.MovedOn:
        return _overtaken(request, seat, seen)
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
    seen = request.POST.get("seen", "")
    if not (seen.isascii() and seen.isdecimal() and len(seen) < 7):
        return problem(request, 400, "That form is incomplete", "Reload the page, with scripts allowed.")
    reply = _act(request, seat, int(seen))
    if "HX-Request" not in request.headers:
        if reply.message:
            messages.error(request, reply.message)
        return redirect(seat)
    screen = {"screen": screen_html(request, seat, reply.head)} if reply.head else {}
    return JsonResponse(
        {"result": reply.result, "message": reply.message, **screen, **reply.more}, status=reply.status
    )
