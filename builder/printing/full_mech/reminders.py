"""The rules of play in brief, under an army's rulings: three notes for each sheet, and the reference page."""

from builder.printing.full_mech._armory import guns_go_by_size, weapon_tables
from builder.rules.full_mech import combat
from builder.rules.full_mech._figures import Figures
from builder.rules.full_mech._house_rules import FullMechHouseRules, figures_of
from builder.rules.full_mech.rulings import FullMechRulings
from builder.rules.rulebook import WINNING, Rule, Section, Table, read, supplied, written


def _shifts(rulings: FullMechRulings) -> dict[str, str]:
    modifiers = {
        "ran": combat.modifier(True, "none", False),
        "light cover": combat.modifier(False, "light", False),
        "heavy cover": combat.modifier(False, "heavy", False),
        "higher ground": combat.modifier(False, "none", True),
    }
    return {name: f'{-each * rulings.band_step:+}"'.replace("-", "−") for name, each in modifiers.items()}


def _depth(rulings: FullMechRulings) -> str:
    return "the last row" if rulings.penetration == "every-row" else "the first body row with boxes"


def reminders(rulings: FullMechRulings) -> tuple[tuple[str, str], ...]:
    shifts = ", ".join(f"{name}\xa0{inches}" for name, inches in _shifts(rulings).items())
    reach = "" if rulings.height_extends_reach else " Height adds no reach."
    core = " Core systems need 1 more." if rulings.core_systems == "on" else ""
    return (
        (
            "Move, then fire",
            'Each 30° turn costs 1"; a run allows only the turns shown. '
            f"Add to the range: {shifts}.{reach} A miss spends ammunition too.",
        ),
        (
            "Damage",
            "Cross off boxes from the top row down. Each laser reroll lands one row deeper, as far as "
            f"{_depth(rulings)}. The last body box destroys the mech.",
        ),
        (
            "Threshold check",
            "When a body row goes, roll a d6 for each weapon, FCS and the engine, "
            f"+1 if two or more went. It is lost at the number for the rows gone in all, in any order.{core}",
        ),
    )


def _core_systems(rulings: FullMechRulings) -> tuple[Rule, ...]:
    if rulings.core_systems == "off":
        return (supplied("Core systems do not roll."),)
    return (
        supplied("Each working core system rolls too, against the number + 1, unless that makes 7."),
        supplied(
            "Head lost: the mech is skipped once, this turn if it has yet to act. Reactor Shielding lost: "
            "it cannot run. Power Core lost: it is destroyed."
        ),
    )


def _gun_rules(figures: Figures) -> tuple[Rule, ...]:
    by_record = "rolls a d6 to hit within its reach, and then the die on its record for damage."
    if not guns_go_by_size(figures):
        return (supplied(f"Any weapon with no dice by band {by_record}"),)
    has_new = any(line.is_new and line.damage for line in figures.own_lines.values())
    return (
        read(
            "An autocannon’s hit rolls a d6. At or below its size (small 1, medium 2, large 3) it does twice "
            "its size; otherwise, its size."
        ),
        written("Roll a d6 to hit, by size and range. A rack’s hit does the die in the last column."),
        *([supplied(f"A new gun {by_record}")] if has_new else ()),
    )


def quick_reference(
    rulings: FullMechRulings, house_rules: FullMechHouseRules | None = None
) -> tuple[Section, ...]:
    figures = figures_of(house_rules)
    lasers, guns = weapon_tables(figures)
    shifts = _shifts(rulings)
    reach = "can hit beyond a weapon’s usual reach" if rulings.height_extends_reach else "adds no reach"
    checks = Table(
        ("Body rows gone in all", "1", "2", "3 or more"),
        (("Lost on", *(f"{combat.threshold_number(gone)}+" for gone in (1, 2, 3))),),
    )
    turn = (
        written("Both sides roll for initiative. The higher goes first, or defers."),
        supplied("The roll is a d6, again on a tie."),
        read(
            "Sides take turns to activate one mech, which moves and then shoots. Skip a side with none left."
        ),
    )
    moving = (
        written("Walk: inches and turn points together come to the engine rating at most."),
        read("Run: they come to twice the rating, of which half the rating, rounded down, may be turns."),
        supplied("A turn point is 30°. The front 180° is three 60° arcs: left, front and right."),
    )
    aiming = (
        written("A mech may target as many mechs as it has working FCS."),
        supplied(
            "An attack is all that it fires at one target. A weapon fires once an activation, into its own "
            "arcs. A miss spends ammunition."
        ),
        read(f"Add all that apply to the measured distance, never going below 0. Higher ground {reach}."),
    )
    laser_rules: tuple[Rule, ...] = (
        read("Roll a d6 for each die in the table."),
        written("A 4 or 5 does 1. A 6 does 2 and rolls again, without limit, one row deeper each time."),
    )
    if any(line.is_new and line.dice for line in figures.own_lines.values()):
        laser_rules += (
            supplied("A new weapon with dice by band fires so too, with the dice on its record."),
        )
    damage = (
        read(
            "An attack lands all at once. Take the target’s rows that still have boxes: armor from the "
            "outside in, then body. Ordinary damage lands on the first, first rerolls on the second, and so "
            f"on, as far as {_depth(rulings)}."
        ),
        read(
            "What a row cannot hold goes to the next. "
            "What passes the last fills the body from the inside out."
        ),
        supplied("A mech is destroyed with its last body box."),
    )
    threshold = (
        read(
            "When an attack finishes a body row and the mech survives, make one check. Add 1 to each die if "
            "the attack finished two or more rows."
        ),
        supplied(
            "Roll a d6 for each working weapon, each working FCS and the engine. The engine halves, rounded "
            "down, at its first loss, and stops at its second."
        ),
        *_core_systems(rulings),
    )
    return (
        Section("A turn", turn),
        Section("Moving", moving),
        Section(
            "Aiming", aiming, Table(tuple(name.capitalize() for name in shifts), (tuple(shifts.values()),))
        ),
        Section("Lasers", laser_rules, lasers),
        Section("Racks and autocannons", _gun_rules(figures), guns),
        Section("Damage", damage),
        Section("Threshold checks", threshold, checks),
        WINNING,
    )
