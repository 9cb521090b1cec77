"""The list of a player's work, its bin, and its private link."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from builder.forms.hangar import ShelfForm
from builder.models import Hangar, Item
from builder.models._writing import batches
from builder.models.designs import designs_of
from builder.models.kinds import load_items
from builder.rules.table import GAMES
from builder.views._browser import digest
from builder.views._holdings import Holdings
from builder.views._pasted_link import PastedLinkForm
from builder.views._storage import Storage
from builder.views.access import _hangars_aside, current_hangar, use_hangar
from builder.views.links import absolute_url
from builder.views.throttle import over_limit

PAGE_SIZE = 24
_ORDERS = {"updated": ("-updated",), "created": ("-created",), "name": ("folded_name", "created")}


def _in_order(items: QuerySet[Item], order: str) -> QuerySet[Item, tuple[str, str]] | list[tuple[str, str]]:
    listed = items.order_by(*_ORDERS.get(order, _ORDERS["name"])).values_list("id", "kind")
    if order != "points":
        return listed
    # Points are never stored, so this order alone prices everything.
    sizes = dict(items.values_list("id", "stored_bytes"))
    points = {
        (item.id, item.kind): item.report.points or 0
        for batch in batches(listed, lambda row: sizes.get(row[0], 0))
        for item in load_items(batch)
    }
    return sorted(points, key=lambda row: -points[row])


def _bin_of(hangar: Hangar | None) -> dict[str, int]:
    """The revision of each thing in it, by id."""
    if hangar is None:
        return {}
    return dict(hangar.items.exclude(deleted=None).order_by("pk").values_list("id", "revision"))


@require_safe
@never_cache
def shelf(request: HttpRequest) -> HttpResponse:
    hangar, form = current_hangar(request), ShelfForm(request.GET)
    if hangar:
        use_hangar(request, hangar)
    form.is_valid()
    wanted, in_bin = form.cleaned_data, "bin" in request.GET
    if wanted.get("sort") == "points" and (refusal := over_limit(request, "sort")):
        return refusal
    everything = hangar.items.all() if hangar else Item.objects.none()
    items = everything.filter(deleted__isnull=not in_bin)
    for word in wanted.get("q", "").casefold().split():
        items = items.filter(folded_name__contains=word)
    if wanted.get("kind"):
        items = items.filter(kind=wanted["kind"])
    if wanted.get("game"):
        items = items.filter(game_key=wanted["game"])
    page = Paginator(_in_order(items, wanted.get("sort") or "updated"), PAGE_SIZE).get_page(
        request.GET.get("page")
    )
    binned = _bin_of(hangar)
    context = {
        "hangar": hangar,
        "aside": [Holdings(each) for each in _hangars_aside(request)],
        "form": form,
        "paste_form": PastedLinkForm(),
        "storage": hangar and Storage(hangar),
        "page": page,
        "items": load_items(list(page)),
        "in_bin": in_bin,
        "is_filtered": any(wanted.get(key) for key in ("q", "kind", "game")),
        "bin_size": len(binned),
        "bin_seen": digest(binned),
        "starts": [(game, [model.KIND for model in designs_of(game)]) for game in GAMES.values()],
    }
    return render(request, "builder/hangar/shelf.html", context)


@require_POST
def empty_bin(request: HttpRequest) -> HttpResponse:
    if hangar := current_hangar(request):
        binned = _bin_of(hangar)
        if binned and request.POST.get("seen", digest(binned)) != digest(binned):
            said = "The bin has changed since you saw it, so nothing was deleted. Look it over first."
            messages.warning(request, said)
            return redirect(reverse("hangar") + "?bin")
        kept = hangar.empty_bin(only=binned)
        messages.success(
            request, f"{kept} stayed in the bin, since armies use them." if kept else "The bin is empty."
        )
    return redirect("hangar")


@require_safe
@never_cache
def private_link(request: HttpRequest) -> HttpResponse:
    hangar = current_hangar(request)
    address = hangar and absolute_url(request, reverse("hangar-open", args=[hangar.key]))
    context = {"address": address, "storage": hangar and Storage(hangar)}
    return render(request, "builder/hangar/link.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def open_hangar(request: HttpRequest, key: str) -> HttpResponse:
    """Asks first if this browser has other work, which it would otherwise lose the way back to."""
    present, opened = current_hangar(request), get_object_or_404(Hangar.objects, key=key)
    if present and present != opened and present.has_work():
        holdings = Holdings(present)
        has_changed = "bring" in request.POST and request.POST.get("seen", holdings.seen) != holdings.seen
        if request.method != "POST" or has_changed:
            context = {
                "present": present,
                "holdings": holdings,
                "has_changed": has_changed,
                "address": absolute_url(request, reverse("hangar-open", args=[present.key])),
            }
            return render(request, "builder/hangar/switch.html", context)
        if "bring" in request.POST and not (present.user_id or present.is_home):
            opened.absorb(present)
    use_hangar(request, opened)
    return redirect("hangar" if opened.has_work() else "home")
