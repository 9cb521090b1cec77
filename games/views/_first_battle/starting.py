from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from builder.views.access import hangar_for_writing
from builder.views.throttle import throttled
from games import log
from games._hints.first_battle import NEWCOMER, first_battle


@require_POST
@throttled("create")
def start(request: HttpRequest) -> HttpResponse:
    match = log.begin(hangar_for_writing(request), first_battle(), guided=True)
    return redirect(match.seats.get(role=NEWCOMER))
