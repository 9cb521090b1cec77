"""The exact damage of a volley, in all and after armor.

Whatever the armor does not stop ends in the body, whichever row it lands on, so neither the body's rows nor
the `penetration` ruling matter here. The sixes at one depth are the dice of the next, so it is enough to
know, at each layer, how many dice arrive and how much damage overflows into it.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import comb

from builder.rules.full_mech.chances import NEGLIGIBLE, NEVER, Chances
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


def _roll_once(arrivals: Arrivals) -> Arrivals:
    """Rolls the dice without their rerolls. The result is keyed by the number of sixes."""
    rolled: Arrivals = defaultdict(lambda: NEVER)
    for dice, damage in arrivals.items():
        for others in range(dice + 1):
            sixes = dice - others
            weight = comb(dice, sixes) * (1 - REROLL_CHANCE) ** others * REROLL_CHANCE**sixes
            if weight * max(damage.run, default=0) >= NEGLIGIBLE:
                rolled[sixes] = rolled[sixes].merged(damage.scaled(weight, sixes * REROLL_DAMAGE))
            damage = damage.plus(_NOT_A_SIX)
    return rolled


def body_damage(guns: Chances, dice: int, armor: Sequence[int], body: int) -> Chances:
    """The body boxes lost to `guns` (ordinary damage) and laser `dice`. `armor` is boxes by layer."""
    layers = [boxes for boxes in armor if boxes]
    arrivals = {dice: guns}
    for depth, boxes in enumerate(layers):
        fatal = sum(layers[depth + 1 :]) + body
        arrivals = {sixes: damage.beyond(boxes, fatal) for sixes, damage in _roll_once(arrivals).items()}
    # Horner's rule: the cases with more dice take their extra ones first, and all share the rest.
    inside = NEVER
    for dice_left in range(max(arrivals), 0, -1):
        inside = with_laser_dice(inside.merged(arrivals.get(dice_left, NEVER)), 1).beyond(0, body)
    return inside.merged(arrivals.get(0, NEVER)).beyond(0, body)
