from builder.drawing.full_mech.schematic import schematic
from builder.printing._summary.entry import Entry, Turns
from builder.printing._text import dotted, quoted
from builder.rules.full_mech.army import FullMechArmy, ListedMech
from builder.rules.full_mech.construction import build


def entry(mech: ListedMech, army: FullMechArmy) -> Entry:
    built = build(mech, army.rulings)
    figures = (
        ("tons", mech.mass),
        ("walk", f'{built.walk}"'),
        ("armor", mech.armor),
        ("body", mech.body),
        ("FCS", mech.fcs),
    )
    nicknames = ", ".join(
        dict.fromkeys(quoted(weapon.nickname) for weapon in mech.weapons if weapon.nickname)
    )
    return Entry(built.weight_class.capitalize(), figures, dotted(built.loadout, nicknames))


def drawing(mech: ListedMech, army: FullMechArmy) -> str:
    return schematic(mech, army.colours)


def turns(army: FullMechArmy) -> Turns:
    return Turns(
        "Turns",
        "Sides take turns to activate one mech. Tick it when it has moved and fired.",
        ("Initiative won",),
    )
