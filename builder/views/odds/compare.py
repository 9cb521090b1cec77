"""Two to four mechs side by side."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from builder.drawing.full_mech.schematic import schematic
from builder.forms.odds.full_mech import STYLE_TITLES, CompareForm
from builder.forms.odds.mechs import Pick
from builder.rules.figures import percent
from builder.rules.full_mech.construction import Build, build
from builder.rules.full_mech.firepower import _range_steps, bearing, by_range, over_a_fight
from builder.rules.full_mech.loadout import STYLES
from builder.rules.full_mech.odds import Question, odds_of
from builder.rules.full_mech.weapons import Arc
from builder.views.odds._many_attacks import too_large
from builder.views.odds.mechs import picker_for
from builder.views.odds.pages import settings_page
from builder.views.odds.ranges import damage_by_range
from builder.views.odds.turns import taking_turns
from builder.views.throttle import throttled

Row = tuple[str, list[tuple[str, bool]]]
"""A heading, and for each mech its figure and whether that is the best."""


def _told_apart(picks: Sequence[Pick]) -> list[Pick]:
    names = Counter(pick.mech.name for pick in picks)
    return [replace(pick, number=n) if names[pick.mech.name] > 1 else pick for n, pick in enumerate(picks, 1)]


def _row(heading: str, values: Sequence[float], pattern: str = "{}", *, ranked: bool = True) -> Row:
    differ = ranked and len(set(values)) > 1
    shown = ("free" if value == inf else pattern.format(value) for value in values)
    return heading, [
        (text, differ and value == max(values)) for text, value in zip(shown, values, strict=True)
    ]


def _frame_rows(builds: Sequence[Build]) -> Iterator[Row]:
    yield _row("Points", [built.points for built in builds], ranked=False)
    yield _row("Mass", [built.mech.mass for built in builds], "{} t", ranked=False)
    yield _row("Walk", [built.walk for built in builds], "{}″")
    yield _row("Armor", [built.mech.armor for built in builds])
    yield _row("Layers", [sum(map(bool, built.armor_layers)) for built in builds])
    yield _row("Body", [built.mech.body for built in builds])
    yield _row("FCS", [built.mech.fcs for built in builds])


def _fight_rows(builds: Sequence[Build], arc: Arc) -> Iterator[Row]:
    for style, distances in STYLES.items():
        dealt = [sum(over_a_fight(w, distances) for w in bearing(each.mech.weapons, arc)) for each in builds]
        yield _row(STYLE_TITLES[style], [float(damage) for damage in dealt], "{:.1f}")
        costs = (built.points for built in builds)
        worth = [
            float(100 * damage / cost) if cost else inf for damage, cost in zip(dealt, costs, strict=True)
        ]
        yield _row("for 100 points", worth, "{:.1f}")


def _attack(target: Pick, question: Question) -> tuple[Pick, float, str, str]:
    odds = odds_of(question, with_distribution=False)
    return target, odds.mean_body_damage, percent(odds.reach_body), percent(odds.destroy)


def _exchanges(picks: Sequence[Pick], **settings: Any) -> dict[str, Any]:
    asked = [
        [(it, Question(attacker=pick.mech, target=it.mech, **settings)) for it in picks if it is not pick]
        for pick in picks
    ]
    if refusal := too_large(question for attacks in asked for _, question in attacks):
        return {"too_large": refusal}
    answered = ([_attack(*each) for each in attacks] for attacks in asked)
    return {"exchanges": list(zip(picks, answered, strict=True))}


def _results(form: CompareForm) -> dict[str, Any]:
    picks, rulings = _told_apart(form.picks), form.rulings
    arc, distance = form.cleaned_data["arc"], form.cleaned_data["distance"]
    builds = [build(pick.mech, rulings) for pick in picks]
    steps = _range_steps(weapon for pick in picks for weapon in pick.mech.weapons)
    curves = {pick.label: by_range(pick.mech.weapons, arc, steps) for pick in picks}
    return {
        "mechs": picks,
        "rulings": rulings,
        "distance": distance,
        "cards": [(pick, built, schematic(pick.mech)) for pick, built in zip(picks, builds, strict=True)],
        "frame_rows": list(_frame_rows(builds)),
        "fight_rows": list(_fight_rows(builds, arc)),
        "chart": damage_by_range(f"One attack into the {arc} arc", steps, curves),
        **_exchanges(picks, distance=distance, arc=arc, rulings=rulings),
    }


@require_safe
@throttled("odds")
@taking_turns
@cache_control(private=True, no_store=True)
def compare(request: HttpRequest) -> HttpResponse:
    form = CompareForm(request.GET, picker_for(request))
    return settings_page(request, form, _results, "compare", title="Compare mechs")
