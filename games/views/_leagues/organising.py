"""The organisers' own page."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from builder.models import Refused
from builder.views.links import absolute_url
from games._seasons import organising
from games.views._leagues.founding import has_setup
from games.views._leagues.visit import Visit

_LINKS = {"token": "league", "watch_token": "league", "claim_token": "league-claim"}


@require_safe
def page(request: HttpRequest, visit: Visit) -> HttpResponse:
    league = visit.league
    links = {}
    for column, route in _LINKS.items():
        token = getattr(league, column)
        address = absolute_url(request, reverse(route, args=[token]))
        links[column] = {"address": address, "column": column, "token": token}
    return visit.page(
        "organise", links=links, organisers=league.organisers.order_by("pk"), has_setup=has_setup(league)
    )


@require_POST
def replace_link(request: HttpRequest, visit: Visit) -> HttpResponse:
    if (column := request.POST.get("link", "")) not in _LINKS:
        raise BadRequest
    seen = request.POST.get("seen", "")
    organising.replace_link(visit.league, column, seen if seen.isalnum() else "")
    visit.token = visit.league.token
    return visit.go("league-organise", said="That link is replaced. Players find the league under Leagues.")


@require_POST
def set_open(request: HttpRequest, visit: Visit, is_open: bool) -> HttpResponse:
    organising.set_open(visit.league, is_open)
    return visit.go(
        "league-organise", said="Anyone with the link can join." if is_open else "Nobody new can join."
    )


@require_POST
def set_over(request: HttpRequest, visit: Visit, is_over: bool) -> HttpResponse:
    organising.set_over(visit.league, is_over)
    return visit.go("league", said="The season is over." if is_over else "The season is open again.")


@require_POST
def dismiss(request: HttpRequest, visit: Visit) -> HttpResponse:
    listed = {str(each.pk): each.pk for each in visit.league.organisers.all()}
    organiser = get_object_or_404(
        visit.league.organisers, pk=listed.get(request.POST.get("organiser", ""), 0)
    )
    organising.dismiss(visit.league, organiser)
    is_me = bool(visit.hangar and organiser.hangar_id == visit.hangar.pk)
    return visit.go("league" if is_me else "league-organise", said=f"{organiser} is no longer an organiser.")


@require_POST
def take_over(request: HttpRequest, visit: Visit) -> HttpResponse:
    hangar = visit.require(visit.me, "a player of this league")
    assert visit.me
    organising.take_over(visit.league, hangar, visit.me)
    return visit.go("league", said="You are now its organiser.")


@require_POST
def delete(request: HttpRequest, visit: Visit) -> HttpResponse:
    if "sure" not in request.POST:
        raise Refused("Tick the box to delete the league. Nothing was deleted.")
    organising.delete(visit.league)
    messages.success(request, f"“{visit.league}” is deleted. Its players keep their matches.")
    return redirect("leagues")
