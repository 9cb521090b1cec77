from dataclasses import replace

from builder.rules.mechstorm._house_rules import MechstormHouseRules, profiles_of
from builder.rules.mechstorm.profiles import PROFILES
from builder.rules.mechstorm.rulings import MechstormRulings
from builder.rules.rulebook import WINNING, Section, Table, read, supplied, written


def _tables(house_rules: MechstormHouseRules | None) -> tuple[Table, Table]:
    """The six standard types under their usual titles, so that the tables keep their size under any set."""
    six = [replace(profiles_of(house_rules)[kind], own_title="") for kind in PROFILES]
    figures = Table(
        ("Unit", "Figures", "Shields", "Range", "Shots a figure", "Cost"),
        tuple(
            (p.title, str(p.figures), str(p.shields), f'{p.range}"', str(p.shots), str(p.cost)) for p in six
        ),
    )
    needs = Table(
        ("Shooter", *(f"vs {target}" for target in PROFILES)),
        tuple((p.title, *(f"{needed}+" for needed in p.needs)) for p in six),
    )
    return figures, needs


_PROFILES, _NUMBERS_NEEDED = _tables(None)
_KINDS = written("An army is made of six kinds of unit. Pups, dogs, wolves and titans walk; the rest fly.")
_MORE_KINDS = supplied(
    "Pups, dogs, wolves and titans walk; fighters and bombers fly. A new type acts, and is shot at, as the "
    "one that it is like."
)
_COST_PER = {
    "unit": read(
        "A cost buys the whole unit.",
        "The author's heading for the costs is an abbreviation. The ruling “Costs” charges by the figure.",
    ),
    "figure": read("A cost buys one figure, so pay it for each figure of the unit."),
}
_SPARE = {
    "carry-on": read(
        "Activations still on the card at that moment carry on.",
        "Nothing in the text ends a card early. The ruling “Spare activations” does.",
    ),
    "lost": read("Activations still on the card at that moment are lost."),
}

SECTIONS = (
    Section(
        "Armies",
        (
            _KINDS,
            _COST_PER["unit"],
            supplied(
                "A new army's limit is 50 points, and the players can change it.",
                "The author prices the units, and names no size for an army.",
            ),
        ),
        _PROFILES,
    ),
    Section(
        "The battlefield",
        (
            written("Every 1' square of the table gets an objective and some terrain."),
            written('No two objectives stand closer than 9".'),
            written("Roll off. The winner chooses a home edge, and the loser gets the one facing it."),
            written("All units wait in reserve. Each walks or flies on from home when it first activates."),
        ),
    ),
    Section(
        "Cards",
        (
            written("Shuffle a deck of 52 cards and two jokers. Red cards are side A's, and black side B's."),
            written("A card from 2 to 10 gives its colour one activation."),
            written("A jack, queen or king gives two, or D3 if its side gambles."),
            written("An ace gives three, or D6 if its side gambles."),
            read(
                "Declare a gamble before activating anything. A side may pass up its activations.",
                "The gamble is offered in place of the card's activations, so we put it before them. A side "
                "is allowed its activations, and not held to them.",
            ),
            supplied(
                "When the deck has run out, shuffle it for the next draw.",
                "The author does not say what follows the last card.",
            ),
        ),
    ),
    Section(
        "Activations",
        (
            written(
                'Pups, dogs and wolves choose one: a jump of up to 12", up to 6" and a volley, or a recharge.'
            ),
            written("Titans have the same choices, without the jump."),
            written('Fighters fly a full 12" and shoot.'),
            written('Bombers fly up to 12" and shoot, or make a bombing run.'),
            read(
                "A unit that may shoot does not have to.",
                "The text pairs moving with shooting, but a unit often has no target.",
            ),
            supplied(
                "A unit in reserve cannot recharge, and nothing can attack it.",
                "The author has no rule for a unit that is still off the table.",
            ),
        ),
    ),
    Section(
        "Moving",
        (
            written('Keep every figure within 1" of another of its unit. No move ends on top of a figure.'),
            written("Jumps and flyers pass over terrain and figures."),
            written('A 6" move passes through friends, but not terrain or enemies.'),
        ),
    ),
    Section(
        "Shooting",
        (
            written("The target must be in range and in sight, which the players judge at the table."),
            written(
                "Every figure rolls for its shots. Each shot is then a d6, which does 1 on the number below."
            ),
            written("Cover makes the number one worse, but never worse than 6+. Flyers get no cover."),
            written("Damage strips the unit's shields first. After that, each point kills a figure."),
        ),
        _NUMBERS_NEEDED,
    ),
    Section(
        "Bombing and recharging",
        (
            written(
                'A bombing run is a straight flight of up to 12". Every ground unit beneath it takes D3 '
                "damage, whichever side it is on."
            ),
            read(
                "Roll the D3 separately for each unit.",
                "The text could also mean one roll for the whole bombing run.",
            ),
            written("A recharge brings back D3 shields, up to the number that the unit began with."),
        ),
    ),
    Section(
        "Counters",
        (
            written("A unit takes a counter when it activates, and sits out until that comes off."),
            written(
                "Both sides lose all their counters on a joker, and as soon as either side has one on "
                "every unit in play."
            ),
            read(
                "Reserves count as in play and destroyed units do not. Check after every activation.",
                "If reserves were not in play, the first unit on to the table would clear every counter.",
            ),
            _SPARE["carry-on"],
        ),
    ),
    Section(
        "Objectives",
        (
            supplied(
                "Mark each objective with the side that holds it. When you agree to stop, count them: more "
                "wins, and a tie is a draw.",
                "The author sets out objectives, and does not say how they are held or scored.",
            ),
        ),
    ),
    WINNING,
)


def sections_under(
    rulings: MechstormRulings, house_rules: MechstormHouseRules | None = None
) -> tuple[Section, ...]:
    chosen = {
        _COST_PER["unit"]: _COST_PER[rulings.cost_per],
        _SPARE["carry-on"]: _SPARE[rulings.spare_activations],
        _KINDS: _MORE_KINDS if len(profiles_of(house_rules)) > len(PROFILES) else _KINDS,
    }
    tables = dict(zip((_PROFILES, _NUMBERS_NEEDED), _tables(house_rules), strict=True))
    return tuple(
        Section(
            each.title,
            tuple(chosen.get(rule, rule) for rule in each.rules),
            each.table and tables[each.table],
        )
        for each in SECTIONS
    )
