"""Damage for a point and for a ton, by range and by length of fight: a chart of each, with its table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, inf

from builder._pacing import paced
from builder.drawing._price_charts import CrowdChart
from builder.drawing.charts import Series
from builder.rules.full_mech._prices import LENGTHS, MEASURES, Buy, Value, code_of
from games.views._prices.figures import Grid, cells

SHADES = 4
HEADROOM = 3
"""How many times as high as the chosen lines a grey one may go."""


@dataclass(frozen=True)
class Exhibit:
    chart: CrowdChart
    grid: Grid
    off_scale: Sequence[str]
    """The titles of the lines that are free, or would flatten the chosen ones."""


def _classes(values: Sequence[Value], bests: Sequence[Value], top: Value) -> list[str]:
    return [
        f"shade-{SHADES if value == inf else ceil(SHADES * value / top)}{' best' * (value == best)}"
        if value
        else ""
        for value, best in zip(values, bests, strict=True)
    ]


def _exhibit(
    title: str,
    axes: tuple[str, str],
    labels: Sequence[str],
    rows: Mapping[Buy, Sequence[Value]],
    chosen: Sequence[str],
    steps: bool,
) -> Exhibit:
    bests = [max(column) for column in zip(*rows.values(), strict=True)]
    top = max((value for row in rows.values() for value in row if value != inf), default=0)
    body = [(buy.line.title, cells(row, _classes(row, bests, top))) for buy, row in paced(rows.items())]
    series = {
        code_of(buy.line): Series(buy.line.title, [float(value) for value in row])
        for buy, row in rows.items()
    }
    highest = {code: max(each.values) for code, each in series.items()}
    coloured = [code for code in chosen if highest[code] != inf]
    ceiling = HEADROOM * max((highest[code] for code in coloured), default=0) or float(top)
    drawn = [series.pop(code) for code in dict.fromkeys((*coloured, *series)) if highest[code] <= ceiling]
    chart = CrowdChart(title, labels, drawn, *axes, steps=steps, coloured=len(coloured))
    return Exhibit(chart, Grid(title, axes[0], labels, body), [each.name for each in series.values()])


def exhibits(
    buys: Sequence[Buy], steps: Sequence[int], distance: int, chosen: Sequence[str]
) -> Iterator[Exhibit]:
    for measure in MEASURES:
        rows = {buy: [buy.damage(measure, step, [1])[0] for step in steps] for buy in paced(buys)}
        title, axes = f"One attack, for a {measure}", ("Range, up to", f"Damage a {measure}")
        yield _exhibit(title, axes, [f'{step}"' for step in steps], rows, chosen, steps=True)
    for measure in MEASURES:
        rows = {buy: buy.damage(measure, distance) for buy in paced(buys)}
        title, axes = f'A whole fight at {distance}", for a {measure}', ("Turns", f"Damage a {measure}")
        yield _exhibit(title, axes, list(map(str, LENGTHS)), rows, chosen, steps=False)
