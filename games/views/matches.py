"""A hangar's matches: the list, one match's seats, and deleting."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh, reswap

from builder.views._browser import digest
from builder.views.access import current_hangar
from builder.views.links import absolute_url
from builder.views.problems import problem
from builder.views.throttle import throttled
from games import log
from games.models import Invitation, Match, Seat
from games.records import _all_records
from games.referees.contract import SIDES
from games.views._computer.lobby import games_context
from games.views.access import _computers_sides, is_host, private

A_PAGE = 24


def _own_role(request: HttpRequest, match: Match) -> str:
    if computers := _computers_sides(match):
        return next((side for side in SIDES if side not in computers), Seat.Role.WATCH)
    if not is_host(request, match):
        return Seat.Role.B
    return Seat.Role.BOTH if match.one_device else Seat.Role.A


@require_safe
def match_list(request: HttpRequest) -> HttpResponseBase:
    hangar = current_hangar(request)
    if hangar is None:
        return render(request, "games/matches.html", games_context())
    invitations = (
        Invitation.objects.filter(Q(hangar=hangar) | Q(guest=hangar), match=None)
        .defer("army_json_a", "army_json_b", "setup_json")
        .order_by("-created")
    )
    seen = digest([(each.token, each.revision) for each in invitations])
    if "invitations" in request.GET:
        is_same = request.GET["invitations"] == seen
        return reswap(HttpResponse(), "none") if is_same else HttpResponseClientRefresh()
    held = Match.listed_in(hangar)
    page = Paginator(held.order_by("-updated", "id").prefetch_related("seats"), A_PAGE).get_page(
        request.GET.get("page")
    )
    binned = hangar.matches.exclude(deleted=None).defer("opening_json").order_by("-deleted", "id")
    records = _all_records(hangar, held)
    context = {
        **games_context(),
        "page": page,
        "rows": [
            (match, next(seat for seat in match.seats.all() if seat.role == _own_role(request, match)))
            for match in page
        ],
        "records": [record for record in records if not record.against],
        "computer_records": [record for record in records if record.against],
        "invitations": invitations,
        "invitations_seen": seen,
        "bin": Paginator(binned, A_PAGE).get_page(request.GET.get("bin")),
        "hangar_id": hangar.pk,
    }
    return private(render(request, "games/matches.html", context))


def _hosts_seats(match: Match) -> list[Seat]:
    """An invited guest's seat is theirs alone, so that the host cannot look at their secrets."""
    seats = {seat.role: seat for seat in match.seats.all()}
    roles = (
        role
        for role in ("B", "A", "both", "watch")
        if role in seats and not (role == "B" and match.by_invitation)
    )
    return [seats[role] for role in roles if _computers_sides(match).isdisjoint(seats[role].sides)]


@require_safe
def seats_page(request: HttpRequest, match: Match) -> HttpResponse:
    if not is_host(request, match):
        return redirect(match.seats.get(role=Seat.Role.B))
    if match.deleted:
        messages.info(request, f"“{match}” is in the bin.", reverse("match-restore", args=[match.id]))
        return redirect("matches")
    seats = _hosts_seats(match)
    context = {
        "match": match,
        "seats": [(seat, absolute_url(request, seat.get_absolute_url())) for seat in seats],
        "own": next(seat for seat in seats if seat.role == _own_role(request, match)),
    }
    return render(request, "games/seats.html", context)


@require_POST
def replace_link(request: HttpRequest, match: Match, role: str) -> HttpResponse:
    token = next((seat.token for seat in _hosts_seats(match) if seat.role == role), None)
    if token is None:
        raise Http404
    if request.POST.get("seen", token) != token:
        messages.warning(request, "That link had been replaced already. The one shown here is the new one.")
        return redirect(match)
    log.replace_link(match, role)
    messages.success(request, "That link is replaced, and the old one no longer works.")
    return redirect(match)


@require_POST
def delete(request: HttpRequest, match: Match) -> HttpResponse:
    if is_host(request, match):
        log.set_deleted(match, True)
        said = f"“{match}” is in the bin." + f" {match.name_b} still has it." * match.has_guest
        messages.success(request, said, reverse("match-restore", args=[match.id]))
    elif "host_keeps" in request.POST and match.hangar_id is None:
        said = f"Its host has deleted “{match}” since, so yours is the last copy. It is still on your list."
        messages.warning(request, said)
    else:
        log.leave(match)
        messages.success(request, f"“{match}” is off your list.")
    return redirect("matches")


@require_POST
@throttled("restore")
def restore(request: HttpRequest, match: Match) -> HttpResponse:
    log.set_deleted(match, False)
    messages.success(request, f"“{match}” is back.")
    return redirect("matches")


@require_POST
def destroy(request: HttpRequest, match: Match) -> HttpResponse:
    if match.deleted is None:
        advice = f"“{match}” is on your list of matches, so it was not deleted. It may have been restored."
        return problem(request, 404, "That match is not in the bin", advice)
    log.destroy(match)
    messages.success(request, f"“{match}” is gone from your hangar for good.")
    # The bin stays open where it was, for the next one.
    return redirect(reverse("matches", query={"bin": page} if (page := request.POST.get("bin")) else {}))
