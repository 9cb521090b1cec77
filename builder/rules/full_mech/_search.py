from collections import Counter
from functools import lru_cache

from builder.rules._facts import BANDS, Facts, Searching
from builder.rules.full_mech.construction import build
from builder.rules.full_mech.firepower import bearing, mean_damage
from builder.rules.full_mech.frame import CLASSES
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.rulings import FullMechRulings
from builder.rules.full_mech.weapons import FAMILIES, SIZES, Weapon


@lru_cache(maxsize=1024)
def _mean_damage(weapon: Weapon) -> tuple[float, ...]:
    return tuple(float(mean_damage(weapon, inches)) for inches in BANDS)


def facts_of(mech: Mech, rulings: FullMechRulings) -> Facts:
    built = build(mech, rulings)
    firing = [(_mean_damage(weapon), n) for weapon, n in Counter(bearing(mech.weapons, "front")).items()]
    return Facts(
        words=tuple({text for weapon in mech.weapons for text in (weapon.name, weapon.nickname)}),
        unit_class=built.weight_class,
        speed=built.walk,
        points=built.points,
        legal=built.legal,
        damage=tuple(round(sum(means[band] * n for means, n in firing), 3) for band in range(len(BANDS))),
    )


SEARCH = Searching(
    facts_of,
    CLASSES,
    phrases=tuple(f"{size} {family.noun}" for size in SIZES for family in FAMILIES.values()),
    priced_by=("engine_rounding",),
)
