from builder.rules._facts import BANDS, Facts, Searching
from builder.rules.delayed_damage.card import KINDS, Card
from builder.rules.delayed_damage.rulings import DelayedDamageRulings


def facts_of(card: Card, rulings: DelayedDamageRulings) -> Facts:
    """Those of its first click. Its damage counts in every band that its range reaches into."""
    top = card.dial[0]
    return Facts(
        words=(card.damage_type, "command" if card.command else "", card.abilities),
        unit_class=card.kind,
        speed=top.speed,
        points=card.points,
        damage=(top.damage, *(top.damage if card.range > near else 0 for near in BANDS[:-1])),
    )


SEARCH = Searching(facts_of, KINDS, "Kind")
