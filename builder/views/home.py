"""The pages that need no hangar: the front page, each game's samples, and its rules."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from builder.models import ArmyList, Item
from builder.models.designs import _house_rules_design_of, design_for, designs_of
from builder.models.stowing import stow
from builder.rules._samples import StockAddress
from builder.rules._table import RULES
from builder.rules.army import UnitReport
from builder.rules.game import Game
from builder.rules.table import GAMES
from builder.views._first_battle import unfinished_battle
from builder.views._stock import stock_page
from builder.views.access import current_hangar, hangar_for_writing
from builder.views.items import game_or_404
from builder.views.subject import Subject
from builder.views.throttle import throttled


@dataclass(frozen=True)
class Sample:
    kind: str
    record: Any
    report: UnitReport
    blurb: str
    url: str
    print_url: str = ""


@cache
def samples_of(game: Game) -> dict[str, list[Sample]]:
    designs, armies = RULES[game].sample_designs, RULES[game].sample_armies

    def sample(group: str, number: int, model: type[Item], record: Any) -> Sample:
        blurb = RULES[game].blurbs.get(record.name) or getattr(record, "notes", "")
        url = reverse("sample-copy", args=[game.key, group, number])
        print_url = reverse("stock-print", args=[game.key, group, number]) if model.PRINTS else ""
        return Sample(model.KIND, record, model.report_on(record), blurb, url, print_url)

    return {
        "designs": [sample("designs", n, design_for(each), each) for n, each in enumerate(designs)],
        "armies": [sample("armies", n, ArmyList, each) for n, each in enumerate(armies)],
    }


def _showing(request: HttpRequest, game: Game) -> dict[str, Any]:
    current_hangar(request)  # So that the page says if its key is dead, before a new hangar replaces it.
    kinds = [model.KIND for model in designs_of(game)]
    return {"game": game, "games": GAMES.values(), "samples": samples_of(game), "design_kinds": kinds}


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    context = _showing(request, next(iter(GAMES.values())))
    return render(request, "builder/home.html", context | {"unfinished_battle": unfinished_battle(request)})


@require_safe
def game_page(request: HttpRequest, key: str) -> HttpResponse:
    game = game_or_404(key)
    kinds = {
        "unit_kinds": [model.KIND for model in designs_of(game) if model.IS_UNIT],
        "other_kinds": [model.KIND for model in designs_of(game) if not model.IS_UNIT],
    }
    return render(request, "builder/game.html", _showing(request, game) | kinds)


@require_http_methods(["GET", "HEAD", "POST"])
@throttled("create", only_posts=True)
def copy_sample(request: HttpRequest, key: str, group: str, number: int) -> HttpResponse:
    """A sample's own page, and with a post its copy."""
    subject = Subject._in_stock(request, StockAddress(key, group, number))
    if request.method != "POST":
        return stock_page(request, subject)
    record = subject.record
    # Sample armies share their designs; a design copied by itself is for changing, so it is always new.
    return redirect(
        stow(hangar_for_writing(request), record, "Copied from the samples", reuse=group == "armies")
    )


@require_safe
def rules(request: HttpRequest, key: str) -> HttpResponse:
    game = game_or_404(key)
    context = {"game": game, "games": GAMES.values(), "sections": RULES[game].rulebook}
    if model := _house_rules_design_of(game):
        context["house_rules_kind"] = model.KIND
    return render(request, "builder/rules.html", context)
