from typing import Literal

from pydantic import StrictBool

from builder.rules.rulings import Rulings, ruling


class FullMechRulings(Rulings):
    engine_rounding: Literal["nearest", "up"] = ruling(
        "Engine mass",
        "Each engine point weighs 5% of the chassis, and the text does not say how to round the total. "
        "This can change a mech's mass and points.",
        {"nearest": "Round to the nearest ton", "up": "Round up"},
    )
    body_rows: Literal["short-last", "even", "fours"] = ruling(
        "Body rows",
        "The text can mean four rows or rows of four. A body of 17 is 5/5/5/2 with a short last row, "
        "5/4/4/4 in even rows and 4/4/4/4/1 in fours.",
        {"short-last": "Four rows, the last short", "even": "Four even rows", "fours": "Four boxes a row"},
    )
    band_step: Literal[12, 6] = ruling(
        "Range modifiers",
        'How far each modifier shifts the distance. At 12", running or light cover silences small weapons '
        "at any range.",
        {12: '12" a step', 6: '6" a step'},
    )
    height_extends_reach: StrictBool = ruling(
        "Higher ground",
        "Whether higher ground lets a weapon hit something beyond its usual reach.",
        {True: "Extends reach", False: "Does not extend reach"},
    )
    penetration: Literal["every-row", "armor-only"] = ruling(
        "Laser rerolls",
        "Each reroll lands one row deeper. It can go on through the body, or stop at the first body row "
        "that has boxes.",
        {"every-row": "Go through every row", "armor-only": "Go through armor only"},
    )
    core_systems: Literal["on", "off"] = ruling(
        "Core systems",
        "Whether the Head, Reactor Shielding and Power Core roll in threshold checks.",
        {"on": "Can be lost", "off": "Are never lost"},
    )


DEFAULT_RULINGS = FullMechRulings()
