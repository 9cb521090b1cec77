"""Identical weapons share a row of the designer. Each keeps its number, which sheets and matches go by."""

from collections.abc import Iterable, Sequence
from typing import Any

from builder.rules import limits
from builder.rules.full_mech.weapons import _Mounting


def fold(weapons: Iterable[_Mounting]) -> dict[int, dict[str, Any]]:
    """The values of each row, by the index of its first weapon.

    Where the order of the rows would not give the order of the weapons, `places` holds each one's index.
    """
    alike: dict[_Mounting, list[int]] = {}
    for index, weapon in enumerate(weapons):
        alike.setdefault(weapon, []).append(index)
    is_scattered = any(places[-1] - places[0] >= len(places) for places in alike.values())
    return {
        places[0]: {
            **weapon.as_json(),
            "count": len(places),
            "places": " ".join(map(str, places)) if is_scattered else "",
        }
        for weapon, places in alike.items()
    }


def places_of(text: str, count: int) -> list[int]:
    """Where each weapon of a row sorts. One that was added follows its row's last, or else all the others."""
    known = [int(word) for word in text.split()[:count] if word.isdecimal() and len(word) < 4]
    return known + (known[-1:] or [limits.WEAPONS_A_MECH]) * (count - len(known))


def unfold(places: Iterable[Sequence[int]]) -> list[int]:
    """From the places of each row, the row of each weapon in order."""
    return [row for _, row in sorted((place, row) for row, each in enumerate(places) for place in each)]
