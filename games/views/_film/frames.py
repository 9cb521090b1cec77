from django import forms
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from builder.views.problems import problem
from games._film._table import camera_for
from games._film.frames import BLANK, reel, since
from games.models import Seat


class _Wanted(forms.Form):
    head = forms.IntegerField(required=False, min_value=0)
    reel = forms.IntegerField(required=False, min_value=0)
    since = forms.IntegerField(required=False, min_value=0)


@require_safe
def frames(request: HttpRequest, seat: Seat) -> HttpResponse:
    """A `reel` of the replay, or what happened `since` an event. `head` is the last that the page knows."""
    match, wanted = seat.match, _Wanted(request.GET)
    if not wanted.is_valid():
        return problem(
            request, 400, "That is no part of a replay", "It is asked for by whole numbers from 0."
        )
    head, index, number = (wanted.cleaned_data[name] for name in ("head", "reel", "since"))
    # Play may have gone on since the page was drawn.
    match.head = match.head if head is None else min(head, match.head)
    if (camera := camera_for(match.opening)) is None:
        return JsonResponse(BLANK)
    film = reel(camera, match, index or 0) if number is None else since(camera, match, number)
    if film is None:
        raise Http404
    return JsonResponse(film, json_dumps_params={"separators": (",", ":")})
