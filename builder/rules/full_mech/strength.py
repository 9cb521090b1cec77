from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.firepower import RANGE_STEPS, by_arc
from builder.rules.strength import ArmyStrength


def strength_of(army: FullMechArmy) -> ArmyStrength:
    mechs = [copy.unit for copy in army.copies()]
    armor, body = sum(mech.armor for mech in mechs), sum(mech.body for mech in mechs)
    return ArmyStrength(
        ranges=RANGE_STEPS,
        firepower=dict(by_arc(weapon for mech in mechs for weapon in mech.weapons)),
        basis="Every weapon that bears fires once, with no modifiers.",
        toughness={"Armor": armor, "Body": body, "All boxes": armor + body},
    )
