"""Following a set or a catalogue by its link, and taking its author's changes."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from builder.models import Item, Share, Stale
from builder.models._effects import users_of
from builder.models._following import (
    FOLLOWED,
    Standing,
    can_follow,
    copy_following,
    could_follow,
    follow,
    standings,
)
from builder.models._review import Edit, outcomes, pages_of_users
from builder.views._htmx import is_htmx
from builder.views.access import current_hangar, hangar_for_writing
from builder.views.links import _own_address
from builder.views.subject import Subject, link_route, owner_route
from builder.views.throttle import throttled

MOST_OFFERED = 10


def held_already(request: HttpRequest, share: Share) -> Item | None:
    """The author's own original, or the copy that follows this link."""
    hangar = current_hangar(request)
    return share.item if hangar and hangar.pk == share.item.hangar_id else copy_following(hangar, share)


def _review_url(copy: Item) -> str:
    return reverse("item-following", args=[copy.kind, copy.id])


def _begin(request: HttpRequest, subject: Subject, share: Share, own_id: str) -> HttpResponse:
    copy = follow(hangar_for_writing(request), share, subject.record, own_id)
    said = f"You follow this {subject.noun}. Its author's changes will wait here until you take them."
    messages.success(request, said)
    standing = standings([subject.model.loaded().get(pk=copy.id)]).get(copy.id)
    return redirect(_review_url(copy) if standing and standing.is_behind else copy)


@require_http_methods(["GET", "HEAD", "POST"])
@throttled("create", only_posts=True)
def follow_link(request: HttpRequest, subject: Subject) -> HttpResponse:
    """Its page asks whether something that the hangar already has should be the copy."""
    share, is_post = subject.share, request.method == "POST"
    if not share or subject.kind not in FOLLOWED or not share.is_live:
        raise Http404
    if not can_follow(share):
        messages.warning(request, f"This {subject.noun} cannot be followed any more, but you can copy it.")
        return redirect(subject.url())
    if (held := held_already(request, share)) and (held == share.item or not is_post):
        if held == share.item:
            messages.info(request, "This is your own. Others can follow it by its live link.")
        return redirect(held)
    hangar, answer = current_hangar(request), request.POST.get("copy", "ask")
    alike = list(could_follow(hangar, share, subject.name)[:MOST_OFFERED]) if hangar and not held else []
    if not is_post:
        choices = [(each, each.content == subject.record, users_of(each).count()) for each in alike]
        choices.sort(key=lambda choice: (not choice[1], not choice[2]))
        return render(request, "builder/following/choose.html", {"subject": subject, "choices": choices})
    if answer == "ask" and alike:
        return redirect(subject.url("follow"))
    if not (answer.isascii() and answer.isalnum()):
        raise Http404
    return _begin(request, subject, share, "" if answer in ("ask", "new") else answer)


def _take(request: HttpRequest, standing: Standing) -> None:
    """Raises `Stale` if the copy is no longer what the page compared."""
    copy = standing.copy
    if not standing.differs:
        messages.info(request, "You have that change already.")
        return
    if request.POST.get("revision") != str(copy.revision):
        raise Stale
    undo_url = reverse("item-restore", args=[copy.kind, copy.id, copy.revision])
    standing.take()
    messages.success(request, f"You have taken the change to “{copy.name}”.", extra_tags=undo_url)


def _act(request: HttpRequest, standing: Standing) -> str:
    """Gives the reason if nothing was done."""
    action = request.POST.get("do")
    if action == "stop":
        standing.following.delete()
        messages.success(request, f"You no longer follow “{standing.copy.name}”. Your copy stays as it is.")
    elif request.POST.get("seen") != standing.news:
        cause = "Its link has ended" if standing.has_ended else "The author has changed it"
        return f"{cause} since you looked, so nothing was done. This is how it stands now."
    elif action == "later":
        standing.set_aside()
    elif action == "take":
        try:
            _take(request, standing)
        except Stale:
            return (
                "Your copy has been edited since you looked, so nothing was done. This is how it stands now."
            )
    return ""


def _review(request: HttpRequest, item: Item, standing: Standing | None) -> HttpResponse:
    context: dict[str, Any] = {"subject": Subject.of(request, item), "standing": standing}
    if standing and standing.differs:
        copy, base = standing.copy, standing.base
        page = Paginator(pages_of_users(copy), 1).get_page(request.GET.get("page"))
        found = outcomes(copy, standing.offered, page[0])
        context |= {
            "change": Edit(base or copy.content, standing.offered),
            "is_edited": base != copy.content,
            "own_edit": base and Edit(base, copy.content),
            "page": page,
            "changed": [each for each in found if each.changes],
            "unchanged": [each.effect.item for each in found if not each.changes],
        }
    return render(request, "builder/following/review.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@throttled("restore", only_posts=True)
def following(request: HttpRequest, item: Item) -> HttpResponse:
    if item.kind not in FOLLOWED:
        raise Http404
    standing = standings([item]).get(item.id)
    if request.method != "POST":
        if is_htmx(request):
            context = {"standing": standing, "is_copy": True, "here": item.get_absolute_url()}
            return render(request, "builder/following/notice.html", context)
        return _review(request, item, standing)
    if not standing:
        messages.info(request, f"You no longer follow “{item.name}”.")
    elif reason := _act(request, standing):
        messages.warning(request, reason)
        return redirect(request.get_full_path())
    return redirect(_own_address(request.GET.get("next", ""), item.get_absolute_url()))


urlpatterns = [
    link_route("follow/", follow_link, "follow"),
    owner_route("following/", following, "following"),
]
