"""The table kit: fold-over standees, then the game's counters and templates, all at true scale."""

from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from typing import Any

from PIL import Image

from builder._pacing import paced
from builder.printing._standees._table import KITS
from builder.printing._standees.counters import counter_strips
from builder.printing._standees.livery import livery_of
from builder.printing._standees.pages import Piece, Section, pages_of, rows_of
from builder.printing._standees.standee import standees
from builder.printing._text import set_name
from builder.printing.document import Sheet
from builder.printing.order import Order
from builder.printing.parts import Head
from builder.rules.table import GAMES

STYLESHEETS = ("builder/printing/standees.css",)

_HOW_TO_FOLD = (
    "Cut along the solid line. Fold at the middle dashes, and glue the two faces back to back. "
    "Bend the ends outward to make the base; a coin glued under it adds weight."
)
_PHOTO_PIXELS = 320


def standee_sheets(order: Order[Any]) -> Iterator[Sheet]:
    army, paper, game = order.army, order.paper, GAMES[order.army.game]
    copies = [copy for copy, _ in order.copies()]
    if not copies:
        return
    kit, livery, units = KITS[game], livery_of(army), [copy.unit for copy in copies]
    order = _with_small_photos(order, {unit.shown_photo for unit in units})
    house_rules = set_name(army.house_rules)
    figures = [
        Piece(*standee)
        for copy in paced(copies)
        for standee in standees(
            copy, kit.figure(copy.unit, army.colours), livery, order.photo_of(copy.unit), house_rules
        )
    ]
    # Those of a height share a row, which saves paper.
    figures.sort(key=lambda piece: -piece.drawing.height)
    counters = [counter for counter, count in kit.counters(army, units) for _ in range(count)]
    strips = [(Piece(strip),) for strip in paced(counter_strips(counters, livery))]
    sections = (
        Section("Standees", f"{_HOW_TO_FOLD} {kit.STANDEE_NOTE}", rows_of(figures, paper), together=False),
        Section("Counters", kit.COUNTER_NOTE, strips, joined=True),
        *(
            Section(aid.title, aid.note, rows_of(map(Piece, aid.pieces), paper))
            for aid in kit.aids(army, units)
        ),
    )
    counts = (("standees", str(len(figures))), ("counters", str(len(counters))))
    head = Head(
        f"{game.title} · table kit",
        army.name,
        "Print on card, or glue the pages to some.",
        counts,
        house_rules=house_rules,
    )
    for number, page in enumerate(pages_of(sections, paper, head.height)):
        context = {"head": None if number else head, "sections": page}
        yield Sheet(
            ", ".join(section.title for section in page), "builder/printing/standees/sheet.html", context
        )


def _with_small_photos(order: Order[Any], shown: set[str]) -> Order[Any]:
    """A page may repeat one photograph thirty times, each an inch wide."""
    small = {}
    for name in paced(shown & order.photos.keys()):
        with Image.open(BytesIO(order.photos[name])) as photo:
            photo.thumbnail((_PHOTO_PIXELS, _PHOTO_PIXELS), reducing_gap=1)
            photo.save(jpeg := BytesIO(), "JPEG", quality=85)
        small[name] = jpeg.getvalue()
    return replace(order, photos=small)
