from fractions import Fraction

from builder.rules.mechstorm.army import MechstormArmy, Unit
from games._damage.contract import Damage, DamageRules, Part
from games.referees.mechstorm.referee import MechstormReferee
from games.referees.mechstorm.state import StormState


def _parts_of(unit: Unit, army: MechstormArmy) -> list[Part]:
    profile = unit.profile
    share = Fraction(profile.points(army.rulings), profile.toughness)
    parts = (
        Part("shields", "Shields", profile.shields, share),
        Part("figures", "Figures", profile.figures, share),
    )
    return [part for part in parts if part.boxes]


def _read(referee: MechstormReferee, state: StormState, unit: str) -> Damage:
    profile, now = referee.unit(unit).profile, state.units[unit]
    return {"shields": profile.shields - now.shields, "figures": profile.figures - now.figures}


def _applied(referee: MechstormReferee, state: StormState, unit: str, damage: Damage) -> StormState:
    whole = state.units[unit]
    return state.with_unit(unit, whole.changed(**{key: getattr(whole, key) - damage[key] for key in damage}))


RULES = DamageRules(
    _parts_of,
    lambda unit, army: unit.profile.points(army.rulings),
    lambda unit, army: ({"figures": unit.profile.figures},),
    _read,
    _applied,
    what_carries="Lost shields and figures stay lost, though a unit that can recharge still may in play.",
    prices="Each shield and figure costs an equal share of its unit's price, and a new unit all of it.",
)
