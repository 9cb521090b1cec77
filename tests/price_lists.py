"""The largest and the oddest sets of house rules, for the price report."""

from random import Random

from builder.rules.full_mech._figures import STANDARD
from builder.rules.full_mech._house_rules import PRICE_LABELS, FullMechHouseRules
from builder.rules.limits import NEW_IN_HOUSE_RULES
from builder.rules.mechstorm._house_rules import SHOTS, MechstormHouseRules
from builder.rules.mechstorm.profiles import TYPES
from tests.house_rules import AWKWARD

_NEW = range(NEW_IN_HOUSE_RULES)


def new_line(number, **figures):
    title = AWKWARD[number] if number < len(AWKWARD) else f"Gun {number}"
    return {
        "type": f"Gun {number}",
        "size": "large",
        "title": title,
        "mass": 1,
        "points_per_ton": 1,
    } | figures


def every_standard_line(**figures):
    return [{"type": kind, "size": size, **figures} for kind, size in STANDARD.lines]


def _any_line(number, chance):
    dice = {"dice": [chance.randint(0, 4) for _ in range(chance.randint(1, 4))]}
    faces = {"bands": chance.randint(1, 3), "damage": [chance.randint(0, 9) for _ in range(12)]}
    shots = {"shots": 1, "shots_per_ton": 1} if number % 3 else {}
    price = {"mass": chance.randint(2, 8), "points_per_ton": chance.randint(1, 9)}
    return new_line(number, **price, **chance.choice([dice, faces]), **shots)


def _any_type(number, chance):
    return {
        **{"type": f"Type {number}", "like": chance.choice(TYPES), "title": new_line(number)["title"]},
        **{"figures": 20 - number % 20, "shields": chance.randint(0, 40), "cost": number * 7 % 100},
        **{"shots": chance.choice(list(SHOTS)), "needs": {kind: chance.randint(2, 6) for kind in TYPES}},
    }


def _harmless(line):
    return {"dice": [0]} if line.dice else {"damage": [0, 0]}


MANY_LINES = FullMechHouseRules(name="Many lines", weapons=[_any_line(n, Random(n)) for n in _NEW])
MANY_TYPES = MechstormHouseRules(name="Many types", types=[_any_type(n, Random(n)) for n in _NEW])
ALL_FREE = FullMechHouseRules(
    name="All free", prices=dict.fromkeys(PRICE_LABELS, 0), weapons=every_standard_line(points_per_ton=0)
)
HARMLESS = FullMechHouseRules(
    name="Harmless",
    weapons=[{"type": line.type, "size": line.size, **_harmless(line)} for line in STANDARD.lines.values()],
)
PEASHOOTERS = HARMLESS.but(
    name="Peashooters",
    weapons=[
        *HARMLESS.weapons,
        *(new_line(n, points_per_ton=0, bands=3, damage=[0] * 11 + [1]) for n in _NEW),
    ],
)
"""The longest fights with the most weapons."""
DEAD_HEAT = FullMechHouseRules(
    name="Dead heat",
    weapons=[
        *every_standard_line(points_per_ton=49),
        *(
            new_line(
                n, points_per_ton=20 + 2 * n, bands=3, damage=[(20 + 2 * n + k) // 12 for k in range(12)]
            )
            for n in _NEW
        ),
    ],
)
"""Forty equally good buys at forty prices: the hardest work for the optimiser."""
FREE_TYPES = MechstormHouseRules(name="Free types", types=[{"type": kind, "cost": 0} for kind in TYPES])
