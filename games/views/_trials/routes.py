from typing import Any

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path

from builder.views._private import private
from builder.views.access import current_hangar
from builder.views.subject import View, owner_route
from games.views._trials import page, trying


def _trial_route(route: str, view: View, name: str) -> URLPattern:
    """`view(request, trial, **rest)` at `/trials/<id>/<route>`, for its owner alone."""

    def for_owner(request: HttpRequest, trial_id: str, **rest: Any) -> HttpResponseBase:
        if not (hangar := current_hangar(request)):
            raise Http404
        return private(view(request, get_object_or_404(hangar.trials.briefly(), pk=trial_id), **rest))

    return path(f"trials/<secret:trial_id>/{route}", for_owner, name=name)


ROUTES: list[URLPattern] = [
    owner_route("try/", trying.try_my_list, "try"),
    _trial_route("", page.page, "trial"),
    _trial_route("cancel/", page.cancel, "trial-cancel"),
    _trial_route("matches/<int:number>/", page.open_match, "trial-match"),
]
