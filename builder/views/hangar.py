"""The list of a player's work, its bin, and its private link."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from builder.forms.hangar import ShelfForm
from builder.models import Hangar
from builder.models.designs import designs_of
from builder.rules.table import GAMES
from builder.views._browser import digest
from builder.views._holdings import Holdings
from builder.views._pasted_link import PastedLinkForm
from builder.views._selection.deleting import last_deleted_together
from builder.views._selection.selected import MOST_SELECTED
from builder.views._shelf import TILES_A_PAGE, Shelf
from builder.views._storage import Storage
from builder.views.access import _hangars_aside, _set_cookie, current_hangar, use_hangar
from builder.views.links import absolute_url

PAGE_SIZE = TILES_A_PAGE
_VIEW_COOKIE = "hangar_view"


def _bin_of(hangar: Hangar | None) -> dict[str, int]:
    """The revision of each thing in it, by id."""
    if hangar is None:
        return {}
    return dict(hangar.items.exclude(deleted=None).order_by("pk").values_list("id", "revision"))


@require_safe
@never_cache
def shelf(request: HttpRequest) -> HttpResponse:
    hangar, in_bin = current_hangar(request), "bin" in request.GET
    if hangar:
        use_hangar(request, hangar)
    usual_view = "table" if request.COOKIES.get(_VIEW_COOKIE) == "table" else "tiles"
    form = ShelfForm({"view": usual_view} | request.GET.dict(), hangar_id=hangar.pk if hangar else None)
    found = Shelf(form, request.GET.get("page"), in_bin=in_bin)
    binned = _bin_of(hangar)
    context = {
        "hangar": hangar,
        "aside": [Holdings(each) for each in _hangars_aside(request)],
        "form": form,
        "paste_form": PastedLinkForm(),
        "storage": hangar and Storage(hangar),
        "shelf": found,
        "page": found.page,
        "items": found.items,
        "most_selected": MOST_SELECTED,
        "in_bin": in_bin,
        "together": hangar and in_bin and last_deleted_together(hangar),
        "bin_size": len(binned),
        "bin_seen": digest(binned),
        "starts": [(game, [model.KIND for model in designs_of(game)]) for game in GAMES.values()],
    }
    response = render(request, "builder/hangar/shelf.html", context)
    if (view := form.wanted.get("view", usual_view)) != usual_view:
        _set_cookie(response, _VIEW_COOKIE, view)
    return response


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
