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
            "These rules amend a click-dial mech game, and give none of its unit figures. You enter your "
            "own cards: kind, points, damage type, range, and attack, defense, damage and speed for each "
            "click of the dial."
        ),
        supplied(
            "A card can also have armor, which comes off each hit, Command, and abilities in your own "
            "words. A mech has a heat limit (usually 5), vents at least 1 (usually 2), and may have "
            "modifiers for each level of heat. The sample cards are ours."
        ),
        written("An army has 500 points and 7 orders."),
        supplied("You may agree on other points or orders."),
        written("The two players use tokens that look different."),
    ),
)
ORDERS = Section(
    "Orders",
    (
        written("A move or an attack costs one order, and puts a token on the unit."),
        written("Two tokens bar a unit from further orders, and it cannot be pushed."),
        read("A unit takes one order a phase at most."),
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
        supplied("A unit is eliminated once it has taken as many clicks as its dial is long."),
    ),
)
HEAT = Section(
    "Heat",
    (
        written("A mech that is hit by an energy weapon heats up at once."),
        supplied("That heat is 1, and only if some damage got past the armor."),
        supplied(
            "Energy heat stops at a mech's heat limit, a mech cannot choose to go past it, and a mech at "
            "its limit takes no orders."
        ),
    ),
)


def turn(rulings: DelayedDamageRulings | None = None) -> Section:
    """Under the given rulings, or else with both sequences."""
    if rulings is None:
        sequence = "The author gives two sequences. We play the later, short one, unless you rule otherwise."
        swap = " In the short sequence, first and second player then swap."
        columns = {"Short": _SHORT, "Double": _DOUBLE}
    else:
        is_short = rulings.sequence == "short"
        sequence = f"Of the author's two sequences, this is the {rulings.sequence} one."
        swap = " First and second player then swap." if is_short else ""
        columns = {"Who acts": _SHORT if is_short else _DOUBLE}
    rows = enumerate(zip_longest(*columns.values(), fillvalue="–"), 1)
    rules = (
        read(sequence),
        written("First, each mech without an order token vents. Every unit then loses a token."),
        written("Each unit with Command rolls a d4. A 3 or 4 gives its side one more order this turn."),
        read("Orders refill every turn, and unspent ones are lost."),
        written(f"The phases follow. After the last, pending damage becomes clicks.{swap}"),
        supplied("Side A is first player in turn 1."),
    )
    return Section("A turn", rules, Table(("Phase", *columns), tuple((str(at), *row) for at, row in rows)))


def helicopters(rulings: DelayedDamageRulings | None = None) -> Section:
    height = "The author suggests free changes of height to make up for it. That is a ruling"
    if rulings is not None:
        height += ", and it is in force" if rulings.free_elevation else ", and it is not in force"
    no_trade = "A helicopter cannot give up movement in return for a shot."
    return Section("Helicopters", (written(no_trade), written(f"{height}.")))


SECTIONS = (CARDS, turn(), ORDERS, ATTACK, HEAT, helicopters(), WINNING)
