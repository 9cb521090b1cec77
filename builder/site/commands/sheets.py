import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path
from typing import Any

from builder.exchange.reading import Unreadable
from builder.printing._blank import blank_document
from builder.printing._layouts import TO_CUT_OUT, layouts_of
from builder.printing._selection import read_selection
from builder.printing.army import army_document
from builder.printing.document import PAPERS, CannotPrint, Document
from builder.printing.messages import Pdf
from builder.printing.order import Order
from builder.printing.press import Press, missing_glyphs_advice, usual_workers
from builder.rules.army import Army
from builder.rules.table import GAMES
from builder.site.commands.check import add_army_arguments, army_from
from builder.site.environment import switch

# A worker takes as long to start as to set this many sheets.
_SHEETS_A_WORKER = 6


def add_arguments(parser: ArgumentParser) -> None:
    add_army_arguments(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.pdf", help="where to write")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4")
    parser.add_argument(
        "--layout", default="", help="`cards`, `standees`, or one of the game's own, such as `two` a page"
    )
    parser.add_argument("--units", metavar="1-3,7", help="print only these, counting every copy from 1")
    parser.add_argument(
        "--blank", action="store_true", help="print empty sheets for this army's game instead"
    )
    parser.add_argument("--reference", action="store_true", help="add the one-page rules reference")
    summary = parser.add_mutually_exclusive_group()
    summary.add_argument("--no-summary", action="store_true", help="leave out the summary page")
    summary.add_argument("--summary", action="store_true", help="add it to cards, standees or chosen units")


def _document(army: Army[Any], arguments: Namespace) -> Document:
    places = None if arguments.units is None else read_selection(arguments.units, army.size)
    order = Order(army, PAPERS[arguments.paper], arguments.layout, places=places)
    if arguments.blank:
        return blank_document(order, reference=arguments.reference)
    usual = places is None and arguments.layout not in TO_CUT_OUT and not arguments.no_summary
    return army_document(order, summary=usual or arguments.summary, reference=arguments.reference)


def _print(document: Document) -> Pdf:
    workers = min(usual_workers(), 1 + len(document.sheets) // _SHEETS_A_WORKER)
    with closing(Press(workers, plain=switch("PDF_PLAIN"))) as press:
        for step in press.run(document):
            if isinstance(step, Pdf):
                return step
            if sys.stderr.isatty():
                end = "\n" if step.done == step.total else "\r"
                print(f"{step.done} of {step.total} pages", end=end, file=sys.stderr)
    raise AssertionError("a job ends with its PDF")


def run(arguments: Namespace) -> int:
    # A program that makes its own `Namespace` may know only the flags of an earlier release.
    arguments = Namespace(**{"units": None, "blank": False, "summary": False, **vars(arguments)})
    army = army_from(arguments)
    game = GAMES[army.game]
    layouts = layouts_of(game)
    if arguments.layout and arguments.layout not in layouts:
        raise Unreadable(f"--layout: {game.title} has {', '.join(layouts)}")
    if arguments.blank and (arguments.layout or arguments.units or arguments.summary):
        raise Unreadable("--blank: it takes no --layout, --units or --summary")
    if arguments.output.exists() and arguments.output.samefile(arguments.file):
        raise Unreadable("--output: that would overwrite the army itself")
    if not arguments.output.parent.is_dir():
        raise Unreadable(f"--output: there is no folder {arguments.output.parent}")
    try:
        pdf = _print(_document(army, arguments))
    except CannotPrint as reason:
        print(f"{arguments.file}: {reason}", file=sys.stderr)
        return 2
    try:
        arguments.output.write_bytes(pdf.content)
    except OSError as error:
        print(f"{arguments.output}: cannot be written: {error.strerror}", file=sys.stderr)
        return 2
    if pdf.missing:
        print(missing_glyphs_advice(pdf.missing), file=sys.stderr)
    if arguments.blank or army.check().legal:
        return 0
    print(
        f"{arguments.file}: not legal, and printed marked so; the `check` command says why", file=sys.stderr
    )
    return 1
