"""The panels beside a mech or an army. They load by themselves, so that a save never waits for them."""

from collections import Counter
from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from builder.forms.odds.full_mech import FillForm, TargetForm
from builder.forms.odds.mechs import Pick
from builder.models import MechDesign
from builder.rules._table import RULES
from builder.rules.figures import percent
from builder.rules.full_mech.firepower import RANGE_STEPS, by_arc
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.odds import Question
from builder.rules.full_mech.rulings import DEFAULT_RULINGS, FullMechRulings
from builder.views._army_query import army_query, in_army
from builder.views.odds.full_mech import compare_url, odds_by_range
from builder.views.odds.mechs import picker_for
from builder.views.odds.ranges import damage_by_range
from builder.views.odds.turns import taking_turns
from builder.views.subject import Subject
from builder.views.throttle import throttled


def _ammunition(mech: Mech) -> list[tuple[int, str, int | None]]:
    alike = Counter((w.label if w.shots or w.nickname else "Laser", w.shots) for w in mech.weapons)
    rows = [(count, name, turns) for (name, turns), count in alike.items()]
    return sorted(rows, key=lambda row: (row[2] is None, row[2]))


def _against(own: Pick, target: Pick, rulings: FullMechRulings) -> dict[str, Any]:
    ladder = odds_by_range(Question(rulings=rulings, attacker=own.mech, target=target.mech, distance=0))
    departures = rulings.model_dump(exclude_defaults=True)
    settings = urlencode({"attacker": own.ref, "target": target.ref, **departures})
    return {
        "against": [
            (label, odds.mean_body_damage, percent(odds.reach_body), percent(odds.destroy))
            for label, odds in ladder
        ],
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
    within = in_army(request, subject.item)
    context = {
        "subject": subject,
        "in_army": within,
        "budget": within.budget if within else None,
        "army_query": army_query(within.army.id if within else ""),
        "form": form,
        "fill_form": FillForm(),
        "only_live_parts": "target" in request.GET,
        "chart": damage_by_range("One attack, by arc", RANGE_STEPS, by_arc(mech.weapons)),
        "ammunition": _ammunition(mech),
    }
    if form.is_valid():
        own = Pick.of(mech, subject.item.id if subject.item else "")
        rulings = within.rulings if within else DEFAULT_RULINGS
        context |= _against(own, form.cleaned_data["target"], rulings)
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
        context |= {"strength": found, "chart": chart}
    return render(request, "builder/odds/strength.html", context)
