"""A record to fill in by pen."""

from builder.printing.epishell._cards import BOXES_A_ROW, DEFENSES, FIGURES, TAB, Card, KitLine, WeaponLine
from builder.printing.parts import Head, boxes
from builder.rules._personal import Colours
from builder.rules.epishell.catalogue import CLASS_NAMES
from builder.rules.epishell.shell import TRAITS

_WEAPONS, _PIECES, _BOX_ROWS = 3, 4, 2


def blank_card(colours: Colours | None) -> Card:
    classes = " / ".join(name.capitalize() for name in CLASS_NAMES)
    return Card(
        Head(TAB, "", classes, tuple((label, "") for label in FIGURES), colours=colours),
        (WeaponLine("", "", ("",) * (4 + len(DEFENSES))),) * _WEAPONS,
        "Load ____ of ____",
        "",
        boxes(_BOX_ROWS * BOXES_A_ROW),
        _BOX_ROWS,
        kit=(KitLine(""),) * _PIECES,
        traits=tuple((trait, "") for trait in TRAITS),
    )
