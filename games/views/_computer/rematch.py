from dataclasses import replace

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from builder.models import Refused
from builder.views.access import hangar_for_writing
from builder.views.problems import problem
from builder.views.throttle import throttled
from games import log
from games.models import Seat
from games.players._contract import LEVELS
from games.referees.refusals import Refusal
from games.views.access import is_host


@require_POST
@throttled("create")
def rematch(request: HttpRequest, token: str) -> HttpResponse:
    """It adds to the visitor's hangar, so unlike a seat's other routes it needs the CSRF token."""
    seat = get_object_or_404(Seat.objects.select_related("match"), token=token, closed=False)
    match, opening = seat.match, seat.match.opening
    if len(opening.computers) != 1 or seat.confidant in (None, *opening.computers):
        raise Http404
    level = next((each for each in LEVELS if each == request.POST.get("level")), None)
    if level is None:
        return problem(request, 400, "That form is incomplete", "Choose the novice or the veteran.")
    armies = {"army_a_id": match.army_a_id, "army_b_id": match.army_b_id} if is_host(request, match) else {}
    opening = replace(opening, computers=dict.fromkeys(opening.computers, level))
    try:
        again = log.begin(hangar_for_writing(request), opening, **armies)
    except (Refusal, Refused) as refusal:
        messages.error(request, str(refusal))
        return redirect(seat)
    return redirect(again.seats.get(role=seat.role))
