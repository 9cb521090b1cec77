"""The price report's charts, which must stay readable with 49 weapon lines."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from html import escape
from math import log2

from builder.drawing.charts import HEIGHT, LineChart

MOST_SERIES = 4
FARTHEST_RATIO = 4
"""Where a bar about the level ends, either way."""


@dataclass(frozen=True)
class CrowdChart(LineChart):
    """Any number of series. The first few are in colour, and the rest are grey behind them."""

    coloured: int = MOST_SERIES

    @property
    def _in_front(self) -> LineChart:
        return LineChart("", self.labels, self.series[: self.coloured], "", "", steps=self.steps)

    @property
    def legend(self) -> list[tuple[str, str]]:
        return self._in_front.legend

    def _marks(self, height_of: Callable[[float], float]) -> Iterator[str]:
        box = f'width="100%" height="{HEIGHT}" viewBox="0 0 100 {HEIGHT}"'
        yield f'<svg class="chart-crowd" {box} preserveAspectRatio="none">'
        for series in self.series[self.coloured :]:
            points = " ".join(
                f"{self._across(place + offset)},{height_of(value):.1f}"
                for place, value in enumerate(series.values)
                for offset in ((0, 1) if self.steps else (0.5,))
            )
            yield f'<polyline points="{points}"><title>{escape(series.name)}</title></polyline>'
        yield "</svg>"
        yield from self._in_front._marks(height_of)


def _across(ratio: float) -> float:
    """In percent, on a scale where half and double are equally far from the middle."""
    return 50 + 50 * log2(min(max(ratio, 1 / FARTHEST_RATIO), FARTHEST_RATIO)) / log2(FARTHEST_RATIO)


def level_bar(ratio: float, tolerance: float) -> str:
    """A bar from the level to this multiple of it, over the band that counts as level."""

    def span(css: str, first: float, second: float, y: int) -> str:
        left, right = sorted((_across(first), _across(second)))
        across = f'x="{left:.1f}%" width="{right - left:.1f}%"'
        return f'<rect class="{css}" {across} y="{y}" height="{22 - 2 * y}"/>'

    return (
        f'<svg class="level-bar" height="22" aria-hidden="true">{span("band", 1 / tolerance, tolerance, 0)}'
        f'{span("bar", 1, ratio, 5)}<line x1="50%" x2="50%" y2="22"/></svg>'
    )
