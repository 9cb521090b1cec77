"""What a schema can say of weapon and unit types, which records check only against the set in force."""

from collections.abc import Sequence
from typing import Any

from builder.rules.full_mech._house_rules import DIE_SIDES
from builder.rules.full_mech.weapons import TYPES as WEAPON_TYPES
from builder.rules.mechstorm.profiles import TYPES as UNIT_TYPES

_Schema = dict[str, Any]


def _of_type(types: Sequence[str]) -> _Schema:
    return {"properties": {"type": {"enum": list(types)}}}


def _given(*keys: str) -> _Schema:
    return {"required": list(keys), "properties": {key: {"not": {"type": "null"}} for key in keys}}


def _without_house_rules(types: Sequence[str], *lists: str) -> _Schema:
    """Every entry down these lists is then of a standard type, or owns up to being missing."""
    is_missing = {"required": ["missing"], "properties": {"missing": {"const": True}}}
    then: _Schema = {"if": is_missing, "else": _of_type(types)}
    for key in reversed(lists):
        then = {"properties": {key: {"items": then}}}
    return {"if": _given("house_rules"), "else": then}


def _about(types: Sequence[str]) -> _Schema:
    return {"description": f"{', '.join(types)}, or a type that house_rules adds", "examples": list(types)}


_FIRES = {"oneOf": [_given("dice"), _given("bands", "damage")]}
_A_REAL_DIE = {"anyOf": [{"minItems": sides, "maxItems": sides} for sides in DIE_SIDES]}
_CONDITIONS = {
    "Mech": _without_house_rules(WEAPON_TYPES, "weapons"),
    "FullMechArmy": _without_house_rules(WEAPON_TYPES, "units", "weapons"),
    "MechstormArmy": _without_house_rules(UNIT_TYPES, "units"),
    "LineChanges": {
        "if": _of_type(WEAPON_TYPES),
        "else": _given("title", "mass", "points_per_ton") | _FIRES,
        "allOf": [{"properties": {"damage": _A_REAL_DIE}}],
    },
    "TypeChanges": {
        "if": _of_type(UNIT_TYPES),
        "then": {"not": _given("like")},
        "else": _given("like", "title"),
    },
}
_TYPES = {"Weapon": WEAPON_TYPES, "LineChanges": WEAPON_TYPES, "Unit": UNIT_TYPES, "TypeChanges": UNIT_TYPES}


def with_standard_types(schema: _Schema) -> _Schema:
    """For a schema whose armies and designs are read under their own house rules."""
    for name, definition in schema["$defs"].items():
        definition.update(_CONDITIONS.get(name, {}))
        if name in _TYPES:
            definition["properties"]["type"].update(_about(_TYPES[name]))
    return schema
