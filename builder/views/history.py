from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from builder.models import ArmyList, Item, history
from builder.views.subject import Subject
from builder.views.throttle import throttled

PAGE_SIZE = 30


@require_safe
def versions(request: HttpRequest, item: Item) -> HttpResponse:
    page = Paginator(item.versions.order_by("-number"), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"subject": Subject.of(request, item), "page": page, "steps": history.steps(item, list(page))}
    return render(request, "builder/history/versions.html", context)


@require_POST
@throttled("restore")
def restore(request: HttpRequest, item: Item, number: int) -> HttpResponse:
    item.restore(number)
    less = item.head.note.removeprefix(f"Restored version {number}")
    messages.success(request, f"Version {number} is back{less}. The later ones are still in the history.")
    return redirect(item)


@require_safe
def moves(request: HttpRequest, item: Item) -> HttpResponse:
    if not isinstance(item, ArmyList):
        raise Http404
    return render(request, "builder/history/moves.html", {"item": item, "steps": history.moves(item)})
