"""Which enemy a mech goes after, and to what point."""

from collections.abc import Sequence

import numpy as np

from games.players.full_mech._field import Field, Fighter, nearest, points_of
from games.players.full_mech._guns import STEP_INCHES, STEPS, steps
from games.players.full_mech._march import ELBOW_ROOM, March, enough
from games.tabletop._places import AHEAD, Point, distance

_MOST_QUARRIES_AT_A_DISTANCE = 4


def _posts(field: Field, me: Fighter, quarry: Fighter) -> list[Point]:
    """Places to fire from, where walking up to the enemy will not do: it stands just round a corner, or
    house rules make the weapons useless close up."""
    ground, there = field.survey.ground, points_of([quarry])
    radii = np.arange(2, STEPS * STEP_INCHES, STEP_INCHES / 2)
    ring = (there + radii[:, None, None] * np.array(AHEAD)).reshape(-1, 2).round(2)
    ring = ring[ground.holds(ring)]
    views = ground.views(ring, there)
    means = me.guns.means[:, steps(views.inches), views.cover_there + views.higher_here].max(axis=0)
    plain = np.take(me.guns.by_step, steps(views.inches))
    good = views.seen & (means > 0) & (np.minimum(means, plain) >= enough(me.guns))
    return [(x, y) for x, y in ring[good[:, 0]].tolist()]


def march_of(field: Field, me: Fighter) -> March | None:
    """None if the mech cannot move, has nothing to fire, or has no way to any enemy."""
    if not (me.engine and me.is_armed):
        return None
    ways = field.survey.ways
    here, *there = ways.stretches_of(points_of([me, *field.theirs]))
    foes = [foe for foe, stretch in zip(field.theirs, there, strict=True) if stretch == here]
    # Two sides that each chased the other's fleeing cripples would never meet.
    foes = [foe for foe in foes if foe.is_armed] or foes
    march = _to_nearest(field, me, [(foe, foe.place.point) for foe in foes]) if me.guns.by_step[0] else None
    if march and not (march.way[1:] and distance(*march.way[-2:]) < ELBOW_ROOM):
        return march
    foes = [march.quarry] if march else nearest(foes, me)[:_MOST_QUARRIES_AT_A_DISTANCE]
    return _to_nearest(field, me, [(foe, post) for foe in foes for post in _posts(field, me, foe)]) or march


def _to_nearest(field: Field, me: Fighter, goals: Sequence[tuple[Fighter, Point]]) -> March | None:
    points = np.array([point for _, point in goals])
    found = field.survey.ways.to_nearest(me.place.point, points) if goals else None
    return March(field, me, goals[found[0]][0], found[1]) if found else None
