"""Draws an army's live sheets. The page's script makes the boxes from each line's plan."""

from dataclasses import asdict, dataclass
from itertools import chain
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from builder._pacing import paced
from builder.printing._live._table import FACES
from builder.printing._table import SHEETS
from builder.printing.order import Order
from builder.rules._causes import Unreadable
from builder.rules._live_marks import MOST_TURNS, plans_of
from builder.rules._live_plans import Plan
from builder.rules._table import RULES
from builder.rules.army import Army, UnitReport
from builder.rules.table import GAMES
from builder.views._private import private
from builder.views.problems import problem

_FONTS = ("fira-sans-400", "fira-sans-600", "tektur-600")
# The first module imports the others. A device keeps only those that the page names.
_PLAYER = ("play", "boxes", "session", "game", "device", "sync", "offline-copy")
_SHARED = ("army", "sheet", "unit", "panels", "dice", "polling", "status")


@dataclass(frozen=True)
class _Line:
    report: UnitReport
    plan: Plan
    facts: str
    html: str


def _line(army: Army[Any], number: int, report: UnitReport, plan: Plan) -> _Line:
    game, unit = GAMES[army.game], army.units[number]
    face = FACES[game](unit, army)
    context = {"game": game, "number": number, "unit": unit, "report": report, "drawing": face.drawing}
    return _Line(
        report, plan, face.facts, render_to_string("builder/live/line.html", context | dict(face.context))
    )


def _without_blanks(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    return {key: value for key, value in pairs if value is not False and value != ()}


def live_page(request: HttpRequest, army: Army[Any], state: dict[str, Any], **context: Any) -> HttpResponse:
    """`state` is what the script needs to know of the game."""
    game, report = GAMES[army.game], army.check()
    try:
        plans = plans_of(army)
    except Unreadable as cause:
        title = f"This {game.words.army} is too large for live sheets"
        return problem(request, 409, title, f"Between them, {cause}. Split it, or print it.")
    lines = [_line(army, at, report.units[at], plan) for at, plan in paced(enumerate(plans))]
    line_numbers = [number for number, unit in enumerate(army.units) for _ in range(unit.count)]
    rules = RULES[game].live
    columns: Any = SHEETS[game].reference(Order(army)).context["columns"]
    context |= {
        "army": army,
        "game": game,
        "under": f" under “{army.house_rules.name}”" if army.house_rules else "",
        "report": report,
        "rules": rules,
        "dice": dict.fromkeys((*rules.dice, *sorted(rules.further_dice(army)))),
        "lines": lines,
        "copies": [(copy, at, lines[at]) for copy, at in zip(army.copies(), line_numbers, strict=True)],
        "sections": chain(*columns),
        "fonts": [f"fonts/{name}-latin.woff2" for name in _FONTS],
        "modules": [
            f"builder/live/{name}.js" for name in (*(_PLAYER if "game" in state else ["follow"]), *_SHARED)
        ],
        "pad": range(1, 21),
        "state": state
        | {
            "plans": [asdict(plan, dict_factory=_without_blanks) for plan in paced(plans)],
            "mostTurns": MOST_TURNS,
        },
    }
    return private(render(request, "builder/live/page.html", context))
