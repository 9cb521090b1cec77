"""Sets of house rules, and things under them."""

from hypothesis import strategies as st

from builder.rules.full_mech._figures import SIZES, STANDARD
from builder.rules.full_mech._house_rules import DIE_SIDES, PRICE_LABELS, FullMechHouseRules
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.weapons import ARCS
from builder.rules.mechstorm._house_rules import SHOTS, MechstormHouseRules, profiles_of
from builder.rules.mechstorm.army import MechstormArmy
from builder.rules.mechstorm.profiles import PROFILES, TYPES

ARC_LANCE = {"type": "arc-lance", "size": "large", "title": "Arc lance", "mass": 5, "points_per_ton": 4}
ARC_LANCE |= {"dice": [3, 3, 2, 1], "shots": 2, "shots_per_ton": 1}
RAIL_GUN = {"type": "rail-gun", "size": "large", "title": "Rail gun", "mass": 6, "points_per_ton": 5}
RAIL_GUN |= {"bands": 3, "damage": [0, 2, 3, 4, 5, 6]}
CLUB_RULES = FullMechHouseRules(
    name="Club rules",
    prices={"armor": 3},
    weapons=[{"type": "laser", "size": "large", "mass": 4}, ARC_LANCE, RAIL_GUN],
)
LANCER = Mech(
    name="Lancer",
    mass=100,
    body=16,
    armor=32,
    engine=4,
    house_rules=CLUB_RULES,
    weapons=[
        {"type": "arc-lance", "size": "large", "ammo_mass": 2},
        {"type": "rail-gun", "size": "large", "arcs": ["left", "front"]},
        {"type": "laser", "size": "large"},
        {"type": "missile", "size": "small"},
    ],
)
CLUB_LANCE = FullMechArmy(
    name="Club Lance", points_limit=1000, house_rules=CLUB_RULES, units=[{**dict(LANCER), "count": 2}]
)

TANK = {"type": "tank", "like": "wolf", "title": "Tank", "figures": 2, "shields": 8, "range": 30}
TANK |= {"shots": "2D3", "cost": 9}
STORM_RULES = MechstormHouseRules(
    name="Storm club", types=[{"type": "titan", "cost": 18}, {"type": "dog", "needs": {"titan": 5}}, TANK]
)
TANK_COLUMN = MechstormArmy(
    name="Tank Column",
    points_limit=50,
    house_rules=STORM_RULES,
    units=[
        {"name": "Tracks", "type": "tank", "count": 2},
        {"name": "Giant", "type": "titan"},
        {"name": "Strays", "type": "dog"},
    ],
)


def _restated(line):
    fires = {"dice": line.dice} if line.dice else {"bands": line.bands, "damage": line.damage}
    supply = {"shots": line.shots} | ({"shots_per_ton": line.shots_per_ton} if line.shots else {})
    keys = ("type", "size", "mass", "points_per_ton", "free_arcs")
    return {key: getattr(line, key) for key in keys} | fires | supply


RESTATED = {
    "full-mech": FullMechHouseRules(
        name="Restated", prices=vars(STANDARD.prices), weapons=list(map(_restated, STANDARD.lines.values()))
    ),
    "mechstorm": MechstormHouseRules(
        name="Restated",
        types=[
            {key: getattr(each, key) for key in ("type", "figures", "shields", "range", "cost")}
            | {"shots": str(each.shots), "needs": dict(each.against)}
            for each in PROFILES.values()
        ],
    ),
}
"""By game: a set that spells out every standard figure."""

AWKWARD = ["Gun", "gun", "Large laser", "<b>R&D</b> “Mk 2”", "=1+1", "2× a, b; (c) · d", "Пушка", "W" * 80]
_titles = st.sampled_from(AWKWARD)
_types = st.sampled_from(["gun", "rail-gun", "Rail Gun", "a:b,c~d", "ü", "l"])
_prices = st.integers(0, 99)
_dice = st.lists(st.integers(0, 6), min_size=1, max_size=4)
_faces = st.sampled_from(DIE_SIDES).flatmap(lambda n: st.lists(st.integers(0, 20), min_size=n, max_size=n))


