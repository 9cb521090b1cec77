from typing import Any

from django.http import HttpRequest

from builder.drawing.charts import LineChart, Series, share
from builder.forms.odds.epishell import RollForm
from builder.rules.epishell.dice import DICE, SIDES, Modifier
from builder.rules.epishell.odds import odds_of
from builder.rules.figures import percent
from builder.views.odds.spread import spread_of

TOTALS = range(DICE, DICE * SIDES + 1)


def form_for(request: HttpRequest) -> RollForm:
    return RollForm(request.GET)


def results(form: RollForm) -> dict[str, Any]:
    plus, minus, wanted = (form.cleaned_data[key] for key in ("plus", "minus", "at_least"))
    modifier, rulings = Modifier(plus, minus), form.rulings
    odds = odds_of(modifier, rulings)
    spread = spread_of(odds.distribution, wanted, "Total")
    curves = [
        Series(str(each), [odds_of(each, rulings).at_least(total) for total in TOTALS])
        for each in dict.fromkeys((modifier, Modifier()))
    ]
    shifts = ((1, 0), (0, -1), (0, 0), (-1, 0), (0, 1))
    nearby = dict.fromkeys(Modifier.total(plus + x, minus + y) for x, y in shifts)
    return {
        "modifier": modifier,
        "spread": spread,
        "headline": {
            "Mean total": f"{odds.mean:.2f}",
            f"At least {wanted}": spread.chance_wanted,
            "Each die": f"{modifier.low}–{modifier.high}",
        },
        "by_defense": LineChart(
            "The chance to hit each defense",
            list(map(str, TOTALS)),
            curves,
            "Defense",
            "Chance",
            percent,
            share,
        ),
        "nearby": [
            (each, odds_of(each, rulings).mean, percent(odds_of(each, rulings).at_least(wanted)))
            for each in nearby
        ],
    }
