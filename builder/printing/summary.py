"""The first page of any game's army: its line-up, turn track, rulings, result and share link."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from textwrap import wrap
from typing import Any, TypeVar

from builder.drawing.qr import qr_svg
from builder.printing._summary._table import SUMMARIES
from builder.printing._summary.line_up import (
    SIZES,
    Crew,
    Member,
    RosterLine,
    Row,
    line_up,
    members,
    sizes_for,
)
from builder.printing._summary.track import Track
from builder.printing._table import SHEETS
from builder.printing._text import set_name
from builder.printing.document import Paper, Sheet
from builder.printing.order import Order
from builder.printing.parts import Head, artwork, count_lines, errors_in, fill_pages
from builder.rules._phrases import counted
from builder.rules.army import Army, Report
from builder.rules.game import Game

__all__ = ["Closing", "Note", "RosterLine", "summary_sheets"]

_LINE, _HEADING, _NOTE_LINE = 4.0, 9.0, 8
_RESULT, _CODE, _NO_UNITS = 24, 29, 8
_MOST_TRACKED, _MOST_ON_A_PAGE = 40, 20


@dataclass(frozen=True)
class Closing:
    """What follows the line-up."""

    total: int | None
    rulings: tuple[tuple[str, str, bool], ...]
    """Each one's title and choice, and whether that departs from the default."""
    share_url: str
    share_note: str = ""

    @property
    def qr(self) -> str:
        return artwork(qr_svg(self.share_url)) if self.share_url else ""

    @property
    def height(self) -> float:
        texts = (
            f"{title}: {choice}{' (not the default)' * changed}" for title, choice, changed in self.rulings
        )
        rulings = 3.8 * sum(count_lines(text, 7.5, 76) for text in texts)
        code = _CODE + 2.8 * count_lines(f"{self.share_note}\n{self.share_url}".strip(), 6.5, 50)
        return max(_HEADING + max(rulings, _RESULT), code if self.share_url else 0)


@dataclass(frozen=True)
class Note:
    text: str

    @property
    def height(self) -> float:
        return _LINE * max(1, count_lines(self.text, 8.5, 190))


def _notes_in(text: str) -> list[Note]:
    """In pieces that a page can break between."""
    return [Note(piece) for line in text.strip().splitlines() for piece in wrap(line, 2000) or [""]]


_Part = Row | Crew | Track | Closing | Note
_PartT = TypeVar("_PartT", bound=_Part)


def _of_kind(kind: type[_PartT], parts: Sequence[_Part]) -> list[_PartT]:
    return [part for part in parts if isinstance(part, kind)]


def _headings(parts: Sequence[_Part]) -> float:
    return _HEADING * sum(bool(_of_kind(kind, parts)) for kind in (Row, Crew, Note))


def _height(parts: Sequence[_Part]) -> float:
    return _headings(parts) + sum(part.height for part in parts)


def _pages(listed: list[Member], track: Track, ending: list[_Part], room: float) -> Iterator[Sequence[_Part]]:
    """One page with the largest pictures that fit. To keep to one, the track gives up its rows, then goes."""
    if len(listed) <= _MOST_ON_A_PAGE:
        line_ups = [line_up(listed, size) for size in sizes_for(len(listed))]
        for tracks in ([track], [Track(track.turns)], []):
            for tiles in line_ups:
                if _height(page := [*tiles, *tracks, *ending]) <= room:
                    yield page
                    return
    parts = [*line_up(listed, SIZES[-1]), track, *ending]
    yield from fill_pages(parts, lambda part: part.height, room - _headings(parts))


def _head(game: Game, army: Army[Any], report: Report) -> Head:
    words = game.words
    figures = [(words.unit if army.size == 1 else words.units, str(army.size))]
    figures += SHEETS[game].summary_figures(army)
    subtitle = ""
    if report.points is not None:
        figures.append(("points", str(report.points)))
        limit = "no limit" if army.points_limit is None else f"a limit of {army.points_limit}"
        subtitle = f"{counted(report.points, 'point')}, with {limit}"
    illegal = errors_in(report.problems)
    if faulty := sum(not line.legal for line in report.units):
        illegal += f" See the marked {words.unit if faulty == 1 else words.units} below."
    return Head(
        f"{game.title} · {words.army} summary",
        army.name,
        subtitle,
        tuple(figures),
        illegal.strip(),
        army.colours,
        set_name(army.house_rules),
    )


def summary_sheets(
    game: Game,
    army: Army[Any],
    report: Report,
    paper: Paper,
    share_url: str,
    share_note: str = "",
    photos: Mapping[str, bytes] | None = None,
) -> Iterator[Sheet]:
    head = _head(game, army, report)
    chosen = [(switch, getattr(army.rulings, switch.key)) for switch in army.rulings.switches()]
    rulings = tuple((each.title, each.label(value), value != each.options[0].value) for each, value in chosen)
    notes = _notes_in(army.notes)
    part = SUMMARIES[game]
    listed = list(members(Order(army, paper, photos=photos or {}), report, part))
    track = Track(part.turns(army), tuple(army.copies()) if army.size <= _MOST_TRACKED else ())
    closing = Closing(report.points, rulings, share_url, share_note)
    room = paper.height - head.height - (0 if army.units else _HEADING + _NO_UNITS)
    pages = list(_pages(listed, track, [closing, *notes], room))
    for number, page in enumerate(pages):
        spare = room - _height(page) - (0 if _of_kind(Note, page) else _HEADING)
        context = {
            "head": head,
            "words": game.words,
            "continued": number > 0,
            "total": closing.total,
            "rows": _of_kind(Row, page),
            "crews": _of_kind(Crew, page),
            "track": next(iter(_of_kind(Track, page)), None),
            "closing": closing if closing in page else None,
            "notes": [note.text for note in _of_kind(Note, page)],
            "note_lines": range(int(spare // _NOTE_LINE) if page is pages[-1] else 0),
        }
        yield Sheet("Summary, continued" if number else "Summary", "builder/printing/summary.html", context)
