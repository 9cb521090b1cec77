"""The guided battle: forces of equal points, with the newcomer's the better designed."""

from dataclasses import replace
from functools import cache

from builder.rules.full_mech.army import FullMechArmy, ListedMech
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.rulings import DEFAULT_RULINGS
from builder.rules.full_mech.samples import DESIGNS
from builder.rules.full_mech.weapons import ARCS, Weapon
from builder.rules.table import GAMES
from games.contenders import Contender, opening_of
from games.files.opening import Opening
from games.referees.contract import Side
from games.referees.full_mech._named_tables import FIRST_BATTLE
from games.referees.full_mech._setup import FullMechSetup, MatchTable
from games.tabletop._terrain import Piece

NEWCOMER: Side = "A"
TURNS = 6
_RUN_UP = 3
"""Inches of open ground added at each end of the table, so that both sides have to close."""

_STOCK = {design.name: design for design in DESIGNS}
_GATEPOST = Mech(
    name="Gatepost",
    mass=85,
    body=13,
    armor=22,
    engine=5,
    fcs=2,
    weapons=(
        Weapon(type="autocannon", size="large", ammo_mass=3, arcs=ARCS),
        Weapon(type="autocannon", size="medium", ammo_mass=3, arcs=ARCS),
        Weapon(type="laser", size="medium"),
        Weapon(type="laser", size="small"),
    ),
)


def _army(name: str, *mechs: Mech) -> FullMechArmy:
    return FullMechArmy(name=name, units=tuple(ListedMech(**dict(mech)) for mech in mechs))


def _table() -> MatchTable:
    terrain = tuple(
        Piece(kind=piece.kind, points=tuple((x, round(y + _RUN_UP, 2)) for x, y in piece.points))
        for piece in FIRST_BATTLE.terrain
    )
    depth = FIRST_BATTLE.depth + 2 * _RUN_UP
    return MatchTable(
        name=f"Long {FIRST_BATTLE.name}",
        width=FIRST_BATTLE.width,
        depth=depth,
        terrain=terrain,
        turn_limit=TURNS,
    )


@cache
def first_battle() -> Opening:
    newcomer = Contender("Cadet", _army("First Patrol", _STOCK["Lamplighter"], _STOCK["Thistle"]))
    novice = Contender("Computer", _army("Range Wardens", _GATEPOST, _STOCK["Sandpiper"]))
    setup = FullMechSetup(table=_table())
    opening = opening_of(GAMES["full-mech"], newcomer, novice, DEFAULT_RULINGS, setup)
    return replace(opening, computers={"B": "novice"})
