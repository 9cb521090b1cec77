"""What the computer adds to a seat's screen."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string

from games._computer._table import SEATINGS, why_not
from games._computer.account import account, damage_in
from games.boards.contract import View
from games.files.opening import Opening
from games.models import Seat
from games.players._contract import LEVELS, Level
from games.referees.contract import Go, State
from games.story import Told


def go_in(opening: Opening, state: State) -> Go:
    """A step that either side may take is the owner's against the computer, or else the person's."""
    go = opening.referee.go(state)
    if len(opening.computers) != 1:
        return go
    people = tuple(side for side in go.sides if side not in opening.computers)
    return replace(go, sides=SEATINGS[opening.game].due(opening.referee, state) or people)


def _rematch(request: HttpRequest, seat: Seat, level: Level) -> str:
    """Apart from the screen, which is drawn without the request and so has no CSRF token."""
    context = {"seat": seat, "level": level, "other_levels": [each for each in LEVELS if each != level]}
    return render_to_string("games/computer/rematch.html", context, request)


def computer_context(
    request: HttpRequest, seat: Seat, view: View[Any, Any], told: Sequence[Told]
) -> dict[str, Any]:
    opening = seat.match.opening
    context: dict[str, Any] = {"may_be_advised": bool(seat.sides) and not why_not(opening)}
    if len(opening.computers) != 1:
        return context
    (level,) = opening.computers.values()
    own = [each for each in told if each.moment.number and each.moment.seat not in opening.computers]
    is_whole_log = not told[0].moment.number
    news = account(opening, told)
    return context | {
        "level": level,
        "rematch_html": _rematch(request, seat, level) if view.state.winner and seat.sides else "",
        "computers_go": view.go and any(side in opening.computers for side in view.go.sides),
        "account": news,
        "damage": damage_in(view.referee, view.state, news),
        "nothing_to_undo": is_whole_log and all(each.undone or each.moment.is_undo for each in own),
    }
