"""Armies for the tests of record sheets and summaries."""

from dataclasses import replace
from itertools import cycle, islice

from builder.printing._blank import blank_document
from builder.printing.army import army_document
from builder.printing.order import Order
from builder.rules._table import RULES
from tests.fullest_armies import FULLEST, PHOTO
from tests.photographs import snapshot

PHOTOS = {PHOTO: snapshot(size=(64, 64))}
DESIGN_NOTES = "э" * 2000 + "\nэ" * 20 + " ээээ" * 392
LINK = "https://club.example/s/abcdefgh/"


def army_of(game, size, **keys):
    """Of that many different lines, from the game's samples. `keys` go on each."""
    armies = RULES[game].sample_armies
    stock = islice(cycle(unit for army in armies for unit in army.units), size)
    units = [unit.but(name=f"{unit.name} {number}", count=1, **keys) for number, unit in enumerate(stock, 1)]
    return armies[0].but(units=units, points_limit=None)


def fullest(game):
    (army,) = (each for each in FULLEST if each.game == game.key)
    (unit,) = army.units
    # Other tests print two hundred weapons, which are slow to set.
    changes = {"notes": DESIGN_NOTES, "weapons": getattr(unit, "weapons", ())[-20:]}
    return army.but(units=[unit.but(**{key: value for key, value in changes.items() if hasattr(unit, key)})])


def summary_of(army, paper):
    document = army_document(Order(army, paper, photos=PHOTOS), share_url=LINK)
    return replace(
        document, sheets=tuple(each for each in document.sheets if each.title.startswith("Summary"))
    )


def blank_of(army, paper):
    return blank_document(Order(army.but(units=[]), paper), reference=False)
