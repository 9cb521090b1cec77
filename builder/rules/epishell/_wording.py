from builder.rules._wording import Wording
from builder.rules.epishell import starter
from builder.rules.epishell.catalogue import CLASS_NAMES

_SQUAD = {
    "squad_size": "agreed size",
    "catalogue": "catalogue",
    "class": "class",
    "equipment": "equipment",
    "pilot": "pilot",
    "pilot.name": "",
    "traits": "",
    "reflex": "reflex",
    "aim": "aim",
    "grit": "grit",
}
_CATALOGUE = {
    "complete": "",
    "classes": "",
    **{name: name for name in CLASS_NAMES},
    "capacity": "capacity",
    "initiative": "initiative",
    "structure": "structure",
    "defense": "defense",
    "movement": "movement points",
    "move_bonus": "further points with MOVE",
    "damage": "damage",
    "range": "range",
    **{f"{name}.{key}": f"gun {key}" for name in CLASS_NAMES for key in ("damage", "range")},
    "weight": "weight",
    "plus": "adds to X",
    "minus": "adds to Y",
    "equipment.notes": "note",
}
_MAP = {
    "columns": "columns",
    "rows": "rows",
    "start_a": "side A's start",
    "start_b": "side B's start",
    "edge": "edge",
    "depth": "depth in hexes",
    "plates": "terrain",
    "types": "type",
    "hexes": "hexes",
    "obscure": "Obscure adds to Y",
    "hostile_1": "first Hostile type",
    "hostile_2": "second Hostile type",
    "objectives": "objectives",
    "hex": "hex",
    "circuit_limit": "Circuit limit",
    "decided_by": "at the limit, decided by",
}

WORDING = Wording(
    labels=_SQUAD | _CATALOGUE | _MAP,
    values={
        "catalogue": {None: starter.NAME},
        "types": {
            "obscure": "Obscure",
            "resistant": "Resistant",
            "hostile-1": "first Hostile",
            "hostile-2": "second Hostile",
        },
        "decided_by": {"units": "units left", "objectives": "objectives held"},
    },
    entries={"plates": "plate"},
)
