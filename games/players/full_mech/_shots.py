"""What a mech could fire at from a place, by the referee's own measuring."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from math import fsum

import numpy as np

from builder.rules.full_mech import combat
from builder.rules.full_mech.odds import Volley, _harm
from builder.rules.full_mech.weapons import ARCS
from games.players.full_mech._field import Field, Fighter, points_of
from games.players.full_mech._guns import step
from games.referees.full_mech._sight import Sight, arc_of
from games.referees.full_mech.actions import Attack
from games.tabletop._places import Place, distance

_FEW = 8
_MOST_DICE_FOR_ODDS = 60
_HOPELESS = 1.5
"""A target's boxes, in mean damage, beyond which it is hardly ever destroyed."""


@dataclass(frozen=True)
class Shot:
    target: Fighter
    seen: Sight
    ran: bool
    means: dict[int, float]
    """By the number of each weapon that would do something."""

    @property
    def mean(self) -> float:
        return round(fsum(self.means.values()), 6)

    @property
    def may_destroy(self) -> bool:
        """Whether the chance is worth working out."""
        return self.target.boxes <= _HOPELESS * self.mean + 2

    @property
    def attack(self) -> Attack:
        return Attack(target=self.target.unit, weapons=tuple(self.means))

    def without(self, numbers: Collection[int]) -> "Shot":
        return replace(self, means={each: mean for each, mean in self.means.items() if each not in numbers})


def _most_damage(me: Fighter, place: Place, foe: Fighter) -> float:
    """The mean, if the terrain is as kind as it can be."""
    arc = arc_of(place, foe.place.point)
    return me.guns.bounds[ARCS.index(arc)][step(distance(place.point, foe.place.point))] if arc else 0


def shots(
    field: Field, me: Fighter, place: Place, ran: bool, foes: Sequence[Fighter], fired: Collection[int] = ()
) -> Iterator[Shot]:
    """In the order of `foes`."""
    foes = [foe for foe in foes if _most_damage(me, place, foe)]
    if len(foes) > _FEW:
        in_sight = field.survey.ground.views(np.array([place.point]), points_of(foes)).seen[0]
        foes = [foe for foe, is_seen in zip(foes, in_sight, strict=True) if is_seen]
    for foe in foes:
        seen = field.survey.sight(place, foe.place.point)
        means = {n: mean for n, mean in enumerate(me.guns.at(seen, ran), 1) if mean and n not in fired}
        if means:
            yield Shot(foe, seen, ran, means)


def chance_to_destroy(field: Field, me: Fighter, shot: Shot) -> float | None:
    """Exact, or None where it is remote or the volley is too vast to work out."""
    target, seen = shot.target, shot.seen
    if not shot.may_destroy:
        return None
    weapons = field.referee.unit(me.unit).weapons
    modifiers = combat.modifier(shot.ran, seen.cover, seen.higher)
    volley = Volley.of([weapons[n - 1] for n in shot.means], seen.distance, modifiers, field.referee.rulings)
    if volley.laser_dice + len(volley.guns) > _MOST_DICE_FOR_ODDS:
        return None
    return round(_harm(volley, target.mech.armor, sum(target.mech.body)).destroy, 6)
