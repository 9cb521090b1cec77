"""Browsing and arranging Full Mech tables. A table is wholly in its address, so nothing is stored."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from builder.rules.full_mech.army import GAME
from games.boards.full_mech._chosen_table import ChosenTable, new_seed
from games.boards.full_mech._setup_form import TableForm
from games.boards.full_mech._table_picture import Picture
from games.referees.full_mech._named_tables import NAMED_TABLES
from games.tabletop._arranging import CannotArrange

_GENERATED_SHOWN = 6
_ONWARD = {
    "print": ("tables-plan", {}),
    "match": ("match-new", {"game": GAME.key}),
    "computer": ("match-new", {"game": GAME.key, "against": "computer"}),
}


def _gallery(request: HttpRequest, refusal: str = "") -> HttpResponse:
    typed = request.GET.get("from", "")
    first = int(typed) if typed.isdecimal() and len(typed) < 6 else 1
    generated = (ChosenTable(seed=first + step) for step in range(_GENERATED_SHOWN))
    context = {
        "game": GAME,
        "named": [(each, Picture(each.base)) for each in map(ChosenTable, NAMED_TABLES)],
        "generated": [(each, Picture(each.base)) for each in generated],
        "next_seed": new_seed(),
        "refusal": refusal,
    }
    return render(request, "games/tables/gallery.html", context, status=400 if refusal else 200)


def _sent(request: HttpRequest) -> TableForm:
    return TableForm(request.GET, prefix="setup", hangar=None, alone=True)


def _onward(form: TableForm, to: str) -> HttpResponse:
    route, query = _ONWARD.get(to, ("tables", {}))
    limit = {"turn_limit": form.cleaned_data["turn_limit"]} if form.cleaned_data["turn_limit"] else {}
    return redirect(reverse(route, query={**query, "table": form.chosen.code, **limit}))


@require_safe
def tables(request: HttpRequest) -> HttpResponse:
    if "setup-table" in request.GET:
        form = _sent(request)
        if form.is_valid():
            return _onward(form, request.GET.get("to", ""))
    elif "table" in request.GET:
        try:
            ChosenTable.read(request.GET["table"])
        except CannotArrange as error:
            return _gallery(request, str(error))
        form = TableForm(prefix="setup", hangar=None, initial={"turn_limit": "", **request.GET.dict()})
    else:
        return _gallery(request)
    return render(request, "games/tables/table.html", {"setup_form": form})


@require_safe
def drawn(request: HttpRequest) -> HttpResponse:
    """The arranger alone, for its script."""
    return render(request, "games/tables/arranger.html", {"setup_form": _sent(request)})
