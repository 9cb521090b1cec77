"""The rules of play on one page, worded for the rulings in force."""

from builder.rules.epishell import rulebook
from builder.rules.epishell.dice import Modifier
from builder.rules.epishell.odds import odds_of
from builder.rules.epishell.rulings import EpishellRulings
from builder.rules.figures import percent
from builder.rules.rulebook import WINNING, Section, Table, read, supplied, written

_DEFENSES = (16, 19, 22, 25)
_MODIFIERS = ((0, 0), (2, 0), (4, 0), (6, 0), (0, 3), (2, 3), (4, 3))


def _chances(rulings: EpishellRulings) -> Table:
    rows = (
        (str(modifier), *(percent(odds_of(modifier, rulings).at_least(defense)) for defense in _DEFENSES))
        for modifier in (Modifier(*pair) for pair in _MODIFIERS)
    )
    return Table(("To roll at least", *map(str, _DEFENSES)), tuple(rows))


def sections(rulings: EpishellRulings) -> tuple[Section, ...]:
    outside = "counts as the nearest limit" if rulings.dice == "clamp" else "is rolled again"
    priority = (
        "FIRE goes first at equal value"
        if rulings.fire_priority == "ties"
        else "All FIRE goes before any MOVE"
    )
    return (
        Section(
            "A Circuit",
            (
                read(
                    f"1. Allot. Each side has half its {rulings.action_count} units, rounded up, in MOVE "
                    "actions and as many in FIRE. A unit gets at most one."
                ),
                supplied("Mark them on your sheet in secret, then both show."),
                supplied("2. Count down from the highest value: class initiative plus pilot reflex."),
                read(f"{priority}."),
                supplied(
                    "Other ties go to side A in odd Circuits and side B in even ones, then by list order."
                ),
            ),
        ),
        rulebook.ACTING,
        Section(
            "Dice",
            (
                written("Roll 3d12. At +X/−Y, each die lies between 1 + X and 12 − Y."),
                read(f"A die outside its limits {outside}."),
                supplied(
                    "Add X and Y apart, neither below 0. If the limits cross, the maximum (at least 1) wins."
                ),
            ),
            _chances(rulings),
        ),
        Section(
            "Terrain",
            (
                written("Plates may overlap, but a type counts only once in a hex."),
                supplied("Obscure in the target's hex adds to Y. The map says how much."),
                supplied("Resistant costs one more point to enter."),
                supplied("Each of the two hostile types does the map's damage on entry."),
                supplied("An objective belongs to the side that last entered its hex."),
            ),
        ),
        Section(
            WINNING.title,
            (
                *WINNING.rules,
                supplied(
                    "At the Circuit limit the side with more units wins, unless you name another result."
                ),
            ),
        ),
    )
