"""The exact damage of a volley, in all and after armor.

Whatever the armor does not stop ends in the body, whichever row it lands on, so neither the body's rows nor
the `penetration` ruling matter here. The sixes at one depth are the dice of the next, so it is enough to
know, at each layer, how many dice arrive and how much damage overflows into it.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from builder.rules.full_mech.chances import NEGLIGIBLE, NEVER, NO_DAMAGE, Chances
from builder.rules.full_mech.combat import REROLL_FACE, laser_damage
from builder.rules.full_mech.firepower import FACES

REROLL_CHANCE = 1 / len(FACES)
REROLL_DAMAGE = laser_damage(REROLL_FACE)
_LAST_ROLL = Chances.of((laser_damage(face), 1 / len(FACES)) for face in FACES if face != REROLL_FACE)
_NOT_A_SIX = _LAST_ROLL.scaled(1 / (1 - REROLL_CHANCE))

Arrivals = dict[int, Chances]
"""For each number of laser dice that reach a layer, the other damage that reaches it with them."""


def with_laser_dice(damage: Chances, dice: int) -> Chances:
    """Adds laser dice with all their rerolls."""
    for _ in range(dice):
        damage = damage.plus(_LAST_ROLL).repeated(REROLL_DAMAGE, REROLL_CHANCE)
    return damage


@lru_cache(maxsize=256)
def _sixes_among(dice: int) -> Chances:
    """In whole numbers until the last step, since a thousand dice fall in more ways than a float can hold."""
    others = len(FACES) - 1
    ways, rolls, run = others**dice, len(FACES) ** dice, []
    for sixes in range(dice + 1):
        run.append(ways / rolls)
        ways = ways * (dice - sixes) // ((sixes + 1) * others)
    return Chances(0, run).trimmed()


@lru_cache(maxsize=256)
def _without_sixes(dice: int) -> Chances:
    """The damage of dice that show no six."""
    if dice < 2:
        return _NOT_A_SIX if dice else NO_DAMAGE
    return _without_sixes(dice - dice // 2).plus(_without_sixes(dice // 2))


def _roll_once(arrivals: Arrivals) -> Arrivals:
    """Rolls the dice without their rerolls. The result is keyed by the number of sixes."""
    rolled: Arrivals = defaultdict(lambda: NEVER)
    for dice, damage in arrivals.items():
        peak, weights = max(damage.run), enumerate(_sixes_among(dice).run, _sixes_among(dice).low)
        likely = [(sixes, weight) for sixes, weight in weights if weight * peak >= NEGLIGIBLE]
        for place, (sixes, weight) in enumerate(reversed(likely)):
            damage = damage.plus(_NOT_A_SIX if place else _without_sixes(dice - sixes))
            rolled[sixes] = rolled[sixes].merged(damage.scaled(weight, sixes * REROLL_DAMAGE))
    return rolled


def body_damage(guns: Chances, dice: int, armor: Sequence[int], body: int) -> Chances:
    """The body boxes lost to `guns` (ordinary damage) and laser `dice`. `armor` is boxes by layer."""
    layers = [boxes for boxes in armor if boxes]
    arrivals, destroyed = {dice: guns}, 0.0
    for depth, boxes in enumerate(layers):
        fatal = sum(layers[depth + 1 :]) + body
        rolled, arrivals = _roll_once(arrivals), {}
        for sixes, damage in rolled.items():
            # What is fatal already needs no more dice, which is what keeps the heaviest volleys quick.
            open_cases, settled = damage.beyond(boxes, fatal)._parted(fatal)
            destroyed += settled
            if open_cases.run:
                arrivals[sixes] = open_cases
    # Horner's rule: the cases with more dice take their extra ones first, and all share the rest.
    inside = NEVER
    for dice_left in range(max(arrivals, default=0), 0, -1):
        inside = with_laser_dice(inside.merged(arrivals.get(dice_left, NEVER)), 1).beyond(0, body)
    inside = inside.merged(arrivals.get(0, NEVER))
    return inside.merged(Chances(body, [destroyed]).trimmed()).beyond(0, body)
