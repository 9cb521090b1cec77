from fractions import Fraction

from games._damage.contract import Damage, DamageRules, Part
from games.referees.delayed_damage.forces import Forces
from games.referees.delayed_damage.state import DelayedDamageState


def _read(referee: Forces, state: DelayedDamageState, unit: str) -> Damage:
    return {"clicks": state.units[unit].clicks + state.units[unit].pending}


RULES = DamageRules(
    lambda card, army: [Part("clicks", "Clicks", len(card.dial), Fraction(card.points, len(card.dial)))],
    lambda card, army: card.points,
    lambda card, army: ({"clicks": len(card.dial)},),
    _read,
    lambda referee, state, unit, damage: state.with_unit(unit, **damage),
    what_carries="Clicks stay, and damage that is pending at the end lands. Heat and tokens come off.",
    prices="Each click costs an equal share of its card's points, and a new unit all of them.",
    from_sheet=lambda counts: {"clicks": counts.get("clicks", 0) + counts.get("pending", 0)},
)
