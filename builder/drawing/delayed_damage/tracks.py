"""A card's dial and heat track as strips of columns, alike on screen and on paper."""

from dataclasses import dataclass
from math import ceil
from typing import Literal

from builder.rules.delayed_damage.card import FIGURES, HeatLevel
from builder.rules.delayed_damage.combat import Condition

CLICKS_A_STRIP = 12
LEVELS_A_STRIP = 10


@dataclass(frozen=True)
class Column:
    number: int
    values: tuple[str, ...]
    state: Literal["taken", "due", "left"]
    """`due` is a click that pending damage will take."""
    is_present: bool


@dataclass(frozen=True)
class Strip:
    rows: tuple[str, ...]
    columns: tuple[Column, ...]

    @property
    def by_row(self) -> list[tuple[str, list[tuple[Column, str]]]]:
        return [(row, [(each, each.values[at]) for each in self.columns]) for at, row in enumerate(self.rows)]


def signed(modifier: int) -> str:
    return f"{modifier:+}".replace("-", "−") if modifier else "·"


def effects(level: HeatLevel) -> str:
    """Such as `attack −1, speed −2`; empty for a level that changes nothing."""
    return ", ".join(f"{key} {signed(modifier)}" for key, modifier in level if modifier)


def _strips(rows: tuple[str, ...], columns: list[Column], most: int) -> tuple[Strip, ...]:
    length = ceil(len(columns) / ceil(len(columns) / most))
    return tuple(Strip(rows, tuple(columns[at : at + length])) for at in range(0, len(columns), length))


def dial_strips(unit: Condition) -> tuple[Strip, ...]:
    columns = [
        Column(
            index + 1,
            tuple(str(getattr(click, key)) for key in FIGURES),
            "taken" if index < unit.clicks else "due" if index < unit.clicks + unit.pending else "left",
            index == unit.clicks,
        )
        for index, click in enumerate(unit.card.dial)
    ]
    return _strips(FIGURES, columns, CLICKS_A_STRIP)


def heat_strips(unit: Condition) -> tuple[Strip, ...]:
    """Only the figures that heat changes get a row."""
    if not unit.card.is_mech:
        return ()
    levels = [unit.card.heat_level(heat) for heat in range(1, unit.card.heat_limit + 1)]
    rows = tuple(key for key in FIGURES if any(getattr(level, key) for level in levels))
    columns = [
        Column(
            heat,
            tuple(signed(getattr(level, key)) for key in rows),
            "taken" if heat <= unit.heat else "left",
            heat == unit.heat,
        )
        for heat, level in enumerate(levels, 1)
    ]
    return _strips(rows, columns, LEVELS_A_STRIP)
