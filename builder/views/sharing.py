"""Read-only links: making and revoking them, and what their holders see."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from builder.models import Item, Refused, Share
from builder.models._room import Load, bytes_of
from builder.models._twins import twins_in
from builder.models.stowing import _designs_in, _stow_with
from builder.rules import limits
from builder.views._reading import reading_context
from builder.views._share_links import links_of
from builder.views.access import current_hangar, hangar_for_writing
from builder.views.exporting import as_json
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
    return render(request, "builder/sharing/shared.html", reading_context(subject))


@require_http_methods(["GET", "HEAD", "POST"])
@throttled("create", only_posts=True)
def copy_to_hangar(request: HttpRequest, subject: Subject) -> HttpResponse:
    """Its page asks whether the designs that the hangar already has should serve. A bare post just copies."""
    answer = request.POST.get("reuse", "no") if request.method == "POST" else "ask"
    twins = {} if answer == "no" else twins_in(current_hangar(request), _designs_in(subject.record))
    if request.method != "POST":
        context = {"subject": subject, "already": list(dict.fromkeys(each.name for each in twins.values()))}
        return render(request, "builder/exchange/copy.html", context) if twins else redirect(subject.url())
    if twins and answer != "yes":
        return redirect(subject.url("copy"))
    copy = _stow_with(hangar_for_writing(request), subject.record, "Copied from a link", twins)
    if not twins:
        messages.success(request, "This is your own copy. Changing it leaves the original as it is.")
    elif subject.is_army:
        messages.success(request, "This is your own copy, and it uses what you already had.")
    else:
        messages.info(request, "This is the one that you already had.")
    return redirect(copy)
