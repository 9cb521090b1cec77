"""Stock mechs and sample armies to copy."""

from builder.rules.full_mech.army import FullMechArmy, ListedMech
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.weapons import ARCS, Arc, Size, Weapon, WeaponType, default_arcs


def _weapon(kind: WeaponType, size: Size, ammo: int = 0, arcs: tuple[Arc, ...] = ()) -> Weapon:
    return Weapon(type=kind, size=size, ammo_mass=ammo, arcs=arcs or default_arcs(kind, size))


_SMALL_LASER, _MEDIUM_LASER = _weapon("laser", "small"), _weapon("laser", "medium")
_LEFT: tuple[Arc, ...] = ("left", "front")
_RIGHT: tuple[Arc, ...] = ("front", "right")

_SANDPIPER = Mech(
    name="Sandpiper", mass=30, body=5, armor=8, engine=8, weapons=(_MEDIUM_LASER, _MEDIUM_LASER, _SMALL_LASER)
)
_THISTLE = Mech(
    name="Thistle",
    mass=50,
    body=8,
    armor=15,
    engine=6,
    weapons=(_weapon("missile", "medium", 1), *[_weapon("missile", "small", 1)] * 2, _MEDIUM_LASER),
)
_LAMPLIGHTER = Mech(
    name="Lamplighter",
    mass=70,
    body=12,
    armor=24,
    engine=6,
    weapons=(
        _weapon("laser", "large", 0, _LEFT),
        _weapon("laser", "large", 0, _RIGHT),
        *[_MEDIUM_LASER] * 2,
        _SMALL_LASER,
    ),
)
_TOLLKEEPER = Mech(
    name="Tollkeeper",
    mass=90,
    body=15,
    armor=32,
    engine=4,
    fcs=2,
    weapons=(
        _weapon("autocannon", "large", 3),
        _weapon("autocannon", "medium", 2),
        _weapon("missile", "medium", 1, _LEFT),
        *[_MEDIUM_LASER] * 2,
    ),
)
_SLAGHAMMER = Mech(
    name="Slaghammer",
    mass=120,
    body=20,
    armor=45,
    engine=5,
    fcs=2,
    weapons=(*[_weapon("autocannon", "medium", 3, arcs) for arcs in (_LEFT, _RIGHT)], *[_MEDIUM_LASER] * 4),
)
_HAILWRIGHT = Mech(
    name="Hailwright",
    mass=140,
    body=24,
    armor=48,
    engine=4,
    fcs=3,
    weapons=(
        *[_weapon("missile", "large", 2, arcs) for arcs in (_LEFT, _RIGHT) * 2],
        *[_weapon("laser", "large", 0, ARCS)] * 2,
    ),
)
_BELLFOUNDER = Mech(
    name="Bellfounder",
    mass=170,
    body=30,
    armor=64,
    engine=3,
    fcs=2,
    weapons=(
        *[_weapon("autocannon", "large", 4, arcs) for arcs in (_LEFT, _RIGHT) * 2],
        _weapon("laser", "large", 0, ARCS),
    ),
)
_OLD_GRANITE = Mech(
    name="Old Granite",
    mass=200,
    body=38,
    armor=88,
    engine=2,
    fcs=4,
    weapons=(
        *[_weapon("autocannon", "large", 3, ARCS)] * 2,
        *[_weapon("laser", "large", 0, ARCS)] * 3,
        *[_weapon("missile", "large", 1, ARCS)] * 2,
    ),
)

DESIGNS = (
    _SANDPIPER,
    _THISTLE,
    _LAMPLIGHTER,
    _TOLLKEEPER,
    _SLAGHAMMER,
    _HAILWRIGHT,
    _BELLFOUNDER,
    _OLD_GRANITE,
)

BLURBS = {
    "Sandpiper": "A scout that slips round a flank and stays out of your arcs.",
    "Thistle": "An ambusher: three racks, emptied at close range.",
    "Lamplighter": "A skirmisher whose lasers never run dry.",
    "Tollkeeper": "A line trooper with an answer at every range.",
    "Slaghammer": "A brawler, quick for its weight and thickly plated.",
    "Hailwright": "Fire support that reaches three targets at once, a yard away.",
    "Bellfounder": "A siege battery of four large autocannons.",
    "Old Granite": "A slow fortress. Every weapon covers every arc.",
}


def _listed(mech: Mech, *call_signs: str) -> ListedMech:
    return ListedMech(**dict(mech), count=len(call_signs), call_signs=call_signs)


ARMIES = (
    FullMechArmy(
        name="Saltmarsh Outriders",
        notes="The two big mechs advance together while the Sandpipers run for the enemy's blind side.",
        points_limit=1000,
        units=(
            _listed(_SLAGHAMMER, "Clinker"),
            _listed(_TOLLKEEPER, "Turnpike"),
            _listed(_SANDPIPER, "Skitter", "Pip", "Driftwood"),
        ),
    ),
    FullMechArmy(
        name="Foundry Watch",
        notes="Keep the Bellfounder facing the enemy. Its escorts deal with whatever gets behind it.",
        points_limit=1000,
        units=(_listed(_BELLFOUNDER, "Curfew"), _listed(_LAMPLIGHTER, "Wick"), _listed(_THISTLE, "Burr")),
    ),
)
