"""A battlefield on paper: the map, and the measurements for setting it up."""

from collections.abc import Sequence

from builder.drawing.mechstorm.table_map import legend, table_map
from builder.drawing.qr import qr_svg
from builder.printing.document import Document, Paper, Sheet
from builder.printing.mechstorm.sheets import STYLESHEETS
from builder.printing.parts import Head
from builder.rules.mechstorm.army import GAME
from builder.rules.mechstorm.battlefield import Battlefield, Square

_TEMPLATE = "builder/mechstorm/print/battlefield.html"
_UNDER_THE_MAP = 24
_ON_A_FURTHER_PAGE = 72


def _halves(squares: Sequence[Square]) -> list[Sequence[Square]]:
    middle = (len(squares) + 1) // 2
    return [half for half in (squares[:middle], squares[middle:]) if half]


def battlefield_document(field: Battlefield, paper: Paper, address: str) -> Document:
    """The address is for a QR code. Leave it empty if no phone could open it."""
    squares, size = field.squares, f"{field.width}′ × {field.depth}′"
    about = 'North is at the top. The fine lines are 3" apart.'
    head = Head(f"{GAME.title} · battlefield", f"Layout {field.seed}", about, (("Table", size),))
    fits = len(squares) <= _UNDER_THE_MAP
    plan = {
        "head": head,
        "map": table_map(field.width, field.depth, squares),
        "legend": legend(squares),
        "halves": _halves(squares) if fits else [],
        "qr": address and qr_svg(address),
    }
    further = [
        Sheet(
            "Measurements", _TEMPLATE, {"head": head, "halves": _halves(squares[n : n + _ON_A_FURTHER_PAGE])}
        )
        for n in range(0, 0 if fits else len(squares), _ON_A_FURTHER_PAGE)
    ]
    title = f"Battlefield {field.width}x{field.depth}, layout {field.seed}"
    return Document(title, GAME.title, paper, (Sheet("Map", _TEMPLATE, plan), *further), STYLESHEETS)
