"""One address for an invitation's host and whoever they send it to, and another for the guest who accepts."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh, reswap

from builder.models import Hangar, Stale
from builder.views._browser import browser_mark, seal_of
from builder.views.access import current_hangar, hangar_for_writing, use_hangar
from builder.views.links import absolute_url
from builder.views.problems import problem
from builder.views.throttle import throttled
from games import invitations
from games.boards._table import BOARDS
from games.boards.full_mech._table_picture import picture_of
from games.forms.sides import SideForm, army_options
from games.forms.terms import TermsForm
from games.models import Invitation
from games.referees.contract import Side
from games.referees.refusals import Refusal
from games.views._totals import foreseen_terms, totals_part
from games.views.access import private

_OVERTAKEN = "The invitation changed before your answer arrived. Look it over, and answer again."


def _mark(request: HttpRequest, token: str, hangar: Hangar | None) -> str:
    return browser_mark(request, token, seal_of(hangar))


def _side_of(request: HttpRequest, invitation: Invitation, token: str) -> Side | None:
    hangar = current_hangar(request)
    if token != invitation.guest_token and hangar and hangar.pk == invitation.hangar_id:
        return "A"
    if invitation.guest_browser and invitation.guest_browser == _mark(
        request, invitation.token, invitation.guest
    ):
        # Their first hangar may have been lost with the reply to their Accept.
        if invitation.guest and not hangar:
            use_hangar(request, invitation.guest)
        return "B"
    return "B" if token == invitation.guest_token or (hangar and hangar.pk == invitation.guest_id) else None


def _page(request: HttpRequest, invitation: Invitation, template: str, **context: Any) -> HttpResponse:
    known = invitations._as_proposed(invitation)
    limit = invitations._limit(invitation, invitation.points_limit)
    rulings = known[0].army.rulings.but(**invitation.rulings)
    terms = {"rulings": rulings, "points_limit": limit}
    setup = invitations.setup_of(invitation)
    context |= {
        "invitation": invitation,
        "game": invitation.game,
        "lists": [(each, each.army.model_copy(update=terms).check()) for each in known],
        "points_limit": limit,
        "house_rules": known[0].army.house_rules,
        "setup": BOARDS[invitation.game].describe_setup(setup),
        "picture": picture_of(setup),
        "departures": rulings.departures(),
    }
    return render(request, f"games/invitation/{template}.html", context)


def _taken(request: HttpRequest) -> HttpResponse:
    return problem(request, 409, "This invitation has been accepted already", "Ask its sender for a new one.")


def _withdrawn(request: HttpRequest) -> HttpResponse:
    advice = (
        "Its host has withdrawn it, its guest has declined it, or the link was mistyped. Ask for a new one."
    )
    return problem(request, 404, "This invitation is not open", advice)


def _decline(request: HttpRequest, invitation: Invitation, name: str) -> HttpResponse:
    invitations._decline(invitation, name)
    said = f"You declined, and {invitation.name_a} is told. Their link still works if you change your mind."
    messages.success(request, said)
    return redirect("matches")


def _join(request: HttpRequest, invitation: Invitation) -> HttpResponse:
    game, data, hangar = invitation.game, request.POST or None, current_hangar(request)
    options, host = army_options(game, hangar), invitations.contenders(invitation)
    others = (value for value, label in options if label.removeprefix("Sample: ") != host[0].army.name)
    initial = {"army": next(others, options[0][0])}
    form = SideForm(data, prefix="b", game=game, options=options, initial=initial)
    if "totals" in request.GET:
        return totals_part(request, foreseen_terms(request.GET, game, [form], host))
    guest = form.contender if form.is_valid() else None
    if request.POST.get("do") == "decline":
        return _decline(request, invitation, form.cleaned_data.get("name") or "Your opponent")
    terms = TermsForm(data, game, [*host, guest] if guest else [], only_differences=True)
    refusal = None
    if request.POST.get("revision", str(invitation.revision)) != str(invitation.revision):
        refusal = _OVERTAKEN
    elif guest and terms.is_valid():
        is_known = hangar is not None
        # A closed site gives a guest no hangar, and they need none: their link is their seat.
        hangar = hangar or (None if getattr(settings, "CLOSED", False) else hangar_for_writing(request))
        try:
            invitations.accept(
                invitation,
                hangar,
                guest,
                terms.rulings,
                ask_host=terms.needs_agreeing,
                points_limit=terms.limit,
                browser="" if is_known else _mark(request, invitation.token, hangar),
                set_key=terms.set_key,
            )
            return redirect(invitation.guest_url)
        except Refusal as error:
            refusal = str(error)
            invitation.refresh_from_db()
    foreseen = foreseen_terms(data, game, [form], host)
    return _page(request, invitation, "join", form=form, terms=terms, foreseen=foreseen, refusal=refusal)


def _army_form(request: HttpRequest, invitation: Invitation, side: Side) -> SideForm:
    own = invitations.contenders(invitation)[side == "B"]
    options = army_options(invitation.game, current_hangar(request))
    sample = next((value for value, label in options if label == f"Sample: {own.army.name}"), None)
    return SideForm(
        request.POST if request.POST.get("do") == "army" else None,
        prefix="own",
        game=invitation.game,
        options=options,
        initial={"army": own.item_id or sample, "name": "" if own.name == own.army.name else own.name},
    )


def _negotiate(request: HttpRequest, invitation: Invitation, side: Side, **context: Any) -> HttpResponse:
    standing = invitation.rulings | {"points_limit": invitations._limit(invitation, invitation.points_limit)}
    proposal = {f"terms-{key}": "" if value is None else str(value) for key, value in standing.items()}
    proposal["terms-house_rules"] = invitation.set_key
    is_answer = request.method == "POST" and "do" not in request.POST
    is_current = is_answer and request.POST.get("revision") == str(invitation.revision)
    sides = invitations.contenders(invitation)
    data = proposal | request.POST.dict() if is_current else proposal
    terms = TermsForm(data, invitation.game, sides, only_differences=True)
    refusal = _OVERTAKEN if is_answer and not is_current and invitation.proposed_by != side else None
    if terms.is_valid() and is_current:
        try:
            invitations.answer(invitation, side, terms.rulings, terms.limit, terms.set_key)
            return redirect(request.path)
        except Refusal as error:
            refusal = str(error)
    context |= {
        "rival": invitation.name_b if side == "A" else invitation.name_a,
        "waits": invitation.proposed_by == side,
    }
    return _page(request, invitation, "terms", terms=terms, side=side, refusal=refusal, **context)


def _take_part(request: HttpRequest, invitation: Invitation, side: Side) -> HttpResponse:
    if side == "B" and request.POST.get("do") == "decline":
        return _decline(request, invitation, invitation.name_b)
    army_form = _army_form(request, invitation, side)
    if army_form.is_valid() and army_form.contender:
        try:
            invitations._change_army(invitation, side, army_form.contender)
            return redirect(request.path)
        except Refusal as error:
            army_form.add_error("army", str(error))
            invitation.refresh_from_db()
    if invitation.name_b:
        return _negotiate(request, invitation, side, army_form=army_form)
    address = absolute_url(request, request.path)
    return _page(request, invitation, "waiting", address=address, side=side, army_form=army_form)


def _news(request: HttpRequest, invitation: Invitation | None) -> HttpResponse:
    if invitation and request.GET["revision"] == str(invitation.revision):
        return reswap(HttpResponse(), "none")
    # Reloading the answer to a form would send that form again.
    return (
        HttpResponseClientRedirect(request.path) if "posted" in request.GET else HttpResponseClientRefresh()
    )


def _stage(request: HttpRequest, token: str) -> HttpResponse:
    invitation = Invitation.objects.filter(Q(token=token) | Q(guest_token=token)).first()
    if "revision" in request.GET:
        return _news(request, invitation)
    if invitation is None:
        return _withdrawn(request)
    side = _side_of(request, invitation, token)
    if side is None:
        return _taken(request) if invitation.name_b else _join(request, invitation)
    if invitation.match:
        if "do" in request.POST:
            messages.warning(request, "The match had begun before that arrived, so nothing was changed.")
        return redirect(invitation.match.seats.get(role=side))
    if invitation.name_b and "b-army" in request.POST and "do" not in request.POST:
        messages.info(request, f"{invitation.name_b} had accepted already.")
        return redirect(request.path)
    return _take_part(request, invitation, side)


@require_http_methods(["GET", "HEAD", "POST"])
@throttled("create", only_posts=True)
def invitation_page(request: HttpRequest, token: str) -> HttpResponseBase:
    try:
        return private(_stage(request, token))
    except Stale:
        now = Invitation.objects.filter(token=token).exclude(name_b="").first()
        if now and not _side_of(request, now, token):
            return private(_taken(request))
        messages.warning(request, _OVERTAKEN)
        return private(redirect(request.path))


@require_POST
def withdraw(request: HttpRequest, token: str) -> HttpResponse:
    hangar = current_hangar(request)
    if hangar is None:
        raise Http404
    if hangar.invitations.filter(token=token, match=None).delete()[0]:
        messages.success(request, "The invitation is withdrawn.")
    elif hangar.invitations.filter(token=token).exists():
        messages.warning(request, "The invitation was accepted first, and its match has begun.")
    else:
        return _withdrawn(request)
    return redirect("matches")
