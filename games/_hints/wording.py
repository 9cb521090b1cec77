"""What each hint says. Its figures come from the rules and from the mechs on the table."""

from typing import NamedTuple

from builder.rules.full_mech import combat
from builder.rules.full_mech._table_figures import FRONT_DEGREES, NO_COVER_INCHES, ZONE_INCHES
from games.referees.full_mech.referee import FullMechReferee
from games.referees.full_mech.turns import allowance
from games.tabletop._places import FACING_DEGREES


class Hint(NamedTuple):
    topic: str
    title: str
    text: str


def hints(referee: FullMechReferee, engine: int) -> dict[str, Hint]:
    """By topic. `engine` is the rating of the mech that is being moved."""
    step, band, six = referee.rulings.band_step, combat.BAND_INCHES, combat.REROLL_FACE
    light, heavy = (-step * combat.COVER_MODIFIERS[cover] for cover in ("light", "heavy"))
    walk, run = allowance("walk", engine)[0], allowance("run", engine)[0]
    first_check = combat.threshold_number(1)
    texts = {
        "placing": (
            "Place your mechs",
            f"Tap two places in your {ZONE_INCHES}″ zone at the bottom, or let the app line them up. "
            "Then tap Ready.",
        ),
        "initiative": (
            "Initiative",
            "Each turn starts with a d6 a side. Then the sides alternate: one mech moves and fires, "
            "and then one of theirs.",
        ),
        "choice": (
            "You won the roll",
            "Go first to strike before the enemy does, or defer to see where it moves.",
        ),
        "moving": (
            "Choose a mech",
            "Tap one of yours, then a place in its blue area. "
            "Unsure? Ask “What would you do?” Undo takes any step back.",
        ),
        "pace": (
            "Walk or run",
            f"It walks {walk}″ or runs {run}″, but a run makes targets count as {step}″ farther. "
            "Drag the orange knob to turn it.",
        ),
        "facing": (
            "Facing and arcs",
            f"Weapons fire into the three {2 * FRONT_DEGREES}° arcs shown, never behind. "
            f"Turning the orange knob costs 1″ for each {FACING_DEGREES}°.",
        ),
        "range": (
            "Range bands",
            f"Lasers lose a die every {band}″, and racks can miss past {combat.HIT_STEP_INCHES}″. "
            "The figure over an enemy is your likely damage.",
        ),
        "firing": (
            "Fire",
            "The most promising target is chosen for you. Tap another enemy to compare, and then fire.",
        ),
        "armor": (
            "Armor, then body",
            "Damage takes armor first. A mech's ring shows what is left, "
            "and turns yellow once its body is hurt.",
        ),
        "rerolls": (
            "Rerolls",
            f"A laser's {six} does {combat.laser_damage(six)} damage and rolls again, one row deeper. "
            "So a lucky shot can pierce armor.",
        ),
        "ammunition": (
            "Ammunition",
            "Racks and autocannons spend a shot even on a miss. Untick one to save it. Lasers never run out.",
        ),
        "cover": (
            "Cover",
            f"A mech in or behind light cover counts as {light}″ farther, and heavy as {heavy}″, "
            f"unless it is within {NO_COVER_INCHES}″.",
        ),
        "hills": (
            "Hills",
            f"From a hill, a mech below counts as {step}″ nearer. A hill also hides what is behind it.",
        ),
        "threshold": (
            "Threshold check",
            f"When a row of body goes, each system rolls a d6 and is lost on a {first_check}, "
            "or on less as more rows go.",
        ),
        "wreck": (
            "A wreck",
            "A mech dies with its last body box or its Power Core. Wreck both of the enemy's to win.",
        ),
        "advice": (
            "Unsure?",
            "“What would you do?” has the veteran lay out a strong move and say why. Take it or leave it.",
        ),
        "undo": (
            "Undo",
            "It takes back your last step and the computer's answer. The same dice come up again.",
        ),
        "winning": (
            "How it ends",
            f"If both sides still stand after turn {referee.turn_limit}, "
            "the one that has lost fewer points of mechs wins.",
        ),
        "won": ("Well fought", "That is the whole game. Replay it in the report, or try the veteran."),
        "not-won": (
            "A hard fight",
            "Next time walk in close, and aim both mechs at one target. The report replays this battle.",
        ),
    }
    return {topic: Hint(topic, *words) for topic, words in texts.items()}
