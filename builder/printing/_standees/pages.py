"""Pieces into rows, and rows onto pages under their headings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from builder.printing._standees.drawing import CUT_WIDTH, Drawing
from builder.printing._standees.standee import Faces
from builder.printing.document import Paper
from builder.printing.parts import count_lines, fill_pages

# Millimetres, as standees.css has them.
_GAP, _BAND, _NOTE_LINE = 1.5, 7.9, 3.2
_NOTE_POINTS = 7
_SLACK = 0.5


@dataclass(frozen=True)
class Piece:
    drawing: Drawing
    faces: Faces | None = None


Row = tuple[Piece, ...]


@dataclass(frozen=True)
class Section:
    title: str
    note: str
    rows: Sequence[Row]
    joined: bool = False
    """Its rows share their cut lines."""
    together: bool = True
    """It keeps to one page, if one can hold it."""

    def height_of(self, rows: Iterable[Row]) -> float:
        gap = -CUT_WIDTH if self.joined else _GAP
        return sum(gap + max(piece.drawing.height for piece in row) for row in rows)

    def heading_height(self, paper: Paper) -> float:
        after = _GAP + CUT_WIDTH if self.joined else 0
        return _BAND + _NOTE_LINE * count_lines(self.note, _NOTE_POINTS, paper.width) + after


@dataclass
class _Page:
    room: float
    sections: list[Section] = field(default_factory=list)

    def take(self, part: Section, heading: float) -> bool:
        """Adds these rows of a section, if they fit."""
        headed = bool(self.sections) and self.sections[-1].title == part.title
        height = part.height_of(part.rows) + (0 if headed else heading)
        if self.sections and height > self.room - _SLACK:
            return False
        self.room -= height
        self.sections.append(replace(part, rows=(*self.sections.pop().rows, *part.rows)) if headed else part)
        return True


def rows_of(pieces: Iterable[Piece], paper: Paper) -> list[Row]:
    return list(fill_pages(pieces, lambda piece: piece.drawing.width + _GAP, paper.width + _GAP - _SLACK))


def pages_of(sections: Iterable[Section], paper: Paper, head: float) -> list[list[Section]]:
    """Card is dear, so everything goes on the first page with room. The very first has `head` less."""
    pages = [_Page(paper.height - head)]
    for section in sections:
        heading = section.heading_height(paper)
        whole = section.together and heading + section.height_of(section.rows) < paper.height - _SLACK
        for part in [section] if whole else [replace(section, rows=(row,)) for row in section.rows]:
            if not any(page.take(part, heading) for page in pages):
                pages.append(_Page(paper.height))
                pages[-1].take(part, heading)
    return [page.sections for page in pages]
