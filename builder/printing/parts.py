"""Pieces that every game's sheets share: headings, box tracks, and fitting things to pages."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar
from unicodedata import east_asian_width

from django.utils.safestring import SafeString, mark_safe

from builder.printing._marks import livery
from builder.rules._personal import Colours
from builder.rules.problems import Problem

T = TypeVar("T")

MM_A_POINT = 25.4 / 72
FIGURE_WIDTH = 21
_NAME_SIZES = (("large", 21.0), ("medium", 14.0), ("small", 10.0))


def _ems(character: str) -> float:
    if east_asian_width(character) in "WF" or character in "WMmw@%&—…ÆŒæœΜΦΨΩЖМФШЩЫЮжмфшщыю":
        return 1.0
    if ord(character) > 0x2FFF or 0x4FF < ord(character) < 0x1E00:
        return 1.0
    return 0.72 if character.isupper() else 0.3 if character in " .,:;il" else 0.6


def count_lines(text: str, points: float, width: float) -> int:
    """How many lines the text takes in `width` millimetres, at most. It errs on the long side."""
    room = width / (points * MM_A_POINT)
    lines = 0
    for paragraph in text.splitlines():
        lines, used = lines + 1, 0.0
        for word in paragraph.split():
            length = sum(map(_ems, word))
            if used and used + length > room:
                lines, used = lines + 1, 0.0
            lines, used = lines + int((used + length) // room), (used + length) % room + _ems(" ")
    return lines


@dataclass(frozen=True)
class Head:
    """For `{% include "builder/printing/head.html" %}`, which reads it as `head`."""

    tab: str
    """What kind of sheet this is."""
    name: str
    """Empty on a blank sheet, which has a line to write it on."""
    subtitle: str = ""
    figures: tuple[tuple[str, str], ...] = ()
    """Up to four labels with short values, boxed on the right."""
    illegal: str = ""
    """Why it is not legal, if it is not."""
    colours: Colours | None = None
    house_rules: str = ""
    """The name of the set that it is under."""

    @property
    def livery(self) -> SafeString:
        return artwork(livery(self.colours, 84))

    @property
    def _room(self) -> int:
        return 186 - FIGURE_WIDTH * len(self.figures)

    @property
    def name_size(self) -> str:
        fitting = (size for size, points in _NAME_SIZES if count_lines(self.name, points, self._room) == 1)
        return next(fitting, "small")

    @property
    def height(self) -> float:
        """In millimetres, at most."""
        points = dict(_NAME_SIZES)[self.name_size]
        name = count_lines(self.name, points, self._room) * points * MM_A_POINT * 1.15
        text = name + 4 * count_lines(self.subtitle, 9, self._room)
        text = max(13, text) + (4.4 * count_lines(self.house_rules, 8.5, 160))
        return 8 + text + (2 + 4.4 * count_lines(self.illegal, 8.5, 160) if self.illegal else 0)


def errors_in(problems: tuple[Problem, ...]) -> str:
    return " ".join(problem.message for problem in problems if problem.level == "error")


def artwork(svg: str) -> SafeString:
    """One of our own drawings, with nothing printed over it. If it is all paths, it takes a quick way."""
    return mark_safe(svg.replace("<svg ", "<svg data-artwork ", 1))


def boxes(total: int, crossed: int = 0, group: int = 5, marks: str = "☐☒") -> str:
    """A track to set in `class="boxes"`, which wraps between groups. For circles, `marks="○●"`."""
    crossed = min(max(crossed, 0), total)
    track = marks[1] * crossed + marks[0] * (total - crossed)
    return " ".join(track[start : start + group] for start in range(0, total, group))


def fill_pages(items: Iterable[T], height_of: Callable[[T], float], room: float) -> Iterator[tuple[T, ...]]:
    """The items in order, as many to a page as fit."""
    page: list[T] = []
    used = 0.0
    for item in items:
        height = height_of(item)
        if page and used + height > room:
            yield tuple(page)
            page, used = [], 0.0
        page.append(item)
        used += height
    if page:
        yield tuple(page)


def _track_lines(total: int, crossed: int, across: int, group: int = 5) -> Iterator[str]:
    """A long track of boxes, in lines of `across`."""
    for start in range(0, total, across):
        yield boxes(min(across, total - start), crossed - start, group)
