from builder.drawing.epishell._portraits import portrait
from builder.printing._summary.entry import Entry, Turns
from builder.rules.epishell.army import EpishellArmy, loadout_of
from builder.rules.epishell.shell import Shell


def entry(shell: Shell, army: EpishellArmy) -> Entry:
    profile = army.profile(shell)
    figures = (
        ("countdown", profile.countdown),
        ("defense", profile.defense),
        ("structure", profile.structure),
        ("move/fire", f"{profile.move_points}/{profile.fire_points}"),
        ("dice", str(profile.main_modifier)),
    )
    return Entry(shell.shell_class.capitalize(), figures, loadout_of(shell))


def drawing(shell: Shell, army: EpishellArmy) -> str:
    return portrait(shell.shell_class, army.colours)


def turns(army: EpishellArmy) -> Turns:
    hint = (
        f"In secret, write M for half your {army.rulings.action_count} units, rounded up, and F for as many."
    )
    return Turns("Circuits", hint, ("Actions of each kind",))
