from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from django.http import HttpRequest

from builder._pacing import paced
from builder.rules._phrases import in_runs
from builder.rules._price_levels import Offer, rate
from builder.rules.full_mech._house_rules import FullMechHouseRules
from builder.rules.full_mech._prices import (
    LENGTHS,
    MEASURES,
    Buy,
    Contest,
    NearMiss,
    Reign,
    Showing,
    buys_of,
    code_of,
    contest,
    fights_of,
    repriced,
    steps_of,
)
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.weapons import ARCS, Arc
from builder.views._htmx import is_htmx
from games.forms._prices import CHARTED, EVERY_FIGHT, LinesForm, fight_title
from games.views._prices.contract import PriceReport
from games.views._prices.duels import duels
from games.views._prices.figures import shown
from games.views._prices.forces import forces
from games.views._prices.line_charts import exhibits

MOST_NAMED = 3


def _arcs(form: LinesForm) -> tuple[Arc, ...]:
    return ARCS if form.cleaned_data["arcs"] == "all" else ("front",)


def _fights(house_rules: FullMechHouseRules, judged_by: str) -> dict[str, tuple[int, ...]]:
    fights = fights_of(house_rules._figures).items()
    return {fight_title(key): distances for key, distances in fights if judged_by in (key, EVERY_FIGHT)}


@lru_cache(maxsize=32)
def _showings(house_rules: FullMechHouseRules, arcs: tuple[Arc, ...], judged_by: str) -> list[Showing]:
    fights = list(_fights(house_rules, judged_by).values())
    return [buy.in_fights(fights) for buy in paced(buys_of(house_rules._figures, arcs))]


@lru_cache(maxsize=32)
def _contests(house_rules: FullMechHouseRules, arcs: tuple[Arc, ...]) -> list[Contest]:
    buys, steps = buys_of(house_rules._figures, arcs), steps_of(house_rules._figures)
    return [contest(buys, measure, steps) for measure in MEASURES]


def _offers(form: LinesForm, house_rules: FullMechHouseRules) -> list[Offer]:
    return [each.offer for each in _showings(house_rules, _arcs(form), form.cleaned_data["fight"])]


def _forces(
    form: LinesForm, house_rules: FullMechHouseRules, code: str, other: str
) -> Sequence[FullMechArmy]:
    showings = _showings(house_rules, _arcs(form), form.cleaned_data["fight"])
    by_code = {each.offer.code: each for each in showings}
    return forces(house_rules, by_code[code], by_code[other])


def _charted(form: LinesForm, offers: Sequence[Offer], buys: Sequence[Buy]) -> list[str]:
    """The author's choice. Or else the two best, the middle and the worst, which the form then shows."""
    if chosen := list(dict.fromkeys(filter(None, (form.cleaned_data[name] for name in CHARTED)))):
        return chosen
    curves = {code_of(buy.line): tuple(buy.damage("point", form.cleaned_data["distance"])) for buy in buys}
    ranked = [each.offer for each in rate(offers)]
    # Of lines that would hide one another, one is enough.
    apart: dict[object, str] = {}
    for offer in [each for each in ranked if each.price and each.worth] or ranked:
        apart.setdefault(curves[offer.code], offer.code)
    codes = list(apart.values())
    chosen = list(dict.fromkeys((*codes[:2], codes[len(codes) // 2], codes[-1])))
    for name, code in zip(CHARTED, chosen, strict=False):
        form.query[name] = code
    return chosen


def _in_words(reign: Reign) -> tuple[str, str]:
    """Who leads, and for which lengths of fight if not for all."""
    named, rest = [line.title for line in reign.lines[:MOST_NAMED]], len(reign.lines) - MOST_NAMED
    turns = f"{in_runs(reign.turns)} turn{'s' * (reign.turns[-1] > 1)}" if reign.turns != LENGTHS else ""
    return " = ".join(named) + f" and {rest} more" * (rest > 0) or "Nothing does damage", turns


def _never_best(by_point: Contest, by_ton: Contest) -> list[tuple[NearMiss, int, bool]]:
    """For a point. Each with its percentage, rounded down, and whether it leads somewhere for a ton."""
    outweighed = {miss.line for miss in by_ton.never_best}
    return [(miss, int(100 * miss.share), miss.line not in outweighed) for miss in by_point.never_best]


def _workings(showing: Showing) -> tuple[Any, ...]:
    offer = showing.offer
    return showing.weapon, [*map(shown, showing.damages), shown(offer.worth), shown(offer.a_point)]


def _results(form: LinesForm, house_rules: FullMechHouseRules, request: HttpRequest) -> dict[str, Any]:
    arcs, figures, cleaned = _arcs(form), house_rules._figures, form.cleaned_data
    steps = steps_of(figures)
    context = {"duels": duels(request, house_rules, arcs), "farthest": steps[-1], "only_part": "duels"}
    if is_htmx(request):
        return context
    buys, contests = buys_of(figures, arcs), _contests(house_rules, arcs)
    charted = _charted(form, _offers(form, house_rules), buys)
    return context | {
        "fights": _fights(house_rules, cleaned["fight"]),
        "workings": [_workings(each) for each in _showings(house_rules, arcs, cleaned["fight"])],
        "exhibits": list(exhibits(buys, steps, cleaned["distance"], charted)),
        "pickers": [form[name] for name in CHARTED],
        "best_buys": [
            (step, [list(map(_in_words, each.reigns[step])) for each in contests]) for step in steps
        ],
        "never_best": _never_best(*contests),
        "longest": LENGTHS[-1],
    }


REPORT = PriceReport(
    noun="line",
    unit="points a ton",
    form=lambda query, house_rules: LinesForm(query, house_rules._figures),
    offers=_offers,
    results=_results,
    repriced=repriced,
    forces=_forces,
    judged_by=("fight", "arcs"),
)
