"""One card a row. Each figure of a dial has a cell, which lists its value at every click."""

from collections.abc import Sequence

from builder.exchange.spreadsheets import cells
from builder.exchange.spreadsheets.columns import (
    _COLOURS,
    _PERSONAL_COLUMNS,
    ARMY_COLUMNS,
    CALL_SIGNS,
    COUNT,
    Column,
    Form,
    name_column,
)
from builder.rules.delayed_damage.army import ListedCard
from builder.rules.delayed_damage.card import DAMAGE_TYPES, FIGURES, KINDS


def _spaced(values: Sequence[int]) -> str:
    return " ".join(map(str, values))


FORM = Form(
    unit=ListedCard,
    noun="cards",
    columns=(
        name_column("card", "card name"),
        COUNT,
        Column("Kind", "kind", cells.one_of(KINDS), also=("unit kind", "unit type"), required=True),
        Column("Points", "points", cells.large_whole, also=("pts", "cost"), required=True),
        Column("Damage type", "damage_type", cells.one_of(DAMAGE_TYPES), required=True),
        Column("Range", "range"),
        Column("Armor", "armor"),
        Column("Command", "command", cells.yes_or_no, lambda has: "yes" if has else "no"),
        *(Column(key.title(), f"dial.{key}", cells.wholes, _spaced, required=True) for key in FIGURES),
        Column("Heat limit", "heat_limit"),
        Column("Vent", "vent"),
        *(Column(f"Heat {key}", f"heat_dial.{key}", cells.wholes, _spaced) for key in FIGURES),
        Column("Abilities", "abilities", str, also=("ability",), is_text=True),
        CALL_SIGNS,
        *_PERSONAL_COLUMNS,
    ),
    army_columns=(*ARMY_COLUMNS, Column("Army orders", "orders"), _COLOURS),
)
