from typing import Literal

from builder.rules.rulings import Rulings, ruling


class EpishellRulings(Rulings):
    dice: Literal["clamp", "reroll"] = ruling(
        "Dice outside the limits",
        "The text says what a die can show, but not how. Counting it as the nearest limit is quick, and "
        "makes small modifiers weak. Rolling it again makes each point of X or Y worth half a pip a die.",
        {"clamp": "Count as the nearest limit", "reroll": "Roll again"},
    )
    action_count: Literal["surviving", "starting"] = ruling(
        "Actions in a Circuit",
        "A side has half its units, rounded up, in MOVE and as many in FIRE. Counting the units it started "
        "with lets the last two of four both FIRE, which softens a loss.",
        {"surviving": "Count surviving units", "starting": "Count starting units"},
    )
    fire_priority: Literal["ties", "first"] = ruling(
        "Priority of FIRE",
        "The text gives FIRE priority in the countdown. That may only settle equal values, or it may put "
        "every shot ahead of every MOVE, so that nobody runs out of range in time.",
        {"ties": "FIRE wins ties", "first": "All FIRE before any MOVE"},
    )


DEFAULT_RULINGS = EpishellRulings()
