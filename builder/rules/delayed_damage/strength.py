from heapq import nlargest
from statistics import fmean

from builder.rules.delayed_damage.army import DelayedDamageArmy
from builder.rules.delayed_damage.combat import Shot
from builder.rules.delayed_damage.odds import odds_of
from builder.rules.strength import ArmyStrength

# From the softest of the sample cards to a little past the hardest.
DEFENSES = (18, 21, 24)


def strength_of(army: DelayedDamageArmy) -> ArmyStrength:
    def firepower(defense: int) -> list[float]:
        shots = [
            (card.range, odds_of(Shot(card.dial[0].attack, card.dial[0].damage, defense)).mean)
            for card in cards
        ]
        return [sum(nlargest(army.orders, (mean for far, mean in shots if far >= reach))) for reach in ranges]

    cards = [copy.unit for copy in army.copies()]
    ranges = sorted({card.range for card in cards})
    clicks = [click for card in cards for click in card.dial]
    return ArmyStrength(
        ranges=ranges,
        firepower={f"At defense {defense}": firepower(defense) for defense in DEFENSES},
        basis=f"Every order ({army.orders}) goes to the best attack in range, with no heat or armor.",
        toughness={
            "Clicks": len(clicks),
            "Mean defense": fmean([click.defense for click in clicks] or [0]),
            "Units with armor": sum(card.armor > 0 for card in cards),
        },
    )
