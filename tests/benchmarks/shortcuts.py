"""What each shortcut inside WeasyPrint saves, in one process that has set sheets before."""

from contextlib import ExitStack
from unittest.mock import patch

from builder.printing.army import army_document
from builder.printing.markup import sheet_html
from builder.printing.messages import Typeset
from builder.printing.order import Order
from builder.printing.press import _styles
from tests.benchmarks.measure import row, side_by_side
from tests.benchmarks.sheets import new_army


def rows():
    from weasyprint.pdf import fonts

    cut_each_time = fonts.Font._fonttools_subset
    from builder.printing.typesetter import Typesetter

    typesetter = Typesetter()

    def sheet_with(*patches):
        def typeset():
            document = army_document(Order(new_army(1)), summary=False)
            with ExitStack() as stack:
                for each in patches:
                    stack.enter_context(patch(*each))
                typesetter.typeset(Typeset(sheet_html(document, document.sheets[0]), _styles(document)))

        return typeset

    no_harfbuzz = ("weasyprint.pdf.fonts.harfbuzz_subset", None)
    cases = {
        "`boilerplate`": ((), ("builder.printing.boilerplate.lift", lambda html: (html, {}))),
        "`artwork`": ((), ("builder.printing.artwork.lift", lambda html: (html, {}))),
        "`font_subsets` and no HarfBuzz-Subset": (
            (no_harfbuzz,),
            ("weasyprint.pdf.fonts.Font._fonttools_subset", cut_each_time),
        ),
    }
    return [
        row(
            f"A sheet with {name}, beside one without",
            *side_by_side(sheet_with(*both), sheet_with(*both, undone), 21),
            0.9,
        )
        for name, (both, undone) in cases.items()
    ]
