"""The pages behind a seat's link: the live screen, earlier moments and the file."""

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe

from builder._pacing import let_others_by
from builder.views._htmx import is_htmx
from builder.views.downloads import download
from builder.views.links import absolute_url
from builder.views.throttle import throttled
from games import archive
from games._undoing import undo_warning
from games.files.changes import compact
from games.models import Event, Seat
from games.story import by_turn, tell
from games.views.access import PRIVATE, is_host
from games.views.acting import act
from games.views.screen import board_context, screen_context, screen_html, view_of

# Nobody feels a poll's delay, and most requests are polls.
_POLL_PATIENCE_SECONDS = 0.1
_HEADS = Seat.objects.filter(closed=False).values_list("match__head", flat=True)


@require_http_methods(["GET", "HEAD", "POST"])
def screen(request: HttpRequest, seat: Seat) -> HttpResponse:
    if request.method == "POST":
        return act(request, seat)
    head = Event.of(seat.match).latest_moment()
    if is_htmx(request):
        return HttpResponse(screen_html(request, seat, head))
    return render(request, "games/seat/page.html", screen_context(request, seat, head))


@require_safe
def news(request: HttpRequest, token: str) -> HttpResponse:
    """The number of the latest event. Every screen asks each second, so it is one query and no template.

    It is never a 204 or a 304, after which waitress would close the connection.
    """
    let_others_by(_POLL_PATIENCE_SECONDS)
    for head in _HEADS.filter(token=token):
        return HttpResponse(str(head), "text/plain", headers=PRIVATE)
    raise Http404


@require_safe
def whole_log(request: HttpRequest, seat: Seat) -> HttpResponse:
    referee = seat.match.opening.referee
    told = tell(referee, Event.of(seat.match).moments(states=False), seat.match.opening.computers)
    context = {"seat": seat, "match": seat.match, "turns": by_turn(referee, told)[::-1]}
    return render(request, "games/log.html", context)


@require_safe
def earlier_moment(request: HttpRequest, seat: Seat, number: int) -> HttpResponse:
    if number > seat.match.head:
        raise Http404
    events = Event.of(seat.match)
    moment = events.filter(number=number).latest_moment()
    view = view_of(seat, moment, request.GET, live=False)
    depths = list(events.filter(number__gte=number).values_list("depth", flat=True))
    stands = min(depths) == moment.depth
    steps_back = depths[-1] - moment.depth if stands and seat.sides else 0
    context = board_context(seat, moment, view) | {
        "latest": tell(view.referee, [moment], seat.match.opening.computers)[0],
        "stands": stands,
        "steps_back": steps_back,
        "warning": undo_warning(seat, events.latest_moment(), steps_back) if steps_back else "",
    }
    return render(request, "games/moment.html", context)


@require_safe
def links(request: HttpRequest, seat: Seat) -> HttpResponse:
    """A seat hands out itself and the spectators' link, but never the other side's."""
    seats = seat.match.seats.filter(role__in=(seat.role, Seat.Role.WATCH))
    addresses = {each.role: absolute_url(request, each.get_absolute_url()) for each in seats}
    context = {"seat": seat, "match": seat.match, "own": addresses[seat.role], "watch": addresses["watch"]}
    return render(request, "games/seat_links.html", context | {"is_host": is_host(request, seat.match)})


@require_safe
@throttled("export")
def as_file(request: HttpRequest, seat: Seat) -> HttpResponseBase:
    content = compact(archive.export(seat.match, seat.confidant)).encode()
    return download(content, "application/json", str(seat.match), "json")