@st.composite
def _lines(draw, key):
    standard = STANDARD.lines.get(key)
    has_dice = bool(standard.dice) if standard else draw(st.booleans())
    keys = {"title": _titles, "mass": st.integers(1, 12), "points_per_ton": _prices}
    keys |= {"dice": _dice} if has_dice else {"bands": st.integers(1, 3), "damage": _faces}
    needed, optional = ({}, keys) if standard else (keys, {})
    line = draw(st.fixed_dictionaries(needed, optional={**optional, "free_arcs": st.booleans()}))
    limited = st.fixed_dictionaries({"shots": st.integers(1, 99), "shots_per_ton": st.integers(1, 99)})
    return {"type": key[0], "size": key[1], **line, **draw(st.sampled_from([{}, {"shots": None}]) | limited)}


@st.composite
def full_mech_sets(draw):
    keys = st.sampled_from(list(STANDARD.lines)) | st.tuples(_types, st.sampled_from(SIZES))
    return FullMechHouseRules(
        name=draw(_titles),
        prices=draw(st.fixed_dictionaries({}, optional=dict.fromkeys(PRICE_LABELS, _prices))),
        weapons=[draw(_lines(key)) for key in draw(st.lists(keys, max_size=6, unique=True))],
    )


@st.composite
def mechstorm_sets(draw):
    figures = {
        "figures": st.integers(1, 20),
        "shields": st.integers(0, 40),
        "range": st.integers(1, 120),
        "shots": st.sampled_from(list(SHOTS)),
        "needs": st.fixed_dictionaries({}, optional=dict.fromkeys(TYPES, st.integers(2, 6))),
        "cost": _prices,
    }
    new = {"like": st.sampled_from(TYPES), "title": _titles}
    types = [
        {"type": kind, **draw(st.fixed_dictionaries({} if kind in TYPES else new, optional=figures))}
        for kind in draw(st.lists(st.sampled_from(TYPES) | _types, max_size=5, unique=True))
    ]
    return MechstormHouseRules(name=draw(_titles), types=types)


@st.composite
def mechs_under(draw, house_rules):
    lines = list(house_rules._figures.lines.values())
    favourites = list(house_rules._figures.own_lines.values()) or lines
    weapons = [
        {
            "type": line.type,
            "size": line.size,
            "arcs": draw(st.lists(st.sampled_from(ARCS), min_size=1, unique=True)),
            "ammo_mass": draw(st.integers(0, 3)) if line.shots else 0,
        }
        for line in draw(st.lists(st.sampled_from(favourites) | st.sampled_from(lines), max_size=6))
    ]
    figures = {"mass": (20, 200), "body": (1, 30), "armor": (0, 60), "engine": (0, 8), "fcs": (1, 3)}
    drawn = {key: draw(st.integers(*bounds)) for key, bounds in figures.items()}
    return Mech(name=draw(st.sampled_from(["Ox", "Mule"])), house_rules=house_rules, weapons=weapons, **drawn)


@st.composite
def armies_under(draw, house_rules):
    if isinstance(house_rules, FullMechHouseRules):
        units = [dict(mech) for mech in draw(st.lists(mechs_under(house_rules), min_size=1, max_size=3))]
        return FullMechArmy(name="Lance", house_rules=house_rules, units=units)
    kinds = draw(st.lists(st.sampled_from(list(profiles_of(house_rules))), min_size=1, max_size=4))
    units = [{"name": f"Unit {number}", "type": kind} for number, kind in enumerate(kinds, 1)]
    return MechstormArmy(name="Pack", house_rules=house_rules, units=units)


SETS = {"full-mech": full_mech_sets(), "mechstorm": mechstorm_sets()}
