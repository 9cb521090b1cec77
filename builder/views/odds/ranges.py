"""Charts of something by range."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from builder.drawing.charts import LineChart, Series


def range_labels(far_ends: Sequence[int], unit: str = "inches") -> list[str]:
    # Hexes are counted, not measured, so a stretch starts one past the end of the last.
    gap = int(unit == "hexes")
    return [f"{near + gap}–{far}" if far > near + gap else str(far) for near, far in pairwise((0, *far_ends))]


def damage_by_range(
    title: str, far_ends: Sequence[int], curves: Mapping[str, Sequence[float]], unit: str = "inches"
) -> LineChart:
    series = [Series(name, means) for name, means in curves.items()]
    return LineChart(
        title,
        range_labels(far_ends, unit),
        series,
        f"Range, {unit}",
        "Mean damage",
        "{:.2f}".format,
        steps=True,
    )
