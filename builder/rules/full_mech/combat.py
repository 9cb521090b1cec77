"""What a shot does. The sheets, the referee and the odds all read it from here."""

from collections.abc import Sequence
from math import ceil
from typing import Literal

from builder.rules.full_mech._figures import BAND_INCHES as BAND_INCHES
from builder.rules.full_mech.rulings import FullMechRulings
from builder.rules.full_mech.weapons import Weapon

Cover = Literal["none", "light", "heavy"]
COVER_MODIFIERS: dict[Cover, int] = {"none": 0, "light": -1, "heavy": -2}
HIT_STEP_INCHES = 6
AUTOMATIC = 1
REROLL_FACE = 6


def modifier(ran: bool, cover: Cover, higher: bool) -> int:
    return COVER_MODIFIERS[cover] - ran + higher


def effective_distance(distance: float, modifiers: int, rulings: FullMechRulings) -> float:
    return max(0, distance - modifiers * rulings.band_step)


def band(effective: float) -> int:
    return max(1, ceil(effective / BAND_INCHES))


def reach(weapon: Weapon) -> int:
    return weapon.bands * BAND_INCHES


def in_reach(weapon: Weapon, distance: float, effective: float, rulings: FullMechRulings) -> bool:
    return effective <= reach(weapon) and (rulings.height_extends_reach or distance <= reach(weapon))


def laser_dice(weapon: Weapon, effective: float) -> int:
    dice, place = weapon.line.dice, band(effective) - 1
    return dice[place] if place < len(dice) else 0


def laser_damage(face: int) -> int:
    return (0, 0, 0, 1, 1, 2)[face - 1]


def number_to_hit(effective: float) -> int:
    """For racks and autocannons in reach. `AUTOMATIC` means that no die is rolled."""
    return max(AUTOMATIC, ceil(effective / HIT_STEP_INCHES))


def damage_die(weapon: Weapon) -> int:
    """The sides of the die that a rack or an autocannon rolls after a hit."""
    return len(weapon.line.damage) or 6


def hit_damage(weapon: Weapon, face: int) -> int:
    return weapon.line.damage[face - 1]


def deepest_row(armor: Sequence[int], body: Sequence[int], rulings: FullMechRulings) -> int:
    """How far a reroll can go, counted from 0 among the rows that still have boxes."""
    layers = sum(map(bool, armor))
    return layers if rulings.penetration == "armor-only" else layers + sum(map(bool, body)) - 1


def land_damage(
    armor: Sequence[int], body: Sequence[int], by_depth: Sequence[int], rulings: FullMechRulings
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The boxes left after one attack. `by_depth` is ordinary damage, first rerolls, second, and so on."""
    rows = [*armor, *body]
    standing = [index for index, boxes in enumerate(rows) if boxes]
    deepest = deepest_row(armor, body, rulings)
    carried = 0
    for place, index in enumerate(standing):
        carried += sum(damage for depth, damage in enumerate(by_depth) if min(depth, deepest) == place)
        taken = min(carried, rows[index])
        rows[index] -= taken
        carried -= taken
    for index in reversed(range(len(armor), len(rows))):
        taken = min(carried, rows[index])
        rows[index] -= taken
        carried -= taken
    return tuple(rows[: len(armor)]), tuple(rows[len(armor) :])


def threshold_number(rows_gone: int) -> int:
    return max(4, 7 - rows_gone)
