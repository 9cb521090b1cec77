"""Fill it for me: a GET shows the best additions, and a POST makes or unmakes them.

The designer makes them through its own `loadout` operation, in order with what is typed there.
"""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from builder.exchange.mech_code import write_code
from builder.exchange.reading import Unreadable
from builder.forms.odds.full_mech import FillForm
from builder.models import Item, MechDesign, Stale
from builder.models._in_army import InArmy
from builder.rules.full_mech.loadout import Suggestion, suggest
from builder.views._army_query import in_army
from builder.views.odds.turns import taking_turns
from builder.views.throttle import throttled


def _budget(within: InArmy | None) -> int | None:
    """An army's points say nothing of a design that is priced under another set."""
    if within and within.army.content.house_rules == within.design.content.house_rules:
        return within.budget
    return None


def _suggestion(form: FillForm, item: Item, within: InArmy | None) -> Suggestion | None:
    if not form.is_valid():
        return None
    wanted = form.request_for(item.to_record())
    if within:
        cap = _budget(within) if wanted.points_limit is None else wanted.points_limit
        wanted = wanted.but(rulings=within.rulings, points_limit=cap)
    return suggest(wanted)


def _change(
    request: HttpRequest, form: FillForm, item: Item, within: InArmy | None
) -> tuple[str, Suggestion | None]:
    """The revision that the player saw is what makes the loadout applied the one that was shown."""
    claimed = request.POST.get("revision", "")
    revision = int(claimed) if claimed.isdecimal() and len(claimed) < 10 else 0
    try:
        if revision != item.revision:
            raise Stale
        if request.POST.get("op") == "undo":
            item.undo(revision)
            return "undone", _suggestion(form, item, within)
        suggestion = _suggestion(form, item, within)
        if not suggestion or suggestion.reason:
            return "", suggestion
        item.commit(suggestion.after.mech, revision, "Filled with the best loadout")
        return "applied", suggestion
    except Stale:
        return "stale", _suggestion(form, item, within)


@require_http_methods(["GET", "HEAD", "POST"])
@throttled("optimiser")
@taking_turns
def fill(request: HttpRequest, item: Item) -> HttpResponse:
    if not isinstance(item, MechDesign):
        raise Http404
    posted = request.method == "POST"
    form, within = FillForm(request.POST if posted else request.GET), in_army(request, item)
    context: dict[str, Any] = {"item": item, "fill_form": form}
    try:
        outcome, suggestion = (
            _change(request, form, item, within) if posted else ("", _suggestion(form, item, within))
        )
    except Unreadable as refusal:
        outcome, suggestion, context["too_large"] = "", None, str(refusal)
    context |= {"outcome": outcome, "suggestion": suggestion}
    if suggestion:
        builds = {"before": suggestion.before, "after": suggestion.after}
        context["codes"] = {key: write_code(built.mech.but(name="-")) for key, built in builds.items()}
    response = render(request, "builder/odds/designer/suggestion.html", {**context, "only_live_parts": True})
    if outcome in ("applied", "undone"):
        response["HX-Trigger"] = "reload-editor"
    return response
