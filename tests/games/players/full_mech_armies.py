"""Legal Full Mech armies and tables from a seed, for measuring the computer players."""

from random import Random

from builder.rules.full_mech._house_rules import figures_of
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.construction import build
from builder.rules.full_mech.frame import engine_mass
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.rulings import FullMechRulings
from builder.rules.full_mech.weapons import ARCS, Weapon
from games.players.full_mech._parts import SIMULATED_TURNS
from games.referees.full_mech._setup import FullMechSetup, generated_table

_HEAVIEST_ENGINES = FullMechRulings(engine_rounding="up")
_ARCS = (("front",),) * 6 + (("left", "front"), ("front", "right"), ARCS, ARCS, ("left",), ("right",))
_SIZES = ((48, 36), (48, 36), (36, 36), (24, 24), (72, 48), (30, 60), (12, 12), (96, 72))


def _mech(name, chance, house_rules):
    """Body and armor are as the rules advise, and weapons take the rest."""
    mass = chance.randrange(30, 201, 5)
    body = round(mass * chance.uniform(0.15, 0.2))
    armor = round(body * chance.uniform(1.5, 2.3))
    engine = chance.randint(2, 4) + (mass <= 120) + (mass <= 60) * chance.randint(0, 2)
    fcs = chance.randint(1, 1 + mass // 70)
    left = mass - body - armor - engine_mass(mass, engine, _HEAVIEST_ENGINES) - (fcs - 1)
    lines = list(figures_of(house_rules).lines.values())
    favourites, weapons = chance.sample(lines, 4), []
    for tries in range(40):
        line = chance.choice(favourites if tries < 30 else lines)
        arcs = ARCS if line.free_arcs else chance.choice(_ARCS)
        weapon = Weapon.of(line, arcs=arcs, ammo_mass=chance.randint(0, 3) if line.shots else 0)
        if weapon.mass <= left:
            weapons.append(weapon)
            left -= weapon.mass
    figures = {"mass": mass, "body": body, "armor": armor, "engine": engine, "fcs": fcs}
    return Mech(name=name, house_rules=house_rules, weapons=weapons, **figures)


def army_from(seed, size=4, house_rules=None):
    chance, mechs = Random(f"army {seed}"), []
    while len(mechs) < size:
        mech = _mech(f"Mech {len(mechs) + 1}", chance, house_rules)
        if mech.weapons and build(mech, _HEAVIEST_ENGINES).mass_used <= mech.mass:
            mechs.append(dict(mech))
    return FullMechArmy(name=f"Army {seed}", points_limit=None, house_rules=house_rules, units=mechs)


def table_from(seed):
    """Of any size, and one in four with no turn limit."""
    chance = Random(f"table {seed}")
    limit = chance.choice((None, 6, SIMULATED_TURNS, SIMULATED_TURNS))
    return FullMechSetup(table=generated_table(seed, limit, *chance.choice(_SIZES)))
