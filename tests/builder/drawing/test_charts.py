from xml.etree import ElementTree

import pytest
from django.template.loader import render_to_string
from hypothesis import given
from hypothesis import strategies as st

from builder.drawing.charts import BASELINE, TOP, BarChart, LineChart, Series, axis_ticks

MARKUP = '<script>"&'


@given(st.floats(0, 1e7))
def test_the_axis_has_a_few_ticks_and_holds_the_highest_value(highest):
    ticks = axis_ticks(highest)
    assert ticks[0] == 0 and 2 <= len(ticks) <= 6
    assert ticks[-1] >= highest * (1 - 1e-8)


def test_ticks_are_round():
    assert axis_ticks(17.3) == [0, 5, 10, 15, 20]
    assert axis_ticks(0.3) == [0, 0.1, 0.2, 0.3]


def test_bars_are_drawn_to_scale():
    chart = BarChart("T", ["a", "b", "c"], [Series("s", [10, 5, 0])], "x", "y", hollow=range(1))
    bars = ElementTree.fromstring(chart.svg).findall("rect")
    assert [float(bar.get("height")) for bar in bars] == [BASELINE - TOP, (BASELINE - TOP) / 2, 0]
    assert ["chart-hollow" in bar.get("class") for bar in bars] == [True, False, False]


def test_steps_hold_across_each_stretch():
    chart = LineChart("T", ["a", "b"], [Series("s", [4, 0])], "x", "y", steps=True)
    points = ElementTree.fromstring(chart.svg).find("svg/polyline").get("points")
    assert points == f"0.0,{TOP}.0 50.0,{TOP}.0 50.0,{BASELINE}.0 100.0,{BASELINE}.0"


def test_each_series_has_a_marker_of_its_own():
    chart = LineChart("T", ["a"], [Series(name, [1]) for name in "pqrs"], "x", "y")
    markers = ElementTree.fromstring(chart.svg).findall("g/svg/*")
    assert len({ElementTree.tostring(marker) for marker in markers}) == 4


@pytest.mark.parametrize("kind", [LineChart, BarChart])
@pytest.mark.parametrize("count", [0, 1, 500])
def test_any_number_of_labels_leaves_a_legible_axis(kind, count):
    chart = kind("T", [str(n) for n in range(count)], [Series("s", [0] * count)], "x", "y")
    assert len(ElementTree.fromstring(chart.svg).findall("text")) <= 15


@pytest.mark.parametrize("kind", [LineChart, BarChart])
def test_text_stays_text_and_the_figures_are_in_a_table(kind):
    chart = kind(MARKUP, [MARKUP], [Series(MARKUP, [1234.5])], MARKUP, MARKUP)
    html = render_to_string("builder/parts/chart.html", {"chart": chart})
    assert "<script" not in html
    assert '<td class="number">1,234.5</td>' in html
