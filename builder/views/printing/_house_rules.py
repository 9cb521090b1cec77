"""The print page of a set of house rules."""

from collections.abc import Mapping

from builder.printing._blank import blank_document
from builder.printing.document import Document, Paper
from builder.printing.order import Order
from builder.views.printing._choices import BLANK, REFERENCE
from builder.views.printing.flow import Printout
from builder.views.subject import Subject


def house_rules_printout(subject: Subject) -> Printout:
    def make(paper: Paper, chosen: Mapping[str, str]) -> Document:
        army = subject.game.army.model_validate({"name": subject.name, "house_rules": subject.record})
        blank, reference = (chosen[each.key] == "yes" for each in (BLANK, REFERENCE))
        return blank_document(Order(army, paper), reference=reference, title=subject.name, blank=blank)

    return Printout(subject.name, make, (BLANK, REFERENCE), subject)
