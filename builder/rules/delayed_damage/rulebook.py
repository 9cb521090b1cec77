from itertools import zip_longest

from builder.rules.delayed_damage.rulings import DelayedDamageRulings
from builder.rules.rulebook import WINNING, Section, Table, read, supplied, written

_SHORT = ("First player moves", "Second player moves", "First player attacks", "Second player attacks")
_DOUBLE = (
    *_SHORT,
    "Second player moves",
    "First player moves",
    "Second player attacks",
    "First player attacks",
)

CARDS = Section(
    "Cards and armies",
    (
        written(
            "Each unit has a card: its kind, points, damage type and range, and a dial with attack, defense, "
            "damage and speed for each click. Enter your own cards, or copy the samples.",
            "These rules amend a click-dial mech game, and give none of its unit figures.",
        ),
        supplied(
            "A card can also have armor, which comes off each hit, Command, and abilities in your own "
            "words. A mech has a heat limit (usually 5), vents at least 1 (usually 2), and may have "
            "modifiers for each level of heat. The sample cards are ours.",
            "The author mentions abilities and heat, and leaves their figures to the other game.",
        ),
        written("An army has 500 points and 7 orders."),
        supplied("You may agree on other points or orders.", "The author gives only one size of game."),
        written("The two players use tokens that look different."),
    ),
)
ORDERS = Section(
    "Orders",
    (
        written("A move or an attack costs one order, and puts a token on the unit."),
        written("Two tokens bar a unit from further orders, and it cannot be pushed."),
        read(
            "A unit takes one order a phase at most.",
            "The text limits only the tokens. We take its aim, to move and shoot, as one order in each "
            "phase.",
        ),
    ),
)
ATTACK = Section(
    "An attack",
    (
        written(
            "Damage is 4d4 + attack + weapon damage + heat taken − the target's defense. It is never "
            "below 0 or above the weapon's damage."
        ),
        written(
            "A mech sees its dice first, and may then take heat for +1 a click. The effects of that heat "
            "begin after this attack."
        ),
        written(
            "Abilities such as armor reduce the damage. The rest is pending until the turn ends, and "
            "till then the target fights on at its present click."
        ),
        supplied(
            "A unit is eliminated once it has taken as many clicks as its dial is long.",
            "The author leaves the end of a dial to the other game.",
        ),
    ),
)
HEAT = Section(
    "Heat",
    (
        written("A mech that is hit by an energy weapon heats up at once."),
        supplied(
            "That heat is 1, and only if some damage got past the armor.",
            "The author says when an energy hit heats a mech, and not by how much.",
        ),
        supplied(
            "Energy heat stops at a mech's heat limit, a mech cannot choose to go past it, and a mech at "
            "its limit takes no orders.",
            "The text has no heat limit. Without one, a mech could buy full damage on every roll.",
        ),
    ),
)


def turn(rulings: DelayedDamageRulings | None = None) -> Section:
    """Under the given rulings, or else with both sequences."""
    if rulings is None:
        sequence = "Play the short sequence of phases, unless you agree on the double one."
        swap = " In the short sequence, first and second player then swap."
        columns = {"Short": _SHORT, "Double": _DOUBLE}
    else:
        is_short = rulings.sequence == "short"
        sequence = f"Play the {rulings.sequence} sequence of phases."
        swap = " First and second player then swap." if is_short else ""
        columns = {"Who acts": _SHORT if is_short else _DOUBLE}
    rows = enumerate(zip_longest(*columns.values(), fillvalue="–"), 1)
    rules = (
        written("First, each mech without an order token vents. Every unit then loses a token."),
        written("Each unit with Command rolls a d4. A 3 or 4 gives its side one more order this turn."),
        read(
            "Orders refill every turn, and unspent ones are lost.",
            "The text spends orders from a pool, and does not say when that fills again.",
        ),
        read(sequence, "The author gives both sequences. The short one came later, as a correction."),
        written(f"After the last phase, pending damage becomes clicks.{swap}"),
        supplied("Side A is first player in turn 1.", "The author does not say who starts."),
    )
    return Section("A turn", rules, Table(("Phase", *columns), tuple((str(at), *row) for at, row in rows)))


def helicopters(rulings: DelayedDamageRulings | None = None) -> Section:
    height = "As an option, it changes height at no cost. That is a ruling"
    if rulings is not None:
        height += ", and it is in force" if rulings.free_elevation else ", and it is not in force"
    why = "Free changes of height are the author's suggestion, to make up for the lost shot."
    no_trade = "A helicopter cannot give up movement in return for a shot."
    return Section("Helicopters", (written(no_trade), written(f"{height}.", why)))


SECTIONS = (CARDS, turn(), ORDERS, ATTACK, HEAT, helicopters(), WINNING)
