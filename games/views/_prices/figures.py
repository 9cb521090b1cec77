"""The report's figures as the page shows them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor, inf

from django.utils.html import format_html_join
from django.utils.safestring import SafeString

Number = Fraction | float


def shown(value: Number | None) -> str:
    """Halves go up, as they do by hand. Something is never rounded to nothing."""
    if not value:
        return "–"
    if value == inf:
        return "free"
    if value < 0.005:
        return "<0.01"
    places = 2 if value < 10 else 1 if value < 100 else 0
    return f"{floor(Fraction(value) * 10**places + Fraction(1, 2)) / 10**places:,.{places}f}"


@dataclass(frozen=True)
class Grid:
    """A shaded table, for `games/prices/grid.html`."""

    caption: str
    corner: str
    columns: Sequence[str]
    rows: Sequence[tuple[str, SafeString]]
    """A title and its cells."""


def cells(values: Sequence[Number | None], classes: Sequence[str]) -> SafeString:
    """Thousands of them would be slow in a template."""
    return format_html_join("", '<td class="{}">{}</td>', zip(classes, map(shown, values), strict=True))
