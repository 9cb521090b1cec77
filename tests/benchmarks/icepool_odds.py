"""Full Mech's odds worked out by icepool: the yardstick for our own recurrence, in tests and benchmarks."""

from icepool import Die, Vector, d

from builder.rules.full_mech import combat


def _gun(weapon, needed):
    damage = d(combat.damage_die(weapon)).map(lambda face: combat.hit_damage(weapon, face))
    return (d(6) >= needed).if_else(damage, 0)


def _guns(volley):
    return sum((_gun(gun, volley.needed) for gun in volley.guns), Die([0]))


def _laser_die(after_a_six):
    return Die([after_a_six if face == combat.REROLL_FACE else combat.laser_damage(face) for face in d(6)])


def _exploding(rerolls):
    die = Die([0])
    for _ in range(rerolls + 1):
        die = _laser_die(die + combat.laser_damage(combat.REROLL_FACE))
    return die


def total_damage(volley, rerolls):
    return volley.laser_dice @ _exploding(rerolls) + _guns(volley)


def _at(depth, damage, depths):
    return Vector(damage if place == depth else 0 for place in range(depths))


def _die_by_depth(depths, body):
    """A vector of damage for each depth. The last gathers all that goes deeper, up to `body`."""
    die = _exploding(body // 2).map(lambda damage: _at(depths - 1, min(damage, body), depths))
    for depth in reversed(range(depths - 1)):
        faces = {face: _at(depth, combat.laser_damage(face), depths) for face in d(6)}
        die = Die([die + damage if face == combat.REROLL_FACE else damage for face, damage in faces.items()])
    return die


def damage_by_depth(volley, depths, body):
    total = _guns(volley).map(lambda damage: _at(0, damage, depths))
    die = _die_by_depth(depths, body)
    for _ in range(volley.laser_dice):
        total += die
    return total


def chance_to_destroy(dice, armor, body):
    """Tracks the boxes left in each layer, die by die: far fewer cases than `damage_by_depth` has."""

    def landed(left, by_depth):
        rows, carried = [], 0
        for boxes, damage in zip(left, by_depth, strict=True):
            rows.append(max(0, boxes - damage - carried))
            carried += damage - (boxes - rows[-1])
        return tuple(rows)

    left = Die([(*armor, body)]).map(landed, _die_by_depth(len(armor) + 1, body), repeat=dice, star=False)
    return left.marginals[-1].probability(0)
