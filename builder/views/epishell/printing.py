from builder.forms.printing import Choice
from builder.printing.epishell.maps import LAYOUTS, map_document
from builder.views.printing.flow import Printout
from builder.views.subject import Subject


def design_printout(subject: Subject) -> Printout:
    """Of the game's designs, only maps print."""
    return Printout(
        subject.name,
        lambda paper, chosen: map_document(subject.record, paper, chosen["layout"]),
        (Choice("layout", "Pages", LAYOUTS),),
        subject,
    )
