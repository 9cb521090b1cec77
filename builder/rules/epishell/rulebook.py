from builder.rules.epishell.catalogue import CLASS_FIGURES, CLASS_NAMES, starter_set
from builder.rules.rulebook import WINNING, Section, Table, read, supplied, written

_STARTER = starter_set()
_CLASS_TABLE = Table(
    ("Class", *CLASS_FIGURES.values()),
    tuple(
        (name.capitalize(), *(str(figure) for _, figure in _STARTER.classes.of(name))) for name in CLASS_NAMES
    ),
)
_EQUIPMENT_TABLE = Table(
    ("Equipment", "Weight", "Effect"),
    tuple((piece.name, str(piece.weight), piece.effects) for piece in _STARTER.equipment),
)

ACTING = Section(
    "MOVE and FIRE",
    (
        written(
            "Every action brings a few movement points, and MOVE more. They buy changes of facing or hex."
        ),
        supplied(
            "One point turns a unit by one hexside, or steps it into the hex that it faces. A hex holds "
            "one unit, and nothing passes through another.",
            "The author has movement points, and no costs for them.",
        ),
        supplied(
            "FIRE is one shot with one weapon, at any moment of the unit's move. A unit with MOVE cannot "
            "fire. The target must be in range and lie beyond the front three hexsides. Nothing blocks "
            "sight.",
            "The author names the FIRE action, and gives no ranges, arcs or rule of sight.",
        ),
        supplied(
            "A roll at or above the target's defense takes the weapon's damage off its structure. With "
            "none left it is destroyed, and loses any action that it has yet to take.",
            "The text says how to roll, and not what a roll must beat or what a hit does.",
        ),
        supplied(
            "A weapon's X and Y apply to its own shots. Other equipment's apply to all the unit's.",
            "The author does not say where a modifier comes from.",
        ),
    ),
)

SECTIONS = (
    Section(
        "Squads",
        (
            written("Agree on the types of unit and the size of a squad. It is usually four Epishells."),
            written(
                "Each is a scout, assault, marksman or escort, with equipment that weighs no more than its "
                "class's capacity, and a pilot whose traits add up to zero."
            ),
            supplied(
                "The traits are reflex, aim and grit, each from −3 to +3. Reflex adds to the countdown "
                "value, and grit to structure. Aim above zero adds to X, and aim below zero to Y.",
                "The author gives pilots traits, and names none.",
            ),
        ),
    ),
    Section(
        "The map",
        (
            written("Agree on time and objectives first. Unless you choose otherwise, it is a death match."),
            read(
                "Time is a limit on the number of Circuits.",
                "The time that the players agree on could also be minutes on a clock.",
            ),
            written(
                'Play on 1" hexes. A scenario sets the size of the map, or you agree on it. Each player has '
                "a starting side."
            ),
            written(
                "Terrain comes as plates, which may overlap. A hex either has a type or lacks it: two plates "
                "of one type count once. The types are Obscure, Resistant and Hostile."
            ),
            read("There are two hostile types, which you may name.", "The author lists Hostile twice."),
            supplied(
                "Shots at a unit in Obscure terrain have a higher Y. Stepping into Resistant terrain takes "
                "one more point, and stepping into hostile terrain hurts. The map gives the amounts.",
                "The author names the types of terrain, and gives them no effects.",
            ),
        ),
    ),
    Section(
        "A Circuit",
        (
            read(
                "Count your units, halve that and round up. You get that many MOVE actions, and the same "
                "number of FIRE. Hand them out, no more than one to a unit.",
                "The half could also be both kinds of action together. The ruling “Actions in a Circuit” "
                "says whether lost units count.",
            ),
            supplied(
                "Neither side sees the other's allotment until both have made theirs.",
                "The author does not say who allots first. In secret, neither side gains by waiting.",
            ),
            read(
                "A countdown runs through the units that have an action, from the highest value down.",
                "The text has a countdown that uses the units' traits, and no more detail.",
            ),
            supplied(
                "A unit's value is its class's initiative plus its pilot's reflex.",
                "The author does not say which traits set a unit's place.",
            ),
            read(
                "FIRE goes first at equal value.",
                "The text favours FIRE, without saying how far. The ruling “Priority of FIRE” puts all of it "
                "before any MOVE.",
            ),
            supplied(
                "Other ties go to side A in odd Circuits and to side B in even ones, then by list order.",
                "The author breaks no other tie. Taking turns keeps it fair.",
            ),
        ),
    ),
    ACTING,
    Section(
        "Dice",
        (
            written(
                "Every roll is three d12 with a modifier +X/−Y. No die is below 1 + X or above 12 − Y, so at "
                "+3/−1 each lies between 4 and 11."
            ),
            read(
                "A die outside its limits counts as the nearest one.",
                "The text says what a die can show, and not how. The ruling “Dice outside the limits” has it "
                "rolled again.",
            ),
            supplied(
                "Add up every X, and apart from them every Y; neither sum goes below 0. Should the lower "
                "limit pass the upper, use the upper, which is always at least 1.",
                "The author does not say how several modifiers combine.",
            ),
        ),
    ),
    Section(
        WINNING.title,
        (
            *WINNING.rules,
            supplied(
                "At the Circuit limit the side with more units left wins, unless you name another result. A "
                "map can name one beforehand: more objectives held, with units breaking a tie.",
                "The author leaves the result at the end of time to the players.",
            ),
            supplied(
                "An objective belongs to the side that last entered its hex.",
                "The text has objectives, and no way to take one.",
            ),
        ),
    ),
    Section(
        "Starter classes",
        (
            supplied(
                "Every figure comes from a catalogue, which you can copy and edit. This is our starter set. "
                "Each class has a built-in gun that weighs nothing.",
                "The author gives no figures, so all those in the table are ours.",
            ),
        ),
        _CLASS_TABLE,
    ),
    Section(
        "Starter equipment",
        (
            supplied(
                "This is our starter set's equipment. A unit may carry a piece more than once.",
                "The author lists no equipment, so every piece in the table is ours.",
            ),
        ),
        _EQUIPMENT_TABLE,
    ),
)
