from collections.abc import Callable
from dataclasses import dataclass, replace
from math import ceil, isclose, isinf
from typing import Any

from django.http import HttpRequest

from builder.forms.odds.mechstorm import VolleyForm
from builder.rules.figures import percent
from builder.rules.mechstorm.cards import Card
from builder.rules.mechstorm.odds import Pairing, gamble, grid, usable_activations, volley
from builder.rules.mechstorm.profiles import TYPES
from builder.views.access import current_hangar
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

    @property
    def is_free(self) -> bool:
        return isinf(self.value)

    @property
    def places(self) -> int:
        """Six columns must fit a phone."""
        return 2 if self.value < 20 else 1


def form_for(request: HttpRequest) -> VolleyForm:
    return VolleyForm(request.GET, hangar=current_hangar(request))


def _cells(pairings: list[list[Pairing]], value_of: Callable[[Pairing], float]) -> list[list[Cell]]:
    columns = (map(value_of, column) for column in zip(*pairings, strict=True))
    best = [max((value for value in column if not isinf(value)), default=0) for column in columns]

    def cell(pairing: Pairing, column_best: float) -> Cell:
        value = value_of(pairing)
        shade = SHADES if isinf(value) else ceil(SHADES * value / max(best))
        return Cell(pairing, value, shade, isclose(value, column_best))

    return [list(map(cell, row, best)) for row in pairings]


def results(form: VolleyForm) -> dict[str, Any]:
    cleaned, rulings = form.cleaned_data, form.rulings
    shooter, target = form.profiles[cleaned["shooter"]], form.profiles[cleaned["target"]]
    # A new type is shot at as a standard one, so its column would repeat that one's.
    pairings = [row[: len(TYPES)] for row in grid(cleaned["cover"], rulings, form.under.house_rules)]
    asked = next(p for row in pairings for p in row if (p.shooter, p.target.type) == (shooter, target.kind))
    chosen = replace(asked, target=target, odds=volley(shooter, target, cleaned["cover"]))
    spread = spread_of(chosen.odds.distribution, cleaned["at_least"])
    usable = usable_activations(cleaned["ready"], rulings)
    gambles = {name: gamble(card, usable) for name, card in GAMBLES.items()}
    return {
        "chosen": chosen,
        "asked": asked,
        "has_new_types": len(pairings) > len(TYPES),
        "spread": spread,
        "headline": {
            "Mean damage": f"{chosen.odds.mean:.2f}",
            f"At least {spread.wanted}": spread.chance_wanted,
            "Kills a figure": percent(chosen.odds.lose_a_figure),
            "Destroys": percent(chosen.odds.destroy),
        },
        "targets": [pairing.target for pairing in pairings[0]],
        "damage_grid": _cells(pairings, lambda pairing: pairing.odds.mean),
        "value_grid": _cells(pairings, lambda pairing: pairing.mean_a_point),
        "usable": usable,
        "gambles": [
            (name, each, percent(each.more), percent(each.fewer), VERDICTS[each.verdict])
            for name, each in gambles.items()
        ],
    }
