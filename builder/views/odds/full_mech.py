from collections import Counter
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest
from django.urls import reverse

from builder.drawing.charts import LineChart, Series, share
from builder.forms.odds._sets import KEY
from builder.forms.odds.full_mech import AttackForm
from builder.forms.odds.mechs import Pick
from builder.rules.figures import percent
from builder.rules.full_mech import combat
from builder.rules.full_mech.construction import build
from builder.rules.full_mech.firepower import _range_steps, mean_damage
from builder.rules.full_mech.odds import Odds, Question, odds_of
from builder.rules.full_mech.weapons import Weapon
from builder.views.odds._many_attacks import too_large
from builder.views.odds.mechs import picker_for
from builder.views.odds.ranges import range_labels
from builder.views.odds.spread import spread_of


def form_for(request: HttpRequest) -> AttackForm:
    return AttackForm(request.GET, picker_for(request))


def compare_url(*picks: Pick, rules: str = "") -> str:
    """`rules` names a set as an address does."""
    settings = [*(("mech", pick.ref) for pick in picks), *([(KEY, rules)] if rules else [])]
    return f"{reverse('compare')}?{urlencode(settings)}"


def _at_each_range(question: Question) -> dict[str, Question]:
    """The same attack from each stretch of measured distance that a weapon could reach."""
    extra = max(0, question.modifiers) * question.rulings.band_step * question.rulings.height_extends_reach
    farthest = _range_steps(question.attacker.weapons)[-1] + extra
    steps = range(combat.HIT_STEP_INCHES, farthest + 1, combat.HIT_STEP_INCHES)
    questions = (question.model_copy(update={"distance": step}) for step in steps)
    return dict(zip(range_labels(steps), questions, strict=True))


def odds_by_range(question: Question, *, with_distribution: bool = True) -> list[tuple[str, Odds]]:
    asked = _at_each_range(question).items()
    return [(label, odds_of(each, with_distribution=with_distribution)) for label, each in asked]


def _by_range(question: Question) -> dict[str, Any]:
    if refusal := too_large(_at_each_range(question).values()):
        return {"too_large": refusal}
    labels, ladder = zip(*odds_by_range(question, with_distribution=False), strict=True)
    curves = [
        Series("Reaches the body", [step.reach_body for step in ladder]),
        Series("Destroys", [step.destroy for step in ladder]),
    ]
    title = "The same attack from other distances"
    return {
        "by_range": LineChart(title, labels, curves, "Range, inches", "Chance", percent, share, steps=True)
    }


def _what_it_rolls(weapon: Weapon, question: Question, effective: float) -> tuple[str, float]:
    if weapon.missing:
        return "Nothing", 0
    if question.arc not in weapon.arcs:
        return "Not in this arc", 0
    if not combat.in_reach(weapon, question.distance, effective, question.rulings):
        return "Out of reach", 0
    if weapon.fires_as_laser:
        dice = combat.laser_dice(weapon, effective)
        roll = f"{dice} {'die' if dice == 1 else 'dice'}"
    else:
        needed = combat.number_to_hit(effective)
        roll = "Always hits" if needed == combat.AUTOMATIC else f"Hits on {needed}+"
    return roll, float(mean_damage(weapon, effective))


def _weapon_rows(question: Question, effective: float) -> Iterator[tuple[int, str, str, float]]:
    alike = Counter((w.name, *_what_it_rolls(w, question, effective)) for w in question.attacker.weapons)
    return ((count, name, roll, count * mean) for (name, roll, mean), count in alike.items())


def results(form: AttackForm) -> dict[str, Any]:
    question = form.question
    odds = odds_of(question)
    spread = spread_of(odds.distribution, form.cleaned_data["at_least"])
    effective = combat.effective_distance(question.distance, question.modifiers, question.rulings)
    picks = form.cleaned_data["attacker"], form.cleaned_data["target"]
    return {
        "question": question,
        "target": build(question.target, question.rulings),
        "illegal": [m.name for m in (question.attacker, question.target) if build(m).spare_mass < 0],
        "effective": effective,
        "spread": spread,
        "headline": {
            "Mean damage": f"{odds.mean:.2f}",
            f"At least {spread.wanted}": spread.chance_wanted,
            "Reaches body": percent(odds.reach_body),
            "Mean to body": f"{odds.mean_body_damage:.2f}",
            "Destroys": percent(odds.destroy),
        },
        "weapons": list(_weapon_rows(question, effective)),
        "harmless": bool(form.under.house_rules),
        "compare_url": compare_url(*picks, rules=form.set_ref),
        **_by_range(question),
    }
