"""In each game, one unit with the longest names and the most of everything.

Each kind of text is in a letter that nothing else prints, so that a test can count what reached the paper.
"""

from itertools import cycle, islice, product

from builder.rules.delayed_damage.army import DelayedDamageArmy
from builder.rules.delayed_damage.samples import KILNWARDEN
from builder.rules.epishell.army import EpishellArmy
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.weapons import SIZES, TYPES
from builder.rules.mechstorm.army import MechstormArmy

PHOTO = "0" * 32
NAME, CALL_SIGN, PILOT, NOTES = "Ж" * 80, "Ш" * 80, "Щ" * 80, "юююю юю\n" * 12 + "ю" * 404
_LINE = {
    "name": NAME,
    "call_signs": [CALL_SIGN],
    "personal": {"photo": PHOTO, "pilots": [PILOT], "notes": NOTES},
}
_ARMY = {"name": "W" * 80, "colours": {"main": "#1D4F91", "trim": "#ffffff"}}

_WEAPONS = [
    {"type": kind, "size": size} | ({"nickname": "Ю" * 30} if number % 20 == 0 else {})
    for number, (kind, size) in enumerate(islice(cycle(product(TYPES, SIZES)), 199))
]
_MECH = {"mass": 200, "armor": 200, "body": 200, "engine": 20, "fcs": 200}
FULL_MECH = FullMechArmy(
    **_ARMY,
    points_limit=1,
    rulings={
        "engine_rounding": "up",
        "body_rows": "fours",
        "band_step": 6,
        "height_extends_reach": False,
        "penetration": "armor-only",
    },
    units=[
        {**_LINE, **_MECH, "weapons": [*_WEAPONS, {"type": "missile", "size": "large", "ammo_mass": 200}]}
    ],
)

MECHSTORM = MechstormArmy(**_ARMY, units=[{**_LINE, "type": "titan"}])

_CARD = {
    "kind": "mech",
    "points": 10_000,
    "range": 999,
    "armor": 99,
    "command": True,
    "dial": [dict.fromkeys(("attack", "defense", "damage", "speed"), 77)] * 40,
    "heat_limit": 20,
    "heat_dial": [dict.fromkeys(("attack", "defense", "damage", "speed"), -88)],
    "abilities": "Ы" * 2000 + " ыыыы" * 400,
}
DELAYED_DAMAGE = DelayedDamageArmy(**_ARMY, units=[KILNWARDEN.as_json() | _CARD | _LINE])

_FIGURES = {
    "weight": 999,
    "range": 99,
    "plus": 11,
    "minus": 11,
    "structure": 99,
    "defense": 36,
    "movement": 20,
}
_PIECES = [
    {"name": f"{number} {'Ф' * 77}", "damage": 99 * (number % 2), "notes": "ф" * 80, **_FIGURES}
    for number in range(10, 40)
]
EPISHELL = EpishellArmy(
    **_ARMY,
    catalogue={"equipment": _PIECES},
    units=[{**_LINE, "class": "marksman", "equipment": [piece["name"] for piece in _PIECES]}],
)

FULLEST = (FULL_MECH, MECHSTORM, DELAYED_DAMAGE, EPISHELL)
