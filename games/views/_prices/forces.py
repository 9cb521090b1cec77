"""Two Full Mech forces of equal points that differ only in the weapon line that they carry."""

from math import ceil, log

from builder.rules import limits
from builder.rules.full_mech._house_rules import FullMechHouseRules
from builder.rules.full_mech._prices import Showing
from builder.rules.full_mech.army import FullMechArmy, ListedMech
from builder.rules.full_mech.mech import MOST_MASS
from builder.rules.full_mech.weapons import ARCS, Weapon
from games.referees.refusals import require

MECHS = 2
BODY, ARMOR, ENGINE = 16, 24, 5
MOST_WEAPONS = 60
"""In a force."""
MOST_GAP = 0.03
"""Between the two sides' points for weapons."""
# A force's damage over one of the report's fights. So armed, a match is about as long as those are.
_DAMAGE = MECHS * (BODY + ARMOR)
# A gap of 1% is as bad as half as much damage again.
_GAP_WEIGHT = 40


def _mass(weapon: Weapon, count: int) -> int:
    """Of a chassis that carries its share. The engine takes a twentieth for each point."""
    tons = BODY + ARMOR + weapon.mass * ceil(count / MECHS)
    return ceil(20 * tons / (20 - ENGINE))


def _counts(ours: Showing, theirs: Showing) -> tuple[int, int]:
    def possible(showing: Showing) -> list[int]:
        return [n for n in range(MECHS, MOST_WEAPONS + 1) if _mass(showing.weapon, n) <= MOST_MASS]

    def gap(counts: tuple[int, int]) -> float:
        return abs(log(counts[0] * ours.weapon.points / (counts[1] * theirs.weapon.points)))

    damages = [float(each.offer.worth * each.weapon.mass) for each in (ours, theirs)]

    def fault(counts: tuple[int, int]) -> float:
        return (
            _GAP_WEIGHT * gap(counts)
            + abs(log(counts[0] * damages[0] * counts[1] * damages[1] / _DAMAGE**2)) / 2
        )

    even = [(a, b) for a in possible(ours) for b in possible(theirs) if gap((a, b)) <= MOST_GAP]
    require(
        even,
        f"{ours.weapon.name} cannot be checked in play: at {ours.offer.price} points a ton, "
        f"no {MECHS} mechs can carry the same points of it and of {theirs.weapon.name}.",
    )
    return min(even, key=fault)


def _force(house_rules: FullMechHouseRules | None, weapon: Weapon, count: int, mass: int) -> FullMechArmy:
    weapon = weapon.but(arcs=ARCS) if weapon.line.free_arcs else weapon
    frame = {"mass": mass, "body": BODY, "armor": ARMOR, "engine": ENGINE, "house_rules": house_rules}
    units = [
        ListedMech.model_validate(
            {"name": "Test bed", **frame, "weapons": [weapon] * len(range(at, count, MECHS))}
        )
        for at in range(MECHS)
    ]
    name = f"{count}× {weapon.name}"[: limits.NAME_LENGTH].strip()
    return FullMechArmy(name=name, house_rules=house_rules, units=tuple(units))


def forces(
    house_rules: FullMechHouseRules, ours: Showing, theirs: Showing
) -> tuple[FullMechArmy, FullMechArmy]:
    """Each line comes with the ammunition that the report judged it by. Raises `Refusal` if none are even."""
    first, second = _counts(ours, theirs)
    mass = max(_mass(ours.weapon, first), _mass(theirs.weapon, second))
    in_force = None if house_rules == house_rules.standard() else house_rules
    return _force(in_force, ours.weapon, first, mass), _force(in_force, theirs.weapon, second, mass)
