"""Who is looking at a league, and what they may do there. Every view under `/l/` comes through here."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path, reverse
from django_htmx.http import reswap

from builder.models import Hangar, Refused
from builder.views._htmx import is_htmx
from builder.views._private import private
from builder.views.access import current_hangar
from builder.views.problems import problem
from builder.views.subject import View
from games._seasons.season import Season
from games.models import HandedList, League, Pairing, Player
from games.referees.contract import Side


@dataclass
class Visit:
    request: HttpRequest
    league: League
    token: str

    @property
    def is_read_only(self) -> bool:
        return self.token != self.league.token

    @property
    def hangar(self) -> Hangar | None:
        """The read-only link knows nobody, so that an organiser's laptop is safe on a projector."""
        return None if self.is_read_only else current_hangar(self.request)

    @cached_property
    def season(self) -> Season:
        return Season(self.league)

    @cached_property
    def is_organiser(self) -> bool:
        return bool(self.hangar and self.league.organisers.filter(hangar=self.hangar).exists())

    @property
    def poll_seconds(self) -> int:
        """Each change has every open page drawn again, so a large league's ask less often."""
        return 4 + len(self.season.players) // 6

    def is_me(self, player: Player | None) -> bool:
        return bool(player and self.hangar and player.hangar_id == self.hangar.pk)

    @cached_property
    def me(self) -> Player | None:
        """The first, if two hangars were merged."""
        return next((player for player in self.season.players.values() if self.is_me(player)), None)

    def acts_for(self, player: Player) -> bool:
        return self.is_me(player) or self.is_organiser

    def require(self, condition: object, who: str) -> Hangar:
        if not (condition and self.hangar):
            raise PermissionDenied(f"Only {who} can. If that is you, open your private link or sign in.")
        return self.hangar

    def side_in(self, pairing: Pairing) -> Side | None:
        return next((side for side, player in pairing.players.items() if self.is_me(player)), None)

    def may_read(self, handed: HandedList) -> bool:
        return not handed.is_hidden or bool(self.hangar and handed.hangar_id == self.hangar.pk)

    def player(self, key: int) -> Player:
        return get_object_or_404(self.league.players.select_related("army"), pk=key)

    def pairing(self, key: int) -> Pairing:
        return get_object_or_404(self.league.pairings.select_related("a", "b"), pk=key)

    def url(self, name: str, *args: object) -> str:
        return reverse(name, args=[self.token, *args])

    def go(self, name: str, *args: object, said: str = "") -> HttpResponse:
        if said:
            messages.success(self.request, said)
        return redirect(self.url(name, *args))

    def page(self, name: str, **context: Any) -> HttpResponse:
        league = self.league
        about = {
            "visit": self,
            "league": league,
            "token": self.token,
            "game": league.game,
            "terms": league.terms,
        }
        return render(self.request, f"games/leagues/{name}.html", about | context)


def league_route(route: str, view: View, name: str, *, organisers: bool = False) -> URLPattern:
    """`view(request, visit, **rest)` at `/l/<token>/<route>`.

    A button that is refused leads back to the page one step up its address, which says why.
    """

    def for_visit(request: HttpRequest, token: str, **rest: Any) -> HttpResponseBase:
        league = get_object_or_404(League, Q(token=token) | Q(watch_token=token))
        visit = Visit(request, league, token)
        if organisers:
            visit.require(visit.is_organiser, "an organiser of this league")
        if is_htmx(request) and request.GET.get("seen") == str(league.revision):
            return private(reswap(HttpResponse(), "none"))
        try:
            return private(view(request, visit, **rest))
        except Http404:
            advice = "It may have been called off, removed or replaced since. Go back, and reload the page."
            return private(problem(request, 404, "That is not in this league", advice))
        except Refused as refusal:
            if request.method != "POST":
                raise
            messages.error(request, str(refusal))
            return private(redirect(request.path.rstrip("/").rpartition("/")[0] + "/"))

    return path(f"l/<secret:token>/{route}", for_visit, name=name)
