from collections.abc import Callable
from dataclasses import dataclass
from math import ceil, isclose
from typing import Any

from django.http import HttpRequest

from builder.forms.odds.mechstorm import VolleyForm
from builder.rules.figures import percent
from builder.rules.mechstorm.cards import Card
from builder.rules.mechstorm.odds import Pairing, gamble, grid, usable_activations
from builder.rules.mechstorm.profiles import PROFILES
from builder.views.odds.spread import spread_of

SHADES = 4
GAMBLES = {"Face card": Card("KH"), "Ace": Card("AS")}
VERDICTS = {"pays": "pays", "even": "breaks even", "loses": "loses"}


@dataclass(frozen=True)
class Cell:
    pairing: Pairing
    value: float
    shade: int
    is_best: bool
    """No shooter does better against this target."""


def form_for(request: HttpRequest) -> VolleyForm:
    return VolleyForm(request.GET)


def _cells(pairings: list[list[Pairing]], value_of: Callable[[Pairing], float]) -> list[list[Cell]]:
    best = [max(map(value_of, column)) for column in zip(*pairings, strict=True)]

    def cell(pairing: Pairing, column_best: float) -> Cell:
        value = value_of(pairing)
        return Cell(pairing, value, ceil(SHADES * value / max(best)), isclose(value, column_best))

    return [list(map(cell, row, best)) for row in pairings]


def results(form: VolleyForm) -> dict[str, Any]:
    cleaned, rulings = form.cleaned_data, form.rulings
    pairings = grid(cleaned["cover"], rulings)
    asked = (cleaned["shooter"], cleaned["target"])
    chosen = next(p for row in pairings for p in row if (p.shooter.type, p.target.type) == asked)
    spread = spread_of(chosen.odds.distribution, cleaned["at_least"])
    usable = usable_activations(cleaned["ready"], rulings)
    gambles = {name: gamble(card, usable) for name, card in GAMBLES.items()}
    return {
        "chosen": chosen,
        "spread": spread,
        "headline": {
            "Mean damage": f"{chosen.odds.mean:.2f}",
            f"At least {spread.wanted}": spread.chance_wanted,
            "Kills a figure": percent(chosen.odds.lose_a_figure),
            "Destroys": percent(chosen.odds.destroy),
        },
        "targets": PROFILES.values(),
        "damage_grid": _cells(pairings, lambda pairing: pairing.odds.mean),
        "value_grid": _cells(pairings, lambda pairing: pairing.mean_a_point),
        "usable": usable,
        "gambles": [
            (name, each, percent(each.more), percent(each.fewer), VERDICTS[each.verdict])
            for name, each in gambles.items()
        ],
    }
