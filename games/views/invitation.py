"""One address for an invitation's host and whoever they send it to, and another for the guest who accepts."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRefresh

from builder.models import Stale
from builder.views.access import current_hangar, hangar_for_writing
from builder.views.links import absolute_url
from builder.views.problems import problem
from builder.views.throttle import throttled
from games import invitations
from games.forms.sides import SideForm, army_options
from games.forms.terms import TermsForm
from games.models import Invitation
from games.referees.contract import Side
from games.referees.refusals import Refusal
from games.table import PARTS
from games.views.access import private


def _side_of(request: HttpRequest, invitation: Invitation, token: str) -> Side | None:
    hangar = current_hangar(request)
    if token != invitation.guest_token and hangar and hangar.pk == invitation.hangar_id:
        return "A"
    return "B" if token == invitation.guest_token or (hangar and hangar.pk == invitation.guest_id) else None


def _page(request: HttpRequest, invitation: Invitation, template: str, **context: Any) -> HttpResponse:
    known = invitations.contenders(invitation)
    context |= {
        "invitation": invitation,
        "game": invitation.game,
        "lists": [(each, each.army.check()) for each in known],
        "setup": PARTS[invitation.game_key].board.describe_setup(invitations.setup_of(invitation)),
        "departures": known[0].army.rulings.departures(),
    }
    return render(request, f"games/invitation/{template}.html", context)


def _taken(request: HttpRequest) -> HttpResponse:
    return problem(request, 409, "This invitation has been accepted already", "Ask its sender for a new one.")


def _join(request: HttpRequest, invitation: Invitation) -> HttpResponse:
    game, data, hangar = invitation.game, request.POST or None, current_hangar(request)
    options = army_options(game, hangar)
    form = SideForm(data, prefix="b", game=game, options=options)
    guest = form.contender if form.is_valid() else None
    terms = TermsForm(
        data, game, [*invitations.contenders(invitation), guest] if guest else [], only_differences=True
    )
    refusal = None
    if guest and terms.is_valid():
        # A closed site gives a guest no hangar, and they need none: their link is their seat.
        hangar = hangar or (None if getattr(settings, "CLOSED", False) else hangar_for_writing(request))
        try:
            invitations.accept(invitation, hangar, guest, terms.rulings, ask_host=terms.needs_agreeing)
            return redirect(invitation.guest_url)
        except Stale:
            return _taken(request)
        except Refusal as error:
            refusal = str(error)
            invitation.refresh_from_db()
    return _page(request, invitation, "join", form=form, terms=terms, refusal=refusal)


def _negotiate(request: HttpRequest, invitation: Invitation, side: Side) -> HttpResponse:
    proposal = {f"terms-{key}": str(value) for key, value in invitation.rulings.items()}
    is_current = request.POST.get("revision") == str(invitation.revision)
    sides = invitations.contenders(invitation)
    terms = TermsForm(request.POST if is_current else proposal, invitation.game, sides, only_differences=True)
    refusal = None
    if terms.is_valid() and is_current:
        try:
            invitations.answer(invitation, side, terms.rulings)
            return redirect(request.path)
        except Stale:
            return redirect(request.path)
        except Refusal as error:
            refusal = str(error)
    rival = invitation.name_b if side == "A" else invitation.name_a
    waits = invitation.proposed_by == side
    return _page(
        request, invitation, "terms", terms=terms, rival=rival, waits=waits, side=side, refusal=refusal
    )


def _stage(request: HttpRequest, token: str) -> HttpResponse:
    invitation = Invitation.objects.filter(Q(token=token) | Q(guest_token=token)).first()
    if invitation is None:
        raise Http404
    if "revision" in request.GET:
        is_same = request.GET["revision"] == str(invitation.revision)
        return HttpResponse(headers={"HX-Reswap": "none"}) if is_same else HttpResponseClientRefresh()
    side = _side_of(request, invitation, token)
    if side is None:
        return _taken(request) if invitation.name_b else _join(request, invitation)
    if invitation.match:
        return redirect(invitation.match.seats.get(role=side))
    if invitation.name_b:
        return _negotiate(request, invitation, side)
    return _page(request, invitation, "waiting", address=absolute_url(request, request.path), side=side)


@require_http_methods(["GET", "HEAD", "POST"])
@throttled("create", only_posts=True)
def invitation_page(request: HttpRequest, token: str) -> HttpResponseBase:
    return private(_stage(request, token))


@require_POST
def withdraw(request: HttpRequest, token: str) -> HttpResponse:
    hangar = current_hangar(request)
    if not (hangar and hangar.invitations.filter(token=token, match=None).delete()[0]):
        raise Http404
    messages.success(request, "The invitation is withdrawn.")
    return redirect("matches")
