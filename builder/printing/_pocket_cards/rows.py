"""What a pocket card is made of: rows of known height. Lengths are millimetres, as in pocket_cards.css."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from builder.printing._wrapping import wrap
from builder.printing.parts import _track_lines

WIDTH, HEIGHT = 59, 84
"""Of the print, which keeps 2 mm clear of every cut."""
_TEXT_POINTS, _TEXT_LINE = 6.5, 2.7
_BAND = 3.6
TRACK_LINE, LARGE_TRACK_LINE, KEY_LINE = 2.8, 4.2, 2.4


@dataclass(frozen=True)
class Cell:
    """Shows its boxes, then its bold part, then its text. A drawing goes in as its text."""

    style: str
    text: str = ""
    bold: str = ""
    boxes: str = ""


@dataclass(frozen=True)
class Row:
    style: str
    height: float
    cells: tuple[Cell, ...] = ()
    stock: tuple[Cell, ...] = ()
    """Further cells that many cards share, and so are typeset once. They hold no picture or player's text."""
    follows: bool = False
    """It stays on the card of the row above."""


@dataclass(frozen=True)
class Section:
    title: str
    """On a tab above its rows, and again on each card that they run onto. It may be empty."""
    rows: tuple[Row, ...]
    columns: tuple[Cell, ...] = ()
    """Beside the tab."""

    @property
    def band(self) -> tuple[Row, ...]:
        return (
            (Row("pc-band", _BAND, stock=(Cell("pc-tab", self.title), *self.columns)),) if self.title else ()
        )


@dataclass(frozen=True)
class Fact:
    """A short line beside the picture. Either its name or its text may be empty."""

    name: str
    text: str = ""
    boxes: str = ""
    frame: Literal["", "solid", "dashed"] = ""
    """In one, the text is a figure. A dashed one is for writing in."""


@dataclass(frozen=True)
class Unit:
    """A game's account of one model. Its name, call sign, pilot and notes are added for it."""

    kind: str
    points: int | None
    figures: tuple[tuple[str, str], ...]
    """Two labels and values, boxed beside the name."""
    picture: str
    """Its photograph, or else its drawing."""
    facts: tuple[Fact, ...]
    sections: tuple[Section, ...]
    subtitle: str = ""
    illegal: str = ""
    destroyed: bool = False
    reminders: tuple[tuple[str, str], ...] = ()
    """Rules in brief, by title, printed only as far as there is room."""


def text_rows(text: str, lead: str = "") -> Iterator[Row]:
    """Paragraphs, of which the first starts with `lead` in bold."""
    for paragraph in text.splitlines() or [""]:
        for bold, rest in wrap(paragraph, _TEXT_POINTS, WIDTH, lead=lead):
            yield Row("pc-text", _TEXT_LINE, (Cell("pc-line", rest, bold),))
        lead = ""


def key_row(*cells: Cell) -> Row:
    """Small print about the rows above."""
    return Row("pc-key", KEY_LINE, stock=cells, follows=True)


def small_track(total: int, crossed: int, label: str) -> Iterator[Row]:
    for line in _track_lines(total, crossed, 15):
        yield Row("pc-track", TRACK_LINE, stock=(Cell("pc-label", label), Cell("pc-marks", boxes=line)))


def boxes_width(marks: str) -> float:
    """Of boxes that start a line, with the gap after them."""
    return 3 * len(marks) + 0.6 if marks else 0


def height_of(rows: Iterable[Row]) -> float:
    return sum(row.height for row in rows)
