"""What a page that only shows a design or an army needs: a share link's, or a stock one's."""

from typing import Any

from builder.views._unit_details import Allowance
from builder.views.links import absolute_url
from builder.views.subject import Subject


def reading_context(subject: Subject) -> dict[str, Any]:
    context = {
        "subject": subject,
        "game": subject.game,
        "record": subject.record,
        "origin": absolute_url(subject.request, ""),
        "view_template": f"builder/{subject.game.slug}/{subject.kind}_view.html",
    }
    if subject.is_army:
        report = subject.record.check()
        lines = list(zip(subject.record.units, report.units, strict=True))
        numbered = [(number, *line) for number, line in enumerate(lines, 1)]
        asked_for = [line for line in numbered if str(line[0]) == subject.request.GET.get("unit")]
        context.update(
            report=report, lines=lines, numbered_lines=asked_for or numbered, allowance=Allowance()
        )
    return context
