"""The designers' own controls, for the sweep over editors."""

from tests.browser.editing import CARD, MECH
from tests.browser.editor_controls import (
    Control,
    adds,
    css,
    moves,
    named,
    open_panels,
    sets,
    types,
)

CANNON, LASER, RACK = (weapon.as_json() for weapon in MECH.weapons)
# Its two racks share the first row, as weapons 1 and 3.
TWINS = MECH.but(weapons=[RACK, LASER, RACK, CANNON])
BESS = {**RACK, "nickname": "Bess"}

CONTROLS = {
    "Editor.fix": Control(MECH.but(armor=21), named("Set to 20"), sets(armor=20)),
    "Editor.fix under more advice": Control(
        MECH.but(body=5), named("Set to 9"), sets(body=9), prepare=open_panels
    ),
    "Editor.row copy": Control(CARD, named("Copy click 2"), adds("dial", CARD.dial[1].as_json(), 2)),
    "Editor.row remove": Control(CARD, named("Remove click 2"), lambda data: data["dial"].pop(1)),
    "Designer.row up": Control(MECH, named("Move weapon 3 up"), moves("weapons", "small", -1), repeats=True),
    "Designer.row down": Control(
        MECH, named("Move weapon 1 down"), moves("weapons", "large", 1), repeats=True
    ),
    "Designer.row remove": Control(TWINS, named("Remove weapons 1, 3"), sets(weapons=[LASER, CANNON])),
    "Designer.mount into a row": Control(
        TWINS, named("Add Small missile rack"), adds("weapons", RACK, 3), repeats=True
    ),
    "Designer.split": Control(TWINS, named("Split one off"), sets(), shows="h3:text('3. Small missile')"),
    "stepper of a row's count": Control(TWINS, named("Count: more"), adds("weapons", RACK, 3), repeats=True),
    "text of a row's own name": Control(
        TWINS,
        css("#id_weapons-0-nickname"),
        sets(weapons=[BESS, LASER, BESS, CANNON]),
        types("Bess"),
        prepare=open_panels,
    ),
    "radio of a shape": Control(
        MECH, css("[name=shape][value=tank]"), sets(shape="tank"), prepare=open_panels
    ),
}
