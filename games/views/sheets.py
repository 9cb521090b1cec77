from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import reverse

from builder.views.printing.flow import serve_printout
from builder.views.printing.sheets import army_printout
from games.files.moments import state_of
from games.models import Event, Seat
from games.referees.contract import SIDES
from games.secrecy import state_for


def with_damage(request: HttpRequest, seat: Seat, letter: str) -> HttpResponseBase:
    """One side's record sheets as the match stands, under the match's rulings."""
    side = next((each for each in SIDES if each.lower() == letter), None)
    if side is None:
        raise Http404
    referee = seat.match.opening.referee
    state = state_for(referee, state_of(referee, Event.of(seat.match).latest_moment()), None)
    units = referee.summary(state)["units"]
    printout = army_printout(
        referee.armies[side].model_copy(update={"rulings": referee.rulings}),
        damage=tuple(units[unit] for unit in referee.ids(side)),
        back_url=reverse("seat-report", args=[seat.token]),
    )
    return serve_printout(request, printout)
