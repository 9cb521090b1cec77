from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.firepower import _range_steps, by_arc
from builder.rules.strength import ArmyStrength


def strength_of(army: FullMechArmy) -> ArmyStrength:
    mechs = [copy.unit for copy in army.copies()]
    armor, body = sum(mech.armor for mech in mechs), sum(mech.body for mech in mechs)
    weapons = [weapon for mech in mechs for weapon in mech.weapons]
    steps = _range_steps(weapons)
    return ArmyStrength(
        ranges=steps,
        firepower=dict(by_arc(weapons, steps)),
        basis="Every weapon that bears fires once, with no modifiers.",
        toughness={"Armor": armor, "Body": body, "All boxes": armor + body},
    )
