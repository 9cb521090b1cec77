"""Charts of something by range."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from builder.drawing.charts import LineChart, Series


def range_labels(far_ends: Sequence[int]) -> list[str]:
    return [f"{near}–{far}" if far else "0" for near, far in pairwise((0, *far_ends))]


def damage_by_range(
    title: str, far_ends: Sequence[int], curves: Mapping[str, Sequence[float]], unit: str = "inches"
) -> LineChart:
    series = [Series(name, means) for name, means in curves.items()]
    return LineChart(
        title, range_labels(far_ends), series, f"Range, {unit}", "Mean damage", "{:.2f}".format, steps=True
    )
