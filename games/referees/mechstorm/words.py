from collections.abc import Iterable

from builder.rules._phrases import counted as counted
from games.referees.mechstorm.state import UnitState

COLOURS = {"A": "red", "B": "black"}


def faces(dice: Iterable[int]) -> str:
    return ", ".join(map(str, dice))


def standing(now: UnitState) -> str:
    return (
        f"{counted(now.shields, 'shield')}, {counted(now.figures, 'figure')}" if now.figures else "destroyed"
    )
