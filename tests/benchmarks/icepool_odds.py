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


def damage_by_depth(volley, depths, body):
    """A vector of damage for each depth. The last gathers all that goes deeper, up to `body` for each die."""

    def at(depth, damage):
        return Vector(damage if place == depth else 0 for place in range(depths))

    die = _exploding(body // 2).map(lambda damage: at(depths - 1, min(damage, body)))
    for depth in reversed(range(depths - 1)):
        six = die + at(depth, combat.laser_damage(combat.REROLL_FACE))
        die = Die(
            [six if face == combat.REROLL_FACE else at(depth, combat.laser_damage(face)) for face in d(6)]
        )
    total = _guns(volley).map(lambda damage: at(0, damage))
    for _ in range(volley.laser_dice):
        total += die
    return total
