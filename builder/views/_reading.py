"""What a page that only shows a design or an army needs: a share link's, or a stock one's."""

from typing import Any

from builder.rules.army import Army
from builder.views._unit_details import Allowance
from builder.views.links import absolute_url
from builder.views.subject import Subject


def _army_lines(army: Army[Any], only_unit: str | None) -> dict[str, Any]:
    report = army.check()
    lines = list(zip(army.units, report.units, strict=True))
    numbered = [(number, *line) for number, line in enumerate(lines, 1)]
    asked_for = [line for line in numbered if str(line[0]) == only_unit]
    return {
        "report": report,
        "lines": lines,
        "numbered_lines": asked_for or numbered,
        "allowance": Allowance(),
    }


def reading_context(subject: Subject) -> dict[str, Any]:
    context = {
        "subject": subject,
        "game": subject.game,
        "record": subject.record,
        "origin": absolute_url(subject.request, ""),
        "view_template": f"builder/{subject.game.slug}/{subject.kind}_view.html",
    }
    if subject.is_army:
        context.update(_army_lines(subject.record, subject.request.GET.get("unit")))
    return context
