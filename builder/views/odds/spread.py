"""A distribution as every odds page shows it."""

from collections.abc import Sequence
from dataclasses import dataclass

from builder.drawing.charts import BarChart, Series, share
from builder.rules.figures import at_least, likely_outcomes, percent


@dataclass(frozen=True)
class Spread:
    chart: BarChart
    rows: list[tuple[int, str, str]]
    """An outcome, its chance, and the chance of it or more."""
    wanted: int
    chance_wanted: str
    is_cut: bool
    """Whether outcomes too rare to show are left off."""


def chance_of_at_least(distribution: Sequence[float], wanted: int) -> float:
    return sum(distribution[wanted:], 0.0)


def spread_of(distribution: Sequence[float], wanted: int, noun: str = "Damage") -> Spread:
    shown, or_more = likely_outcomes(distribution), at_least(distribution)
    chart = BarChart(
        title=f"The chance of each {noun.lower()}; solid bars are {wanted} or more",
        labels=[str(outcome) for outcome in shown],
        series=[Series("Chance", distribution[shown.start : shown.stop])],
        x_title=noun,
        y_title="Chance",
        show=percent,
        show_tick=share,
        hollow=range(wanted - shown.start),
    )
    return Spread(
        chart=chart,
        rows=[(outcome, percent(distribution[outcome]), percent(or_more[outcome])) for outcome in shown],
        wanted=wanted,
        chance_wanted=percent(chance_of_at_least(distribution, wanted)),
        is_cut=any(chance for outcome, chance in enumerate(distribution) if outcome not in shown),
    )
