from contextlib import suppress
from datetime import UTC, datetime

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlencode
from django.views.decorators.http import require_http_methods, require_POST

from builder.models import Hangar, Item, Share
from builder.rules._phrases import counted
from builder.views._selection.selected import Selection, back_url, with_selection
from builder.views.access import current_hangar
from builder.views.throttle import throttled

# A message travels in a cookie.
_LONGEST_WAY_BACK = 600


def _undo_url(at: datetime, back: str = "") -> str:
    return f"{reverse('selection-undelete')}?{urlencode({'at': at.isoformat(), 'next': back})}"


def last_deleted_together(hangar: Hangar) -> dict[str, object] | None:
    """The latest selection in the bin, which can still be put back once its message has gone."""
    instants = hangar.items.exclude(deleted=None).values_list("deleted").annotate(count=Count("*"))
    for at, count in instants.filter(count__gt=1).order_by("-deleted")[:1]:
        return at and {"count": count, "undo_url": _undo_url(at)}
    return None


@require_http_methods(["GET", "HEAD", "POST"])
@with_selection
def delete(request: HttpRequest, selection: Selection) -> HttpResponse:
    if request.method != "POST":
        armies = selection.hangar.items.filter(deleted=None).exclude(pk__in=selection.ids).values("pk")
        chosen = Item.objects.filter(pk__in=selection.ids)
        in_use = chosen.filter(uses__army__in=armies).exists() or chosen.filter(squads__in=armies).exists()
        is_shared = Share.objects.filter(item__in=selection.ids).exists()
        return selection.page(request, "delete", in_use=in_use, is_shared=is_shared)
    # They go into the bin at one instant, which is all that Undo needs to know them by.
    now = timezone.now()
    selection.hangar.items.filter(pk__in=selection.ids, deleted=None).update(deleted=now)
    back = selection.back_url if len(selection.back_url) <= _LONGEST_WAY_BACK else ""
    verb = "are" if len(selection.items) > 1 else "is"
    messages.info(request, f"{selection.title} {verb} in the bin.", extra_tags=_undo_url(now, back))
    return redirect(selection.back_url)


@require_POST
@throttled("restore")
def undelete(request: HttpRequest) -> HttpResponse:
    hangar, count = current_hangar(request), 0
    with suppress(ValueError, OverflowError):
        at = datetime.fromisoformat(request.GET.get("at", "")).astimezone(UTC)
        count = hangar.items.filter(deleted=at).update(deleted=None) if hangar else 0
    if count:
        messages.success(request, f"{counted(count, 'thing')} came back from the bin.")
    else:
        messages.warning(request, "They are no longer in the bin: they were put back, or deleted for good.")
    return redirect(back_url(request))
