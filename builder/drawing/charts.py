"""Line and bar charts. `builder/parts/chart.html` shows one, with its legend and its figures as a table.

Across, everything is placed in percentages, so a chart fills any width while its text keeps its size.
Series differ in dashes and markers as well as in colour.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from html import escape
from math import ceil, floor, log10

TOP = 24
BASELINE = 184
HEIGHT = 226
# What fits across the plot on a phone.
LABEL_CHARACTERS = 44
MOST_MARKERS = 12

# Each is larger than the one before, so that markers on one spot nest instead of hiding each other.
_MARKERS = (
    '<circle r="3.5"/>',
    '<path d="M-5-5H5V5H-5z"/>',
    '<path d="M0-8 8 0 0 8-8 0z"/>',
    '<path d="M0-9 9 7H-9z"/>',
)


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[float]
    """One for each label, none below 0."""


def plain_number(value: float) -> str:
    return f"{value:,.2f}".rstrip("0").rstrip(".")


def share(value: float) -> str:
    """For an axis of chances."""
    return f"{value * 100:g}%"


def axis_ticks(highest: float) -> list[float]:
    """Up to six round numbers, from 0 to at least `highest`."""
    if highest < 0.001:
        return [0, 1]
    unit = 10.0 ** floor(log10(highest / 5))
    step = next(unit * times for times in (1, 2, 5, 10) if highest / (unit * times) <= 5 + 1e-9)
    return [round(step * index, 9) for index in range(ceil(highest / step - 1e-9) + 1)]


def _marker(style: int, x: str, y: float) -> str:
    return f'<svg class="chart-marker" x="{x}" y="{y:.1f}">{_MARKERS[style]}</svg>'


@dataclass(frozen=True)
class Chart:
    title: str
    labels: Sequence[str]
    series: Sequence[Series]
    x_title: str
    y_title: str
    show: Callable[[float], str] = plain_number
    """Writes a value for the table."""
    show_tick: Callable[[float], str] = plain_number

    @property
    def rows(self) -> list[tuple[str, list[str]]]:
        return [
            (label, [self.show(series.values[index]) for series in self.series])
            for index, label in enumerate(self.labels)
        ]

    @property
    def svg(self) -> str:
        ticks = axis_ticks(max((value for series in self.series for value in series.values), default=0))
        described = f"{self.title}: {self.y_title} by {self.x_title}. The figures are in the table below."
        marks = self._marks(lambda value: BASELINE - (BASELINE - TOP) * value / ticks[-1])
        return (
            f'<svg class="chart-plot" height="{HEIGHT}" role="img" aria-label="{escape(described)}">'
            f"{''.join(self._axes(ticks))}{''.join(marks)}</svg>"
        )

    def _across(self, place: float) -> float:
        """Label 0 has the stretch from place 0 to place 1."""
        return round(100 * place / max(1, len(self.labels)), 2)

    def _axes(self, ticks: Sequence[float]) -> Iterator[str]:
        yield f'<text class="chart-title" x="-38" y="11">{escape(self.y_title)}</text>'
        for tick in ticks:
            y = round(BASELINE - (BASELINE - TOP) * tick / ticks[-1]) + 0.5
            yield f'<line class="{"chart-grid" if tick else "chart-base"}" x2="100%" y1="{y}" y2="{y}"/>'
            yield f'<text x="-6" y="{y + 4}" text-anchor="end">{escape(self.show_tick(tick))}</text>'
        room = LABEL_CHARACTERS // (max(map(len, self.labels), default=0) + 1) or 1
        for index in range(0, len(self.labels), ceil(len(self.labels) / room) or 1):
            place = f'x="{self._across(index + 0.5)}%" y="{BASELINE + 19}"'
            yield f'<text {place} text-anchor="middle">{escape(self.labels[index])}</text>'
        place = f'x="50%" y="{HEIGHT - 4}"'
        yield f'<text class="chart-title" {place} text-anchor="middle">{escape(self.x_title)}</text>'

    def _marks(self, height_of: Callable[[float], float]) -> Iterator[str]:
        raise NotImplementedError


@dataclass(frozen=True)
class LineChart(Chart):
    """Up to four series."""

    steps: bool = False
    """Each value holds across its label's whole stretch, as damage does across a range band."""

    @property
    def legend(self) -> list[tuple[str, str]]:
        """A sample of each series' line, as SVG, and its name."""
        return [
            (
                f'<svg class="chart-key chart-series-{style}" width="40" height="20" aria-hidden="true">'
                f'<path class="chart-line" d="M0 10H40"/>{_marker(style, "20", 10)}</svg>',
                series.name,
            )
            for style, series in enumerate(self.series)
        ]

    def _marks(self, height_of: Callable[[float], float]) -> Iterator[str]:
        lines, markers = [], []
        for style, series in reversed(list(enumerate(self.series))):
            heights = list(enumerate(map(height_of, series.values)))
            offsets = (0, 1) if self.steps else (0.5,)
            points = " ".join(f"{self._across(i + offset)},{y:.1f}" for i, y in heights for offset in offsets)
            lines.append(f'<polyline class="chart-line chart-series-{style}" points="{points}"/>')
            marked = heights[:: ceil(len(heights) / MOST_MARKERS) or 1]
            spots = "".join(_marker(style, f"{self._across(i + 0.5)}%", y) for i, y in marked)
            markers.append(f'<g class="chart-series-{style}">{spots}</g>')
        stretched = f'width="100%" height="{HEIGHT}" viewBox="0 0 100 {HEIGHT}" preserveAspectRatio="none"'
        yield f"<svg {stretched}>{''.join(lines)}</svg>"
        yield from markers


@dataclass(frozen=True)
class BarChart(Chart):
    """One series."""

    hollow: range = field(default=range(0))
    """The places of the bars to draw as outlines, to set the others off."""

    def _marks(self, height_of: Callable[[float], float]) -> Iterator[str]:
        (series,) = self.series
        # A few bars would otherwise be slabs.
        width = min(0.76, len(self.labels) / 8)
        for index, value in enumerate(series.values):
            y = height_of(value)
            yield (
                f'<rect class="chart-bar{" chart-hollow" if index in self.hollow else ""}" '
                f'x="{self._across(index + 0.5 - width / 2)}%" width="{self._across(width)}%" '
                f'y="{y:.1f}" height="{BASELINE - y:.1f}">'
                f"<title>{escape(self.labels[index])}: {escape(self.show(value))}</title></rect>"
            )
