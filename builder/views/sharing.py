"""Read-only links: making and revoking them, and what their holders see."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django.views.decorators.vary import vary_on_headers

from builder.models import Item, Refused, Share
from builder.models._room import Load, bytes_of
from builder.models.stowing import stow
from builder.rules import limits
from builder.views._share_links import links_of
from builder.views._unit_details import Allowance
from builder.views.access import hangar_for_writing
from builder.views.exporting import as_json
from builder.views.links import absolute_url
from builder.views.subject import Subject
from builder.views.throttle import throttled


@transaction.atomic
def _make_link(item: Item, record: dict[str, Any] | None) -> None:
    """With a record, the link is frozen."""
    if not Item.lock({item.id}):
        raise Http404
    shares = list(item.shares.all())
    if any(share.frozen == record for share in shares):
        return
    if len(shares) >= limits.LINKS_AN_ITEM:
        raise Refused(f"It already has {limits.LINKS_AN_ITEM} links. Revoke one first.")
    if record:
        Load(size=bytes_of(record)).check(item.hangar)
    Share.objects.create(item=item, frozen=record)
    item._measure()


@require_http_methods(["GET", "HEAD", "POST"])
@throttled("create", only_posts=True)
def links(request: HttpRequest, item: Item) -> HttpResponse:
    subject = Subject.of(request, item)
    if request.method == "POST":
        if token := request.POST.get("revoke"):
            item.shares.filter(token=token if token.isalnum() else "").delete()
            item._measure()
            messages.success(request, "That link no longer works.")
        else:
            _make_link(item, subject.record.as_json() if request.POST.get("link") == "frozen" else None)
        return redirect(subject.url("share"))
    made = list(links_of(subject).values())[::-1]
    context = {"subject": subject, "links": made, "has_live": any(link.share.is_live for link in made)}
    return render(request, "builder/sharing/links.html", context)


@require_safe
@vary_on_headers("Accept")
def shared(request: HttpRequest, subject: Subject) -> HttpResponse:
    if "application/json" in request.headers.get("Accept", "") and not request.accepts("text/html"):
        return as_json(request, subject)
    context = {
        "subject": subject,
        "game": subject.game,
        "record": subject.record,
        "origin": absolute_url(request, ""),
        "view_template": f"builder/{subject.game.slug}/{subject.kind}_view.html",
    }
    if subject.is_army:
        report = subject.record.check()
        lines = list(zip(subject.record.units, report.units, strict=True))
        numbered = [(number, *line) for number, line in enumerate(lines, 1)]
        asked_for = [line for line in numbered if str(line[0]) == request.GET.get("unit")]
        context.update(
            report=report, lines=lines, numbered_lines=asked_for or numbered, allowance=Allowance()
        )
    return render(request, "builder/sharing/shared.html", context)


@require_POST
@throttled("create")
def copy_to_hangar(request: HttpRequest, subject: Subject) -> HttpResponse:
    copy = stow(hangar_for_writing(request), subject.record, "Copied from a link")
    messages.success(request, "This is your own copy. Changing it leaves the original as it is.")
    return redirect(copy)
