"""The print page of an army or a design."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import reverse

from builder.forms.printing import Choice, _Summary, _Units
from builder.models import Photo
from builder.printing._layouts import TO_CUT_OUT, layouts_of
from builder.printing._selection import read_selection
from builder.printing.army import army_document
from builder.printing.document import CannotPrint, Document, Paper
from builder.printing.order import Damage, Order
from builder.rules.army import Army
from builder.rules.table import GAMES
from builder.views._share_links import LINK_GONE, NO_LINK, link_options, links_of
from builder.views._table import PAGES
from builder.views.links import reach
from builder.views.printing import _choices
from builder.views.printing._choices import BLANK, DIFFERENCES, YES_OR_NO
from builder.views.printing.flow import Printout, serve_printout
from builder.views.subject import Subject

SUMMARY: Choice = _Summary("summary", "Summary page", YES_OR_NO, not_with=tuple(TO_CUT_OUT))
REFERENCE = _choices.REFERENCE


def army_printout(
    army: Army[Any], *, subject: Subject | None = None, damage: tuple[Damage, ...] = (), back_url: str = ""
) -> Printout:
    """An army's sheets: fresh, or with each copy's damage in a match."""
    game = GAMES[army.game]
    choices = [Choice("layout", "Layout", {key: each.title for key, each in layouts_of(game).items()})]
    if army.size > 1:
        labels = {str(place): copy.label for place, copy in enumerate(army.copies(), 1)}
        choices.append(_Units("units", game.words.units.capitalize(), labels))
    if subject is None or subject.is_army:
        choices.append(SUMMARY)
    links = links_of(subject) if subject and subject.is_army else {}
    if subject and links:
        usual = next((token for token, link in links.items() if link.address == subject.share_url), NO_LINK)
        choices.append(Choice("link", "QR code on the summary", link_options(links), usual, LINK_GONE))
    if army.house_rules:
        choices += (DIFFERENCES, BLANK)

    def make(paper: Paper, chosen: Mapping[str, str]) -> Document:
        link = links.get(chosen.get("link", ""))
        shown = link.shown.record if link else army
        places = read_selection(chosen["units"], army.size) if chosen.get("units") else None
        if places and [copy.name for copy in shown.copies()] != [copy.name for copy in army.copies()]:
            raise CannotPrint(
                f"That link’s version has other {game.words.units}. Print them all, or choose another link."
            )
        order = Order(shown, paper, chosen.get("layout", ""), damage, places=places)
        summary = chosen.get("summary") == "yes"
        pictured = shown.units if summary else [copy.unit for copy, _ in order.copies()]
        return army_document(
            replace(order, photos=Photo.jpegs(unit.shown_photo for unit in pictured)),
            summary=summary,
            reference=chosen["reference"] == "yes",
            share_url=link.address if link else "",
            share_note=link.promise if link else "",
            differences=chosen.get(DIFFERENCES.key) != "no",
            blank=chosen.get(BLANK.key) == "yes",
        )

    warnings = [] if army.check().legal else ["This is not legal as it stands, and it prints marked so."]
    if links and (far := reach(next(iter(links.values())).address)) != "anywhere":
        warnings.append(f"The summary's QR code works only on this {far}.")
    if not all(link.is_current for link in links.values()):
        warnings.append("Choosing a link to an earlier version prints that version.")
    # Those at that address have the standard figures.
    blank_url = "" if army.house_rules else reverse("blank-sheets", args=[game.key])
    return Printout(army.name, make, (*choices, REFERENCE), subject, back_url, " ".join(warnings), blank_url)


def sheets(request: HttpRequest, subject: Subject) -> HttpResponseBase:
    if subject.army is not None:
        return serve_printout(request, army_printout(subject.army, subject=subject))
    if subject.model.PRINTS and (printout := PAGES[subject.game].design_printout):
        return serve_printout(request, printout(subject))
    raise Http404
