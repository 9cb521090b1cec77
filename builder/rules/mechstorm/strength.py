from builder.rules.mechstorm.army import MechstormArmy
from builder.rules.mechstorm.odds import volley
from builder.rules.mechstorm.profiles import PROFILES, UnitType
from builder.rules.strength import ArmyStrength

RANGES = sorted({profile.range for profile in PROFILES.values()})
TARGETS: dict[str, UnitType] = {
    "At pups": "pup",
    "At wolves": "wolf",
    "At titans": "titan",
    "At flyers": "fighter",
}


def strength_of(army: MechstormArmy) -> ArmyStrength:
    def firepower(target: UnitType) -> list[float]:
        means = {profile: volley(profile, PROFILES[target]).mean for profile in set(units)}
        return [sum(means[unit] for unit in units if unit.range >= reach) for reach in ranges]

    units = [copy.unit.profile for copy in army.copies()]
    ranges = sorted({*RANGES, *(unit.range for unit in units)} - {0})
    shields, figures = sum(unit.shields for unit in units), sum(unit.figures for unit in units)
    # House rules can make dogs the easiest or the hardest to hit.
    dogs = "" if army.house_rules else " Dogs fall between pups and wolves."
    return ArmyStrength(
        ranges=ranges,
        firepower={name: firepower(target) for name, target in TARGETS.items()},
        basis=f"Every unit shoots once at a target in the open.{dogs}",
        toughness={"Shields": shields, "Figures": figures, "In all": shields + figures},
    )
