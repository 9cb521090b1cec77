"""The print page of an army or a design."""

from collections.abc import Mapping
from typing import Any

from django.http import Http404, HttpRequest, HttpResponseBase

from builder.forms.printing import Choice
from builder.printing._table import SHEETS
from builder.printing.army import army_document
from builder.printing.document import Document, Paper
from builder.printing.order import Damage, Order
from builder.rules.army import Army
from builder.rules.table import GAMES
from builder.views._share_links import LINK_GONE, NO_LINK, link_options, links_of
from builder.views._table import PAGES
from builder.views.links import reach
from builder.views.printing.flow import Printout, serve_printout
from builder.views.subject import Subject

SUMMARY = Choice("summary", "Summary page", {"yes": "Include", "no": "Leave out"})
REFERENCE = Choice("reference", "Rules reference", SUMMARY.options, default="no")


def army_printout(
    army: Army[Any], *, subject: Subject | None = None, damage: tuple[Damage, ...] = (), back_url: str = ""
) -> Printout:
    """An army's sheets: fresh, or with each copy's damage in a match."""
    layouts = SHEETS[GAMES[army.game]].LAYOUTS
    choices = [Choice("layout", "Layout", layouts)] if len(layouts) > 1 else []
    if subject is None or subject.is_army:
        choices.append(SUMMARY)
    links = links_of(subject) if subject and subject.is_army else {}
    if subject and links:
        usual = next((token for token, link in links.items() if link.address == subject.share_url), NO_LINK)
        choices.append(Choice("link", "QR code on the summary", link_options(links), usual, LINK_GONE))

    def make(paper: Paper, chosen: Mapping[str, str]) -> Document:
        link = links.get(chosen.get("link", ""))
        return army_document(
            Order(link.shown.record if link else army, paper, chosen.get("layout", ""), damage),
            summary=chosen.get("summary") == "yes",
            reference=chosen["reference"] == "yes",
            share_url=link.address if link else "",
            share_note=link.promise if link else "",
        )

    warnings = [] if army.check().legal else ["This is not legal as it stands, and it prints marked so."]
    if links and (far := reach(next(iter(links.values())).address)) != "anywhere":
        warnings.append(f"The summary's QR code works only on this {far}.")
    if not all(link.is_current for link in links.values()):
        warnings.append("Choosing a link to an earlier version prints that version.")
    return Printout(army.name, make, (*choices, REFERENCE), subject, back_url, " ".join(warnings))


def sheets(request: HttpRequest, subject: Subject) -> HttpResponseBase:
    if subject.army is not None:
        return serve_printout(request, army_printout(subject.army, subject=subject))
    if subject.model.PRINTS and (printout := PAGES[subject.game].design_printout):
        return serve_printout(request, printout(subject))
    raise Http404
