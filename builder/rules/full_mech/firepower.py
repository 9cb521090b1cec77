"""What weapons do on average, by range and over a fight. Exact fractions, from the rules in `combat`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from builder.rules.full_mech import combat
from builder.rules.full_mech.rulings import DEFAULT_RULINGS
from builder.rules.full_mech.weapons import ARCS, SIZES, Arc, Weapon

FACES = range(1, 7)
LASER_DIE_MEAN = Fraction(sum(map(combat.laser_damage, FACES)), len(FACES) - 1)
"""One face in six rolls again, so a die is worth 6/5 of a single roll."""

RANGE_STEPS = tuple(
    range(combat.HIT_STEP_INCHES, len(SIZES) * combat.BAND_INCHES + 1, combat.HIT_STEP_INCHES)
)
"""The far end of each stretch of distance within which no weapon's odds change."""


def _range_steps(weapons: Iterable[Weapon]) -> tuple[int, ...]:
    """`RANGE_STEPS`, and more if house rules let one of these reach further."""
    farthest = max([RANGE_STEPS[-1], *map(combat.reach, weapons)])
    return tuple(range(combat.HIT_STEP_INCHES, farthest + 1, combat.HIT_STEP_INCHES))


def gun_outcomes(weapon: Weapon, needed: int) -> list[tuple[int, Fraction]]:
    """Each damage that a rack or an autocannon in reach can do, with its chance."""
    hit = Fraction(sum(face >= needed for face in FACES), len(FACES))
    sides = combat.damage_die(weapon)
    return [(0, 1 - hit), *((combat.hit_damage(weapon, face), hit / sides) for face in range(1, sides + 1))]


@lru_cache(maxsize=1024)
def gun_mean(weapon: Weapon, needed: int) -> Fraction:
    return sum((damage * chance for damage, chance in gun_outcomes(weapon, needed)), Fraction(0))


def mean_damage(weapon: Weapon, effective: float) -> Fraction:
    if not combat.in_reach(weapon, effective, effective, DEFAULT_RULINGS):
        return Fraction(0)
    if weapon.fires_as_laser:
        return combat.laser_dice(weapon, effective) * LASER_DIE_MEAN
    return gun_mean(weapon, combat.number_to_hit(effective))


def bearing(weapons: Iterable[Weapon], arc: Arc) -> tuple[Weapon, ...]:
    return tuple(weapon for weapon in weapons if arc in weapon.arcs)


def by_range(
    weapons: Iterable[Weapon], arc: Arc = "front", steps: Sequence[int] = RANGE_STEPS
) -> tuple[float, ...]:
    """The mean damage of one attack into an arc, at each of `steps`."""
    firing = Counter(bearing(weapons, arc)).items()
    return tuple(float(sum(count * mean_damage(w, step) for w, count in firing)) for step in steps)


def by_arc(weapons: Iterable[Weapon], steps: Sequence[int] = RANGE_STEPS) -> dict[str, tuple[float, ...]]:
    """`by_range` for each arc, the front first. Arcs with the same figures share an entry."""
    carried = tuple(weapons)
    alike: dict[tuple[float, ...], list[str]] = {}
    for arc in sorted(ARCS, key=lambda arc: arc != "front"):
        alike.setdefault(by_range(carried, arc, steps), []).append(arc)
    return {
        "Every arc" if len(arcs) == len(ARCS) else " and ".join(arcs).capitalize(): means
        for means, arcs in alike.items()
    }


def _by_turn(weapon: Weapon, distances: Sequence[float]) -> list[Fraction]:
    """Its mean damage at each distance, the best first."""
    # Nothing changes within a step of the roll to hit, and a fight has far more turns than steps.
    steps = Counter(map(combat.number_to_hit, distances)).items()
    means = sorted((mean_damage(weapon, step * combat.HIT_STEP_INCHES), turns) for step, turns in steps)
    return [mean for mean, turns in reversed(means) for _ in range(turns)]


def over_a_fight(weapon: Weapon, distances: Sequence[float]) -> Fraction:
    """One distance a turn. A weapon short of ammunition fires in its best turns."""
    return sum(_by_turn(weapon, distances)[: weapon.shots], Fraction(0))
