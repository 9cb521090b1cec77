"""A seat is open to whoever holds its link. A match's own page is open to its host and its guest."""

from typing import Any

from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path
from django.views.decorators.csrf import csrf_exempt

from builder.views._private import PRIVATE as PRIVATE
from builder.views._private import private as private
from builder.views.access import current_hangar
from builder.views.subject import View
from games.models import Match, Seat


def is_host(request: HttpRequest, match: Match) -> bool:
    hangar = current_hangar(request)
    return hangar is not None and hangar.pk == match.hangar_id


def _computers_sides(match: Match) -> set[str]:
    """From its columns, so that a list of matches reads no opening."""
    return {side for side, level in (("A", match.computer_a), ("B", match.computer_b)) if level}


def seat_route(route: str, view: View, name: str) -> URLPattern:
    """`view(request, seat, **rest)` at `/m/<token>/<route>`."""

    # No cookie gives any right here, so there is nothing to forge, and a phone without cookies can play.
    @csrf_exempt
    def for_seat(request: HttpRequest, token: str, **rest: Any) -> HttpResponseBase:
        seats = Seat.objects.select_related("match").defer("match__opening_json")
        seat = get_object_or_404(seats, token=token, closed=False)
        # Nobody is given a link to the computer's side. One that turns up all the same can only watch.
        if _computers_sides(seat.match).intersection(seat.sides):
            seat.role = Seat.Role.WATCH
        return private(view(request, seat, **rest))

    return path(f"m/<secret:token>/{route}", for_seat, name=name)


def match_route(route: str, view: View, name: str, *, guests: bool = False) -> URLPattern:
    """`view(request, match, **rest)` at `/matches/<id>/<route>`, for the host and perhaps the guest."""

    def for_holder(request: HttpRequest, match_id: str, **rest: Any) -> HttpResponseBase:
        if hangar := current_hangar(request):
            held = Q(hangar=hangar) | Q(guest=hangar) if guests else Q(hangar=hangar)
            for match in Match.objects.defer("opening_json").filter(held, pk=match_id):
                return private(view(request, match, **rest))
        raise Http404

    return path(f"matches/<secret:match_id>/{route}", for_holder, name=name)
