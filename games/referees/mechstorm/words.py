from collections.abc import Iterable

from games.referees.mechstorm.state import UnitState

COLOURS = {"A": "red", "B": "black"}


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def faces(dice: Iterable[int]) -> str:
    return ", ".join(map(str, dice))


def standing(now: UnitState) -> str:
    return (
        f"{counted(now.shields, 'shield')}, {counted(now.figures, 'figure')}" if now.figures else "destroyed"
    )
