"""Turns of phrase that every lesson needs."""

from collections.abc import Iterable
from typing import Any

from games._lessons.contract import Need
from games._lessons.rehearsal import Beat

_SIDED = {4: "four", 6: "six", 12: "twelve"}


def listed(things: Iterable[object], last: str = "and") -> str:
    *others, final = map(str, things)
    return f"{', '.join(others)} {last} {final}" if others else final


def inches(length: float) -> str:
    return f'{round(length, 1):g}"'


def dice_needed(beats: Iterable[Beat[Any]]) -> Need:
    """Enough of each kind for the largest roll of the lesson."""
    most: dict[int, int] = {}
    for batch in (batch for beat in beats for batch in beat.batches):
        most[batch.sides] = max(most.get(batch.sides, 0), len(batch.chains))
    halved = " For a d3, roll a d6 and halve it, rounding up." if most.pop(3, 0) else ""
    kinds = (f"{count} {_SIDED[sides]}-sided (d{sides})" for sides, count in sorted(most.items()))
    return Need(f"Dice: {listed(kinds)}.{halved}")
