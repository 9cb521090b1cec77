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
            "one unit, and nothing passes through another."
        ),
        supplied(
            "FIRE is one shot with one weapon, at any moment of the unit's move. The target must be in "
            "range and lie beyond the front three hexsides. Nothing blocks sight."
        ),
        supplied(
            "A roll at or above the target's defense takes the weapon's damage off its structure. With "
            "none left it is destroyed, and loses any action that it has yet to take."
        ),
        supplied("A weapon's X and Y apply to its own shots. Other equipment's apply to all the unit's."),
    ),
)

SECTIONS = (
    Section(
        "Dice",
        (
            written(
                "Every roll is three d12 with a modifier +X/−Y. No die is below 1 + X or above 12 − Y, so at "
                "+3/−1 each lies between 4 and 11."
            ),
            read("A die outside its limits counts as the nearest one. A ruling has it rolled again instead."),
            supplied(
                "Add up every X, and apart from them every Y; neither sum goes below 0. If the limits cross, "
                "the maximum wins, and it is never below 1."
            ),
        ),
    ),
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
                "value, and grit to structure. Aim above zero adds to X, and aim below zero to Y."
            ),
        ),
    ),
    Section(
        "The map",
        (
            written(
                'Play on 1" hexes. A scenario sets the size of the map, or you agree on it. Each player has '
                "a starting side."
            ),
            written(
                "Terrain comes as plates, which may overlap. A hex either has a type or lacks it: two plates "
                "of one type count once. The types are Obscure, Resistant and Hostile."
            ),
            read("The author lists Hostile twice, so there are two hostile types, which you may name."),
            supplied(
                "Obscure in the target's hex adds to Y. Resistant costs an extra point to enter. Each "
                "hostile type does damage on entry. The map gives the amounts."
            ),
            written("Agree on time and objectives first. Unless you choose otherwise, it is a death match."),
            read("Time is a limit on the number of Circuits."),
            supplied(
                "At the limit the side with more units left wins, unless you name another result. A map can "
                "name one beforehand: more objectives held, with units breaking a tie."
            ),
            supplied("An objective belongs to the side that last entered its hex."),
        ),
    ),
    Section(
        "A Circuit",
        (
            read(
                "A side has half its units, rounded up, in MOVE actions and as many in FIRE actions. It "
                "allots at most one action to each unit. A ruling says whether lost units count."
            ),
            supplied("Neither side sees the other's allotment until both have made theirs."),
            read("A countdown runs through the units that have an action, from the highest value down."),
            supplied("A unit's value is its class's initiative plus its pilot's reflex."),
            read("FIRE goes first at equal value. A ruling puts all FIRE before any MOVE instead."),
            supplied(
                "Other ties go to side A in odd Circuits and to side B in even ones, then by list order."
            ),
        ),
    ),
    ACTING,
    Section(
        "Starter classes",
        (
            supplied(
                "The author gives no figures, so they live in a catalogue that you can copy and edit. This "
                "starter set is ours. Each class has a built-in gun that weighs nothing."
            ),
        ),
        _CLASS_TABLE,
    ),
    Section("Starter equipment", (supplied("A unit may carry a piece more than once."),), _EQUIPMENT_TABLE),
    WINNING,
)
