"""The print page of an army or a design."""

from collections.abc import Mapping
from typing import Any

from django.http import Http404, HttpRequest, HttpResponseBase

from builder.forms.printing import Choice
from builder.printing.army import army_document
from builder.printing.document import Document, Paper
from builder.printing.order import Damage, Order, sheets_of
from builder.rules.army import Army
from builder.rules.table import GAMES
from builder.views.links import reach
from builder.views.printing.flow import Printout, serve_printout
from builder.views.subject import Subject

SUMMARY = Choice("summary", "Summary page", {"yes": "Include", "no": "Leave out"})
REFERENCE = Choice("reference", "Rules reference", SUMMARY.options, default="no")


def army_printout(
    army: Army[Any], *, subject: Subject | None = None, damage: tuple[Damage, ...] = (), back_url: str = ""
) -> Printout:
    """An army's sheets: fresh, or with each copy's damage in a match."""
    layouts = sheets_of(GAMES[army.game]).LAYOUTS
    choices = [Choice("layout", "Layout", layouts)] if len(layouts) > 1 else []
    if subject is None or subject.is_army:
        choices.append(SUMMARY)
    share_url = (subject and subject.is_army and subject.share_url) or ""

    def make(paper: Paper, chosen: Mapping[str, str]) -> Document:
        return army_document(
            Order(army, paper, chosen.get("layout", ""), damage),
            summary=chosen.get("summary") == "yes",
            reference=chosen["reference"] == "yes",
            share_url=share_url,
        )

    warnings = [] if army.check().legal else ["This is not legal as it stands, and it prints marked so."]
    if share_url and reach(share_url) != "anywhere":
        warnings.append(f"The summary's QR code works only on this {reach(share_url)}.")
    return Printout(army.name, make, (*choices, REFERENCE), subject, back_url, " ".join(warnings))


def sheets(request: HttpRequest, subject: Subject) -> HttpResponseBase:
    if not subject.model.PRINTS:
        raise Http404
    if subject.army is not None:
        return serve_printout(request, army_printout(subject.army, subject=subject))
    return serve_printout(request, subject.game.part("builder.views.{}.printing").design_printout(subject))
