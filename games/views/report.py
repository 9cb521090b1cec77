from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from builder.views.links import absolute_url
from games._overkill import overkill
from games._verdict import explanation
from games.boards._table import BOARDS
from games.files.moments import standing, state_of
from games.models import Event, Seat
from games.referees.play import result
from games.report import forces, strength_chart
from games.secrecy import state_for
from games.story import by_turn, tell, turn_title
from games.views._film.replay import replay_context


@require_safe
def report(request: HttpRequest, seat: Seat) -> HttpResponse:
    match, opening = seat.match, seat.match.opening
    referee, events = opening.referee, Event.of(match)
    state = state_for(referee, state_of(referee, events.latest_moment()), seat.confidant)
    moments = list(events.moments(states=False))
    stands = standing(moments)
    wasted = overkill(referee, stands, lambda numbers: events.filter(number__in=numbers).moments())
    watch = match.seats.get(role=Seat.Role.WATCH)
    context = {
        "seat": seat,
        "match": match,
        "result": state.winner and result(referee, state.winner),
        "explanation": " ".join(explanation(referee, state, stands)),
        "turn_title": turn_title(referee, state.turn),
        "rulings": opening.rulings.departures(),
        "setup": BOARDS[match.game].describe_setup(opening.setup),
        "replay": replay_context(match, state),
        "chart": strength_chart(referee, stands),
        "forces": forces(referee, state, stands, wasted),
        "turns": by_turn(referee, tell(referee, moments, opening.computers)),
        "address": absolute_url(request, reverse("seat-report", args=[watch.token])),
    }
    return render(request, "games/report.html", context)
