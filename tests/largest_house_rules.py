"""Armies under sets that go to every bound, for what must fit a page or a screen."""

from builder.rules.full_mech._figures import STANDARD
from builder.rules.full_mech._house_rules import FullMechHouseRules
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.mechstorm._house_rules import MechstormHouseRules
from builder.rules.mechstorm.army import MechstormArmy
from builder.rules.mechstorm.profiles import TYPES
from tests.house_rules import AWKWARD

SET_NAME = "Ж" * 80
_TITLES = [*AWKWARD, "Heavy particle projection cannon"]
_D12 = [20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 0]
_WAYS = (
    {"dice": [6, 0, 1, 6]},
    {"bands": 3, "damage": _D12, "shots": 99, "shots_per_ton": 99},
    {"dice": [0], "shots": 12, "shots_per_ton": 1},
    {"bands": 1, "damage": [1, 2, 3, 4, 5, 6, 7, 8]},
    {"bands": 2, "damage": [0, 20], "shots": 1, "shots_per_ton": 1},
)
_NEW_LINES = [
    {"type": f"gun {n}", "size": "small", "title": _TITLES[n % 9], "mass": 1, "points_per_ton": 99}
    | _WAYS[n % 5]
    for n in range(40)
]
_CHANGED_LINES = [
    {"type": kind, "size": size} | (_WAYS[0] if line.dice else _WAYS[1])
    for (kind, size), line in STANDARD.lines.items()
]
_CHASSIS = {"mass": 200, "body": 30, "armor": 60, "engine": 2}
ARSENAL = FullMechArmy(
    name="Arsenal",
    house_rules=FullMechHouseRules(
        name=SET_NAME,
        notes="Agreed at the club.\n" * 20,
        prices={"armor": 99},
        weapons=_CHANGED_LINES + _NEW_LINES,
    ),
    units=[
        {
            "name": "Everything",
            **_CHASSIS,
            "weapons": [
                {
                    "type": f"gun {n}",
                    "size": "small",
                    "ammo_mass": 20 * (n == 6),
                    "nickname": "Bess" * (n > 7),
                }
                for n in range(10)
            ],
        }
    ],
)

_MOST = {
    "figures": 20,
    "shields": 40,
    "range": 120,
    "shots": "3D6",
    "cost": 99,
    "needs": dict.fromkeys(TYPES, 2),
}
_NEW_TYPES = [
    {"type": f"kind {n}", "like": TYPES[n % 6], "title": _TITLES[n % 9]}
    | (_MOST if n == 7 else {"figures": 1 + n % 7, "shields": 2 * n % 40, "range": 1 + n})
    for n in range(40)
]
MENAGERIE = MechstormArmy(
    name="Menagerie",
    rulings={"cost_per": "figure"},
    house_rules=MechstormHouseRules(
        name=SET_NAME, types=[{"type": "titan", "title": "Walking fortress", **_MOST}, *_NEW_TYPES]
    ),
    units=[
        {"name": f"Unit {n}", "type": kind}
        for n, kind in enumerate(["kind 0", "kind 3", "kind 5", "kind 7", "kind 8", "pup"])
    ],
)
