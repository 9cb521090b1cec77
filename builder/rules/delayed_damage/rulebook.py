from builder.rules.rulebook import WINNING, Section, Table, read, supplied, written

SECTIONS = (
    Section(
        "Cards and armies",
        (
            written(
                "These rules amend a click-dial mech game, and give none of its unit figures. You enter your "
                "own cards: kind, points, damage type, range, and attack, defense, damage and speed for each "
                "click of the dial."
            ),
            supplied("A unit is eliminated once it has taken as many clicks as its dial is long."),
            supplied(
                "A card can also have armor, which comes off each hit, Command, and abilities in your own "
                "words. A mech has a heat limit (usually 5), vents at least 1 (usually 2), and may have "
                "modifiers for each level of heat. The sample cards are ours."
            ),
            written("An army has 500 points and 7 orders."),
            supplied("You may agree on other points or orders."),
            written("The two players use tokens that look different."),
        ),
    ),
    Section(
        "A turn",
        (
            read(
                "The author gives two sequences. We play the later, short one, unless you choose the double "
                "one as a ruling."
            ),
            written("First, each mech without an order token vents. Every unit then loses a token."),
            written("Each unit with Command rolls a d4. A 3 or 4 gives its side one more order this turn."),
            read("Orders refill every turn, and unspent ones are lost."),
            written(
                "The players go through the phases in the table. After the last, pending damage becomes "
                "clicks. In the short sequence, first and second player then swap."
            ),
            supplied("Side A is first player in turn 1."),
        ),
        Table(
            ("Phase", "Short", "Double"),
            (
                ("1", "First player moves", "First player moves"),
                ("2", "Second player moves", "Second player moves"),
                ("3", "First player attacks", "First player attacks"),
                ("4", "Second player attacks", "Second player attacks"),
                ("5", "–", "Second player moves"),
                ("6", "–", "First player moves"),
                ("7", "–", "Second player attacks"),
                ("8", "–", "First player attacks"),
            ),
        ),
    ),
    Section(
        "Orders",
        (
            written("A move or an attack costs one order, and puts a token on the unit."),
            written("Two tokens bar a unit from further orders, and it cannot be pushed."),
            read("A unit takes one order a phase at most."),
        ),
    ),
    Section(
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
        ),
    ),
    Section(
        "Heat",
        (
            written("A mech that is hit by an energy weapon heats up at once."),
            supplied("That heat is 1, and only if some damage got past the armor."),
            supplied(
                "Energy heat stops at a mech's heat limit, a mech cannot choose to go past it, and a mech at "
                "its limit takes no orders."
            ),
        ),
    ),
    Section(
        "Helicopters",
        (
            written("A helicopter cannot give up movement in return for a shot."),
            written("The author suggests free changes of height to make up for it. That is a ruling."),
        ),
    ),
    WINNING,
)
