from typing import Any

from django.http import HttpRequest

from builder.drawing.charts import BarChart, Series
from builder.forms.odds.delayed_damage import AttackForm
from builder.rules.delayed_damage.card import Card
from builder.rules.delayed_damage.combat import Shot
from builder.rules.delayed_damage.odds import heat_steps
from builder.rules.figures import percent
from builder.views.odds.spread import spread_of

USUAL_HEAT_LIMIT: int = Card.model_fields["heat_limit"].default


def form_for(request: HttpRequest) -> AttackForm:
    return AttackForm(request.GET)


def results(form: AttackForm) -> dict[str, Any]:
    cleaned = form.cleaned_data
    shot = Shot(cleaned["attack"], cleaned["damage"], cleaned["defense"], cleaned["armor"])
    heat, wanted, most = cleaned["heat"], cleaned["at_least"], shot.through(shot.damage)
    steps = heat_steps(shot, max(heat, USUAL_HEAT_LIMIT))
    odds = steps[heat].odds
    spread = spread_of(odds.distribution, wanted)
    return {
        "shot": shot,
        "heat": heat,
        "spread": spread,
        "headline": {
            "Mean damage": f"{odds.mean:.2f}",
            f"At least {wanted}": spread.chance_wanted,
            "Any damage": percent(odds.at_least(1)),
            f"The full {most}": percent(odds.at_least(most)),
        },
        "heat_chart": BarChart(
            "The mean damage that each click adds",
            [str(step.odds.heat) for step in steps[1:]],
            [Series("Adds", [step.gain for step in steps[1:]])],
            "Click of heat",
            "Damage added",
        ),
        "heat_rows": [(step, percent(step.odds.at_least(wanted))) for step in steps],
    }
