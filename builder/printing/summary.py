"""The first page of any game's army: the roster, the total, the rulings and the share link."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from textwrap import wrap
from typing import Any

from builder.drawing.qr import qr_svg
from builder.printing._table import SHEETS
from builder.printing.document import Paper, Sheet
from builder.printing.parts import Head, artwork, count_lines, errors_in, fill_pages
from builder.rules._phrases import counted
from builder.rules.army import Army, Report
from builder.rules.game import Game

_LINE = 4.0
_TEXT_WIDTH = 144
_HEADING, _TOTAL = 9.0, 10.0


@dataclass(frozen=True)
class RosterLine:
    count: str
    name: str
    summary: str
    details: tuple[str, ...]
    illegal: str = ""
    each: str = ""
    total: str = ""

    @property
    def height(self) -> float:
        details = sum(count_lines(text, 8.5, _TEXT_WIDTH) for text in self.details)
        marked = count_lines(self.illegal, 8.5, _TEXT_WIDTH - 25)
        first = count_lines(f"{self.name} — {self.summary}", 11, _TEXT_WIDTH)
        return 2.8 + 5.1 * first + _LINE * details + 5 * marked


@dataclass(frozen=True)
class Closing:
    """What follows the roster."""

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
        code = (
            38 + 3 * count_lines(f"{self.share_note}\n{self.share_url}".strip(), 7, 58)
            if self.share_url
            else 0
        )
        return _TOTAL + max(_HEADING + 5 * len(self.rulings), code)


@dataclass(frozen=True)
class Note:
    text: str

    @property
    def height(self) -> float:
        return _LINE * max(1, count_lines(self.text, 8.5, 190))


def _roster(army: Army[Any], report: Report) -> Iterator[RosterLine]:
    copies = army.copies()
    for unit, line in zip(army.units, report.units, strict=True):
        signs = [
            f"#{copy.number} “{copy.call_sign}”" if copy.number else f"“{copy.call_sign}”"
            for copy in islice(copies, unit.count)
            if copy.call_sign
        ]
        # Two hundred call signs outgrow a page, so they go in runs that a page can break between.
        runs = [", ".join(signs[start : start + 10]) for start in range(0, len(signs), 10)]
        details = tuple(filter(None, (line.loadout, *runs[:1])))
        points = ("", "") if line.points is None else (str(line.points), str(line.points * unit.count))
        yield RosterLine(
            f"{unit.count}×", unit.name, line.summary, details, errors_in(line.problems), *points
        )
        yield from (RosterLine("", "", "", (run,)) for run in runs[1:])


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
    return Head(f"{game.title} · {words.army} summary", army.name, subtitle, tuple(figures), illegal.strip())


def summary_sheets(
    game: Game, army: Army[Any], report: Report, paper: Paper, share_url: str, share_note: str = ""
) -> Iterator[Sheet]:
    head = _head(game, army, report)
    chosen = [(switch, getattr(army.rulings, switch.key)) for switch in army.rulings.switches()]
    rulings = tuple((each.title, each.label(value), value != each.options[0].value) for each, value in chosen)
    notes = [Note(piece) for line in army.notes.strip().splitlines() for piece in wrap(line, 2000) or [""]]
    parts: list[RosterLine | Closing | Note]
    parts = [*_roster(army, report), Closing(report.points, rulings, share_url, share_note), *notes]
    room = paper.height - head.height - _HEADING * (2 if notes else 1) - (0 if army.units else 8)
    for number, page in enumerate(fill_pages(parts, lambda part: part.height, room)):
        context = {
            "head": head,
            "words": game.words,
            "continued": number > 0,
            "has_points": report.points is not None,
            "roster": [part for part in page if isinstance(part, RosterLine)],
            "closing": next((part for part in page if isinstance(part, Closing)), None),
            "notes": [part.text for part in page if isinstance(part, Note)],
        }
        yield Sheet("Summary, continued" if number else "Summary", "builder/printing/summary.html", context)
