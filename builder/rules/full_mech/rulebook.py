"""Full Mech in our words, in the order of play. Building comes last: there are samples to start with."""

from builder.rules.full_mech._building_rules import BUILDING
from builder.rules.full_mech._table_rules import ON_THE_TABLE, SETTING_UP
from builder.rules.rulebook import WINNING, Section, Table, read, supplied, written

SECTIONS = (
    SETTING_UP,
    Section(
        "A turn",
        (
            written("Both sides roll for initiative. The winner goes first, or defers."),
            supplied("The roll is a d6, rolled again on a tie.", "The author names no die for initiative."),
            read(
                "Take turns to activate a mech: move it, then shoot with it. If one side runs out, the other "
                "carries on. When every mech has acted, the next turn begins.",
                "The text lists moving and shooting as phases, and also has each mech do both before the "
                "next one acts. We follow the second.",
            ),
        ),
    ),
    Section(
        "Moving",
        (
            written("A mech that walks has its engine rating to spend, on inches and turn points alike."),
            read(
                "A mech that runs has twice its rating. Turn points may take half the rating at most, "
                "rounded down.",
                "The text gives a run two different lengths. We follow its example.",
            ),
            supplied(
                "A turn point is 30°.",
                "The author gives no angle. We took it from Full Thrust, on which the game is built.",
            ),
        ),
    ),
    Section(
        "Shooting",
        (
            written("A mech may pick as many targets as it has working fire control systems (FCS)."),
            supplied(
                "The front 180° is three arcs of 60°: left, front and right.",
                "The author has up to three arcs to the front. Their size is from Full Thrust.",
            ),
            supplied(
                "All the weapons that you fire at one target make up one attack. Each can fire once in an "
                "activation, at a target in its arcs. Hit or miss, it uses ammunition.",
                "The author does not say how shots are grouped, or how often a weapon fires.",
            ),
            written('Range bands end at 12", 24" and 36". Small weapons reach one, medium two, large three.'),
            written(
                "Add up your modifiers: −1 if you ran, −1 for light cover, −2 for heavy, +1 for higher "
                "ground."
            ),
            read(
                'Each −1 adds 12" to the distance and each +1 takes 12" off, to no less than 0. The result '
                "is the effective distance.",
                'The modifiers are given in range bands, but the rolls to hit go in steps of 6". The ruling '
                "“Range modifiers” uses those.",
            ),
            read(
                "Higher ground can bring a target into reach.",
                "The author's note on going past a weapon's reach can be taken either way. The ruling "
                "“Higher ground” has the other.",
            ),
        ),
    ),
    Section(
        "Rolling the dice",
        (
            written(
                "A laser rolls one d6 in the last band it reaches, and one more for each band nearer. A 4 or "
                "5 does 1 damage. A 6 does 2 and rolls again, one row deeper each time, without limit."
            ),
            read(
                "So a large laser has three dice in the first band.",
                "The author's line for the large laser names the third band twice, and the first not at all.",
            ),
            written(
                "Racks and autocannons roll a d6 to hit, as in the table. For damage, a small rack rolls a "
                "d4, a medium one a d3 and a large one a d2."
            ),
            read(
                "An autocannon's hit does its size: 1, 2 or 3. Roll a d6, and double the damage if it shows "
                "that size or less.",
                "The autocannon's rule and its example disagree. We follow the example.",
            ),
        ),
        Table(
            ("Effective distance", 'To 6"', 'To 12"', 'To 18"', 'To 24"', 'To 30"', 'To 36"'),
            (("To hit", "Automatic", "2+", "3+", "4+", "5+", "6+"),),
        ),
    ),
    Section(
        "Damage",
        (
            read(
                "Add up the whole attack before you cross off boxes. Work down the target's sheet, armor and "
                "then body, skipping empty rows. Ordinary damage goes on the top row, and each reroll a row "
                "below the die before it, as far as the bottom one.",
                "The text sends rerolls a row deeper, and does not say from where. The ruling “Laser "
                "rerolls” stops them at the first body row that has boxes.",
            ),
            read(
                "Damage that overflows a row spills into the one below. If it overflows the bottom row, work "
                "back up through the body.",
                "The text does not follow damage past a full row. We let none go to waste.",
            ),
            supplied(
                "Cross off its last body box, and the mech is destroyed.",
                "The author counts the hits that a body can take, and stops there.",
            ),
        ),
    ),
    Section(
        "Threshold checks",
        (
            written("As its body rows go, a mech checks for lost systems: first at 6+, then 5+, then 4+."),
            read(
                "Check once after any attack that finishes a body row, if the mech still stands. The number "
                "goes by all the rows that it has lost: 6 for one, 5 for two, and 4 after that. If this "
                "attack alone finished several, every die gets +1.",
                "The author gives the numbers and the bonus, and not when a check is made.",
            ),
            supplied(
                "Every weapon and FCS that still works rolls a d6, and so does an engine above 0. Any that "
                "reaches the number is lost. An engine takes two such losses: the first halves it, rounded "
                "down, and the second stops it.",
                "The text does not say what a check does. This follows Full Thrust.",
            ),
            supplied(
                "The core systems that still work roll as well. They need one more than the number, so a "
                "check at 6 spares them.",
                "Core systems also roll as in Full Thrust. The ruling “Core systems” leaves them out.",
            ),
            supplied(
                "A mech that loses its Head misses its next activation, in this turn or the following one. "
                "Losing the Reactor Shielding puts an end to running, and losing the Power Core destroys the "
                "mech.",
                "The author names the core systems, and gives them no effects.",
            ),
        ),
    ),
    WINNING,
    ON_THE_TABLE,
    *BUILDING,
)
