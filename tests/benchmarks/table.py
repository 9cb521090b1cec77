"""A benchmark's rows as lines of a Markdown table."""

from importlib import import_module

_SCALES = {"s": (1e3, "ms"), "B": (1e-3, "KB")}


def _figure(value, unit):
    scale, shown = _SCALES.get(unit, (1, unit))
    return f"{value * scale:,.{0 if value * scale >= 100 else 1}f} {shown}"


def _line(row):
    figures = " | ".join(_figure(value, row.unit) for value in (row.measured, row.beside))
    verdict = "met" if row.ratio <= row.target else f"**missed**, by {row.ratio / row.target - 1:.0%}"
    return f"| {row.name} | {figures} | {row.ratio:.3g} | {row.target:.3g} | {verdict} |"


def lines(name):
    return [_line(row) for row in import_module(f"tests.benchmarks.{name}").rows()]
