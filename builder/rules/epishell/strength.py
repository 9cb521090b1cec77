from heapq import nlargest
from statistics import fmean

from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.combat import Shot, actions_each
from builder.rules.epishell.odds import forecast
from builder.rules.epishell.shell import Profile
from builder.rules.strength import ArmyStrength


def strength_of(army: EpishellArmy) -> ArmyStrength:
    def best_shots(shell: Profile, defense: int) -> list[float]:
        means = [(w.range, forecast(Shot.of(w, defense), 1, army.rulings).mean) for w in shell.weapons]
        return [max((mean for far, mean in means if far >= reach), default=0) for reach in ranges]

    def firepower(defense: int) -> list[float]:
        at_each_range = zip(*(best_shots(shell, defense) for shell in shells), strict=True)
        return [sum(nlargest(actions, means)) for means in at_each_range]

    shells = [profile for unit in army.units for profile in [army.profile(unit)] * unit.count]
    actions = actions_each(len(shells))
    ranges = sorted({weapon.range for shell in shells for weapon in shell.weapons})
    defenses = sorted({shell_class.defense for _, shell_class in army.catalogue.classes})
    return ArmyStrength(
        ranges=ranges,
        range_unit="hexes",
        firepower={f"At defense {defense}": firepower(defense) for defense in defenses},
        basis=f"In one Circuit, every FIRE action ({actions}) goes to the best shot in range, in the open. "
        "The defenses are those of the catalogue's classes.",
        toughness={
            "Structure": sum(shell.structure for shell in shells),
            "Mean defense": fmean([shell.defense for shell in shells] or [0]),
        },
    )
