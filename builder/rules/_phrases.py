"""Turns of phrase that every game needs."""

from collections.abc import Iterable
from itertools import groupby

_PLURALS = {"die": "dice", "hex": "hexes"}


def counted(number: int, noun: str) -> str:
    return f"{number} {noun if number == 1 else _PLURALS.get(noun, noun + 's')}"


def in_runs(numbers: Iterable[int], comma: str = ", ", dash: str = "–") -> str:
    """Such as `1, 3–5`."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return comma.join(f"{run[0]}{dash}{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
