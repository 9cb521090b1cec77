"""The panels beside a mech or an army. They load by themselves, so that a save never waits for them."""

from collections import Counter
from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from builder.forms.odds._sets import KEY, SetPick
from builder.forms.odds.full_mech import FillForm, TargetForm
from builder.forms.odds.mechs import Pick
from builder.models import MechDesign
from builder.rules._table import RULES
from builder.rules.figures import percent
from builder.rules.full_mech.firepower import _range_steps, by_arc
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.odds import Question
from builder.rules.full_mech.rulings import DEFAULT_RULINGS, FullMechRulings
from builder.views._army_query import army_query, in_army
from builder.views.odds._many_attacks import too_large
from builder.views.odds.fill import _budget
from builder.views.odds.full_mech import _at_each_range, compare_url, odds_by_range
from builder.views.odds.mechs import picker_for
from builder.views.odds.ranges import damage_by_range
from builder.views.odds.turns import taking_turns
from builder.views.subject import Subject
from builder.views.throttle import throttled


def _ammunition(mech: Mech) -> list[tuple[int, str, int | None]]:
    working = (weapon for weapon in mech.weapons if not weapon.missing)
    alike = Counter(
        (w.label if w.shots or w.nickname or not w.line.is_standard else "Laser", w.shots) for w in working
    )
    rows = [(count, name, turns) for (name, turns), count in alike.items()]
    return sorted(rows, key=lambda row: (row[2] is None, row[2]))


def _set_of(subject: Subject) -> SetPick:
    if not subject.house_rules:
        return SetPick()
    return SetPick(subject.house_rules, subject.item.content.house_rules if subject.item else "")


def _against(own: Mech, target: Mech, rulings: FullMechRulings) -> dict[str, Any]:
    question = Question(rulings=rulings, attacker=own, target=target, distance=0)
    if refusal := too_large(_at_each_range(question).values()):
        return {"too_large": refusal}
    return {
        "against": [
            (label, odds.mean_body_damage, percent(odds.reach_body), percent(odds.destroy))
            for label, odds in odds_by_range(question, with_distribution=False)
        ]
    }


def _links(subject: Subject, target: Pick, rulings: FullMechRulings) -> dict[str, str]:
    """None if the set is too long for an address, and not the visitor's own."""
    under, departures = _set_of(subject), rulings.model_dump(exclude_defaults=True)
    if not under.ref:
        return {}
    if under.house_rules or target.mech.house_rules:
        departures[KEY] = under.ref
    own = Pick.of(subject.record, subject.item.id if subject.item else "")
    target = target._under(under.house_rules)
    settings = urlencode({"attacker": own.ref, "target": target.ref, **departures})
    return {
        "odds_url": f"{reverse('odds', args=[MechDesign.GAME])}?{settings}",
        "compare_url": "&".join(filter(None, (compare_url(own, target), urlencode(departures)))),
    }


@require_safe
@throttled("odds")
@taking_turns
def firepower(request: HttpRequest, subject: Subject) -> HttpResponse:
    """With a target in the query, the player already has the inputs, and gets only the figures."""
    if subject.model is not MechDesign:
        raise Http404
    mech, form = subject.record, TargetForm(request.GET, picker_for(request))
    within, steps = in_army(request, subject.item), _range_steps(mech.weapons)
    context = {
        "subject": subject,
        "in_army": within,
        "budget": _budget(within),
        "army_query": army_query(within.army.id if within else ""),
        "form": form,
        "fill_form": FillForm(),
        "only_live_parts": "target" in request.GET,
        "chart": damage_by_range("One attack, by arc", steps, by_arc(mech.weapons, steps)),
        "ammunition": _ammunition(mech),
    }
    if form.is_valid():
        target, rulings = form.cleaned_data["target"], within.rulings if within else DEFAULT_RULINGS
        context |= _against(mech, target.mech, rulings) | _links(subject, target, rulings)
    return render(request, "builder/odds/designer/panels.html", context)


@require_safe
@throttled("odds")
@taking_turns
def strength(request: HttpRequest, subject: Subject) -> HttpResponse:
    if not subject.is_army:
        raise Http404
    context: dict[str, Any] = {"game": subject.game}
    if subject.record.units:
        found = RULES[subject.game].strength_of(subject.record)
        chart = damage_by_range("Firepower by range", found.ranges, found.firepower, found.range_unit)
        under, page = _set_of(subject), reverse("odds", args=[subject.game.key])
        odds_url = "?".join(filter(None, (page, urlencode(under.query)))) if under.ref else ""
        context |= {"strength": found, "chart": chart, "house_rules": under.house_rules, "odds_url": odds_url}
    return render(request, "builder/odds/strength.html", context)
