"""The first page of any game's army: the roster, the total, the rulings and the share link."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from textwrap import wrap
from typing import Any

from builder.drawing.qr import qr_svg
from builder.printing.document import Paper, Sheet
from builder.printing.order import sheets_of
from builder.printing.parts import Head, artwork, count_lines, errors_in, fill_pages
from builder.rules.army import Army, Report
from builder.rules.game import Game

_LINE = 4.0
_ROSTER_TEXT_WIDTH = 132
_HEADING = 9.0


@dataclass(frozen=True)
class RosterLine:
    count: str
    name: str
    details: tuple[str, ...]
    illegal: str = ""
    each: str = ""
    total: str = ""

    @property
    def height(self) -> float:
        details = sum(count_lines(text, 8.5, _ROSTER_TEXT_WIDTH) for text in self.details)
        marked = count_lines(self.illegal, 8.5, _ROSTER_TEXT_WIDTH - 25)
        return 3.2 + 4.8 * count_lines(self.name, 11, _ROSTER_TEXT_WIDTH) + _LINE * details + 5 * marked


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
        details = tuple(filter(None, (line.summary, line.loadout, *runs[:1])))
        points = ("", "") if line.points is None else (str(line.points), str(line.points * unit.count))
        yield RosterLine(f"{unit.count}×", unit.name, details, errors_in(line.problems), *points)
        yield from (RosterLine("", "", (run,)) for run in runs[1:])


def _head(game: Game, army: Army[Any], report: Report) -> Head:
    words = game.words
    figures = [(words.unit if army.size == 1 else words.units, str(army.size))]
    figures += sheets_of(game).summary_figures(army)
    subtitle = ""
    if report.points is not None:
        figures.append(("points", str(report.points)))
        limit = "no limit" if army.points_limit is None else f"a limit of {army.points_limit}"
        subtitle = f"{report.points} {'point' if report.points == 1 else 'points'}, with {limit}"
    illegal = errors_in(report.problems)
    if faulty := sum(not line.legal for line in report.units):
        illegal += f" See the marked {words.unit if faulty == 1 else words.units} below."
    return Head(f"{game.title} · {words.army} summary", army.name, subtitle, tuple(figures), illegal.strip())


def _height(line: RosterLine | str) -> float:
    return line.height if isinstance(line, RosterLine) else _LINE * max(1, count_lines(line, 8.5, 190))


def summary_sheets(
    game: Game, army: Army[Any], report: Report, paper: Paper, share_url: str
) -> Iterator[Sheet]:
    head = _head(game, army, report)
    rulings = [
        (switch.title, switch.label(value), value != switch.options[0].value)
        for switch in army.rulings.switches()
        for value in [getattr(army.rulings, switch.key)]
    ]
    notes = [
        piece for paragraph in army.notes.strip().splitlines() for piece in wrap(paragraph, 2000) or [""]
    ]
    closing = 10 + _HEADING + max(5.2 * len(rulings), 40 if share_url else 0)
    room = paper.height - head.height - _HEADING * (2 if notes else 1) - closing
    lines: list[RosterLine | str] = [*_roster(army, report), *notes]
    pages = list(fill_pages(lines, _height, room)) or [()]
    last_of_roster = sum(any(isinstance(line, RosterLine) for line in page) for page in pages[1:])
    for number, page in enumerate(pages):
        context = {
            "head": head,
            "words": game.words,
            "continued": number > 0,
            "roster": [line for line in page if isinstance(line, RosterLine)],
            "has_points": report.points is not None,
            "total": report.points if number == last_of_roster else None,
            "notes": [line for line in page if isinstance(line, str)],
            "rulings": rulings if number == 0 else (),
            "share_url": share_url,
            "qr": artwork(qr_svg(share_url)) if share_url and number == 0 else "",
        }
        yield Sheet("Summary, continued" if number else "Summary", "builder/printing/summary.html", context)
