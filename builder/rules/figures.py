"""Chances as players read them."""

from collections.abc import Sequence
from itertools import accumulate

# Sums of floats miss a certainty by about this much.
_ROUNDING = 1e-12


def percent(chance: float) -> str:
    """Never rounds a slim chance to none, nor a near certainty to a certainty."""
    if chance <= 0:
        return "0%"
    if chance >= 1 - _ROUNDING:
        return "100%"
    if chance < 0.001:
        return "<0.1%"
    return ">99.9%" if chance > 0.999 else f"{chance:.1%}"


def at_least(distribution: Sequence[float]) -> list[float]:
    """The chance of 0 or more, 1 or more, and so on."""
    return [min(1.0, chance) for chance in accumulate(reversed(distribution))][::-1]


def likely_outcomes(distribution: Sequence[float], tail: float = 0.0005) -> range:
    """The outcomes worth showing: all but those at either end that together are rarer than `tail`."""
    first = next(outcome for outcome, below in enumerate(accumulate(distribution)) if below >= tail)
    last = max(outcome for outcome, above in enumerate(at_least(distribution)) if above >= tail)
    return range(first, last + 1)
