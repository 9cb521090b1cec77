"""A moment of a match as one seat sees it: the game's board inside the shell."""

import hashlib
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, QueryDict
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games._computer._table import SEATINGS
from games._computer.account import MOST_EVENTS
from games.boards._table import board_of
from games.boards.contract import View
from games.files.moments import Moment, state_of
from games.forms._boxes import box_sheet
from games.forms.corrections import correction_panel
from games.models import Event, Seat
from games.referees.play import result
from games.secrecy import state_for
from games.story import by_turn, tell, turn_title
from games.views._computer_screen import computer_context, go_in
from games.views._first_battle.hints import hint_context

RECENT_EVENTS = 6


def view_of(seat: Seat, moment: Moment, picks: QueryDict, *, live: bool = True) -> View[Any, Any]:
    referee = seat.match.opening.referee
    state = state_of(referee, moment)

    def earlier() -> Any:
        events = Event.of(seat.match).filter(number__lte=moment.number, depth=max(moment.depth - 1, 0))
        return state_for(referee, state_of(referee, events.latest_moment()), seat.confidant)

    return View(
        referee=referee,
        state=state_for(referee, state, seat.confidant),
        sides=seat.sides if live and state.winner is None else (),
        go=None if state.winner else go_in(seat.match.opening, state),
        sealed=referee.sealed(state),
        picks=picks,
        earlier=earlier,
    )


def board_context(seat: Seat, moment: Moment, view: View[Any, Any]) -> dict[str, Any]:
    """What the live screen and an earlier moment have in common."""
    match, referee = seat.match, view.referee
    board = board_of(match.opening)
    return {
        "seat": seat,
        "match": match,
        "moment": moment,
        "view": view,
        "board": board,
        "board_html": render_to_string(
            f"games/{match.game.slug}/{board.template}", {**board.context(view), "view": view, "seat": seat}
        ),
        "turn_title": turn_title(referee, moment.turn),
        "to_act": view.go and " and ".join(referee.names[side] for side in view.go.sides),
        "result": view.state.winner and result(referee, view.state.winner),
    }


def _step_of(seat: Seat, view: View[Any, Any]) -> str:
    step = board_of(seat.match.opening).step(view.referee, view.state)
    return hashlib.blake2b(repr((view.state.winner, step)).encode(), digest_size=4).hexdigest()


def screen_context(request: HttpRequest, seat: Seat, head: Moment) -> dict[str, Any]:
    view = view_of(seat, head, request.GET)
    referee, step = view.referee, _step_of(seat, view)
    # Picks belong to the step at which they were made.
    if request.GET.get("step", step) != step:
        view = replace(view, picks=QueryDict())
    computers = seat.match.opening.computers
    has_account = computers or SEATINGS[seat.match.game].is_on_table(referee)
    count = MOST_EVENTS if has_account else RECENT_EVENTS
    recent = Event.of(seat.match).filter(number__gt=head.number - count)[:count]
    told = tell(referee, recent.moments(states=False), computers)
    context = board_context(seat, head, view) | computer_context(request, seat, view, told)
    context |= {"latest": told[-1], "turns": by_turn(referee, told[::-1][:RECENT_EVENTS]), "step_key": step}
    if seat.match.guided:
        context |= hint_context(seat, head, view)
    if view.sides:
        verdict = referee.verdict(view.state)
        context |= {
            "corrections": correction_panel(referee, view.state, request.GET.get("correcting", "")),
            "boxes": box_sheet(referee, view.state, request.GET.get("boxes", "")),
            "names": referee.names.items(),
            "verdict": verdict and result(referee, verdict),
        }
    return context


def screen_html(request: HttpRequest, seat: Seat, head: Moment) -> SafeString:
    return render_to_string("games/seat/screen.html", screen_context(request, seat, head))
