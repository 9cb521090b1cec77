"""Delayed Damage on a real table: tokens, the turn's phases and a ruler. Its text gives no arcs."""

from collections.abc import Iterator, Sequence
from math import ceil

from builder.drawing.delayed_damage.emblem import emblem
from builder.printing._standees.counters import Counter, numbered_track, track
from builder.printing._standees.geometry import INCH
from builder.printing._standees.kit import Aid
from builder.printing._standees.rulers import INCHES_A_LENGTH, ruler
from builder.printing._standees.standee import Base, Figure
from builder.rules._personal import Colours
from builder.rules.delayed_damage.army import DelayedDamageArmy, ListedCard

STANDEE_NOTE = "Clicks are marked on the unit's card. This game's text gives no arcs."
COUNTER_NOTE = (
    "A unit with two Order tokens takes no order. Pending damage becomes clicks when the turn ends."
)

_SMALL_BASE, _BASE = Base(8, INCH), Base(8, 30)
_SHORTEST_RULER, _LONGEST_RULER = 12, 48
_SHORT = (("1st", "moves"), ("2nd", "moves"), ("1st", "attacks"), ("2nd", "attacks"))
_ANSWER = (("2nd", "moves"), ("1st", "moves"), ("2nd", "attacks"), ("1st", "attacks"))


def figure(unit: ListedCard, colours: Colours | None) -> Figure:
    picture = emblem(unit, colours=colours)
    return Figure(unit.kind.capitalize(), picture, _SMALL_BASE if unit.kind == "infantry" else _BASE)


def counters(army: DelayedDamageArmy, units: Sequence[ListedCard]) -> Iterator[tuple[Counter, int]]:
    limits = [unit.heat_limit for unit in units if unit.is_mech]
    yield Counter("Order", "chevrons"), 2 * len(units)
    # Enough to show every mech at any heat up to its limit.
    yield Counter("Heat", "flame", "1"), sum(min(limit, 2) for limit in limits)
    yield Counter("Heat", "flame", "3"), sum(limit // 3 for limit in limits)
    for value, count in ((1, 2 * len(units)), (3, len(units)), (5, ceil(len(units) / 2))):
        yield Counter("Pending", "burst", str(value), dark=True), count
    yield Counter("Orders left", "pointer"), 1
    yield Counter("First player", "bolt", dark=True, neutral=True), 1
    yield Counter("Phase", "pointer", dark=True, neutral=True), 1


def aids(army: DelayedDamageArmy, units: Sequence[ListedCard]) -> Iterator[Aid]:
    is_short = army.rulings.sequence == "short"
    phases = [
        ("Vent", "no token"),
        ("−1", "token"),
        ("d4", "command"),
        *(_SHORT if is_short else _SHORT + _ANSWER),
        ("Click", "pending"),
        *([("Swap", "1st and 2nd")] if is_short else []),
    ]
    most = army.orders + sum(unit.command for unit in units)
    yield Aid(
        "Phases and orders",
        f"Orders refill to {army.orders} each turn. Each unit with Command adds one on a 3 or 4.",
        [*track("Phase", phases), *numbered_track("Orders", range(most + 1))],
    )
    reaches = (max(unit.range, *(click.speed for click in unit.dial)) for unit in units)
    longest = max([_SHORTEST_RULER, *reaches])
    again = " For a longer distance, lay it down again." if longest > _LONGEST_RULER else ""
    marks = [(inches, f"{inches} inches") for inches in range(0, _LONGEST_RULER + 1, INCHES_A_LENGTH)]
    yield ruler(min(longest, _LONGEST_RULER), f"It is for speeds and ranges.{again}", marks)
