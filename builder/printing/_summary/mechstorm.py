from builder.drawing.mechstorm.icons import unit_icon
from builder.printing._summary.entry import Entry, Turns
from builder.printing._text import dotted
from builder.rules.mechstorm.army import MechstormArmy, Unit


def entry(unit: Unit, army: MechstormArmy) -> Entry:
    profile = unit.profile
    figures = (
        ("figures", profile.figures),
        ("shields", profile.shields),
        ("move", profile.move.removeprefix("up to ")),
        ("range", f'{profile.range}"'),
        ("shots", profile.shots),
    )
    return Entry(profile.title, figures, dotted(*profile.actions))


def drawing(unit: Unit, army: MechstormArmy) -> str:
    return unit_icon(unit.profile.kind, army.colours)


def turns(army: MechstormArmy) -> Turns:
    hint = "Tick a unit when it activates. Start a new column when the counters come off."
    return Turns("Activations", hint, ("Objectives held",))
