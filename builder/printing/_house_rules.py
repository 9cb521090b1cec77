"""The page that lists how a set of house rules differs from the standard game."""

from collections.abc import Iterator
from dataclasses import dataclass

from builder.printing._text import dotted
from builder.printing.document import Paper, Sheet
from builder.printing.parts import Head, count_lines, fill_pages
from builder.printing.summary import Note, _notes_in
from builder.rules._house_rules import Difference, HouseRules
from builder.rules.game import Game

_ABOUT = "Players made these house rules. They are not the author’s. All else is as in the standard game."
# Millimetres, as sheet.css has them. A page has up to three headings.
_TITLE_WIDTH, _CHANGES_WIDTH, _LINE, _PADDING, _HEADINGS = 44, 143, 4, 1.4, 27


@dataclass(frozen=True)
class _Row:
    difference: Difference

    @property
    def height(self) -> float:
        title = count_lines(self.difference.title, 8.5, _TITLE_WIDTH)
        # A line breaks only between changes, so each counts as one word.
        words = (str(change).replace(" ", ".") for change in self.difference.changes)
        changes = count_lines(dotted(*words), 8.5, _CHANGES_WIDTH)
        return _PADDING + _LINE * max(title, changes)


def difference_sheets(game: Game, house_rules: HouseRules | None, paper: Paper) -> Iterator[Sheet]:
    """None for the standard game, and more than one only for a very large set."""
    if house_rules is None:
        return
    head = Head(f"{game.title} · house rules", house_rules.name, _ABOUT)
    differences = sorted(house_rules.differences(), key=lambda each: each.state == "new")
    parts: list[_Row | Note] = [*map(_Row, differences), *_notes_in(house_rules.notes)]
    pages = list(fill_pages(parts, lambda part: part.height, paper.height - head.height - _HEADINGS))
    for number, page in enumerate(pages or [()]):
        context = {
            "head": head,
            "continued": number > 0,
            "is_unchanged": not (number or differences),
            "differences": [part.difference for part in page if isinstance(part, _Row)],
            "notes": [part.text for part in page if isinstance(part, Note)],
        }
        title = "House rules, continued" if number else "House rules"
        yield Sheet(title, "builder/printing/house_rules.html", context)
