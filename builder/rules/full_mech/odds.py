"""The exact odds of one attack."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field, StrictBool

from builder.rules.full_mech import combat, frame
from builder.rules.full_mech._asking import AboutMechs
from builder.rules.full_mech.chances import NO_DAMAGE, Chances
from builder.rules.full_mech.firepower import LASER_DIE_MEAN, bearing, gun_mean, gun_outcomes
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.penetration import body_damage, with_laser_dice
from builder.rules.full_mech.rulings import DEFAULT_RULINGS, FullMechRulings
from builder.rules.full_mech.weapons import Arc, Weapon
from builder.rules.records import Record

MOST_INCHES = 1000
TAIL = 1e-13
"""A laser's damage has no end; its distribution stops once less than this is left."""
Distance = Annotated[float, Field(strict=True, ge=0, le=MOST_INCHES)]


class Question(AboutMechs, Record):
    attacker: Mech
    target: Mech
    distance: Distance
    arc: Arc = "front"
    ran: StrictBool = False
    cover: combat.Cover = "none"
    higher: StrictBool = False

    @property
    def modifiers(self) -> int:
        return combat.modifier(self.ran, self.cover, self.higher)


@dataclass(frozen=True)
class Odds:
    mean: float
    distribution: tuple[float, ...]
    """The chance of 0, 1, 2, … damage, whatever the target can take."""
    reach_body: float
    mean_body_damage: float
    destroy: float
    """The chance that the last body box goes. A Power Core lost in a threshold check is not counted."""


@dataclass(frozen=True)
class Volley:
    """The weapons in reach, reduced to what the dice depend on, so that like volleys are worked out once."""

    laser_dice: int
    guns: tuple[Weapon, ...]
    needed: int
    """The number that the racks and autocannons need to hit."""

    @classmethod
    def of(
        cls, weapons: Iterable[Weapon], distance: float, modifiers: int, rulings: FullMechRulings
    ) -> "Volley":
        effective = combat.effective_distance(distance, modifiers, rulings)
        firing = [weapon for weapon in weapons if combat.in_reach(weapon, distance, effective, rulings)]
        dice = sum(combat.laser_dice(weapon, effective) for weapon in firing if weapon.fires_as_laser)
        guns = tuple(weapon for weapon in firing if not weapon.fires_as_laser)
        return cls(dice, guns, combat.number_to_hit(effective) if guns else combat.AUTOMATIC)

    @property
    def mean(self) -> float:
        return float(self.laser_dice * LASER_DIE_MEAN + sum(gun_mean(gun, self.needed) for gun in self.guns))

    def gun_damage(self, most: int | None = None) -> Chances:
        """Counted no higher than `most`."""
        damage = NO_DAMAGE
        for gun, copies in Counter(self.guns).items():
            die = Chances.of((dealt, float(chance)) for dealt, chance in gun_outcomes(gun, self.needed))
            for _ in range(copies):
                damage = damage.plus(die) if most is None else damage.plus(die).beyond(0, most)
        return damage

    def total_damage(self) -> Chances:
        return with_laser_dice(self.gun_damage(), self.laser_dice)


@lru_cache(maxsize=256)
def _harm(volley: Volley, armor: tuple[int, ...], body: int) -> Odds:
    """Without the distribution, which only one attack on a page needs."""
    inside = body_damage(volley.gun_damage(sum(armor) + body), volley.laser_dice, armor, body)
    return Odds(
        mean=volley.mean,
        distribution=(),
        reach_body=inside.at_least(1),
        mean_body_damage=min(float(body), inside.mean),
        destroy=inside.at_least(body),
    )


@lru_cache(maxsize=256)
def volley_odds(volley: Volley, armor: tuple[int, ...], body: int) -> Odds:
    return replace(_harm(volley, armor, body), distribution=volley.total_damage().from_zero(TAIL))


def attack_odds(
    weapons: Iterable[Weapon],
    distance: float,
    modifiers: int,
    armor: Sequence[int],
    body: Sequence[int],
    rulings: FullMechRulings = DEFAULT_RULINGS,
) -> Odds:
    """`weapons` are those that fire; any out of reach add nothing. `armor` and `body` are the boxes left."""
    return volley_odds(Volley.of(weapons, distance, modifiers, rulings), tuple(armor), sum(body))


def _attack_in(question: Question) -> tuple[Volley, tuple[int, ...], int]:
    firing, target = bearing(question.attacker.weapons, question.arc), question.target
    volley = Volley.of(firing, question.distance, question.modifiers, question.rulings)
    return volley, frame.armor_layers(target.mass, target.armor), target.body


def odds_of(question: Question, *, with_distribution: bool = True) -> Odds:
    """Every weapon that bears fires once at the undamaged target."""
    return (volley_odds if with_distribution else _harm)(*_attack_in(question))


def answer(question: Question) -> dict[str, Any]:
    odds = odds_of(question)
    return {
        "mean": odds.mean,
        "distribution": list(odds.distribution),
        "reach_body": odds.reach_body,
        "mean_body_damage": odds.mean_body_damage,
        "destroy": odds.destroy,
    }
