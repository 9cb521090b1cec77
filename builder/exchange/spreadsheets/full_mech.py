"""One mech a row."""

from builder.exchange.spreadsheets.cells import one_of
from builder.exchange.spreadsheets.columns import (
    _COLOURS,
    _HOUSE_RULES,
    _PERSONAL_COLUMNS,
    ARMY_COLUMNS,
    CALL_SIGNS,
    COUNT,
    Column,
    Form,
    _personal_column,
    name_column,
)
from builder.exchange.spreadsheets.weapon_lists import read_weapons, write_weapons
from builder.rules.full_mech.army import ListedMech
from builder.rules.full_mech.mech import SHAPES

FORM = Form(
    unit=ListedMech,
    noun="mechs",
    columns=(
        name_column("mech", "mech name"),
        COUNT,
        Column("Mass", "mass", also=("tons", "tonnage", "weight", "chassis"), required=True),
        Column("Body", "body", also=("body boxes",), required=True),
        Column("Armor", "armor", also=("armor boxes",), required=True),
        Column("Engine", "engine", also=("engine rating",), required=True),
        Column("FCS", "fcs", also=("fire control", "fire control systems")),
        Column(
            "Weapons",
            "weapons",
            read_weapons,
            write_weapons,
            ("weapon", "loadout"),
            repeats=True,
            _takes_house_rules=True,
        ),
        CALL_SIGNS,
        _personal_column("Drawn as", "shape", one_of(SHAPES), is_text=False),
        *_PERSONAL_COLUMNS,
    ),
    army_columns=(_HOUSE_RULES, *ARMY_COLUMNS, _COLOURS),
)
