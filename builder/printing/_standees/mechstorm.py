"""Mechstorm on a real table: a standee for each figure, and its distances. The game has no arcs."""

import re
from collections.abc import Iterator, Sequence

from builder.drawing.mechstorm.icons import unit_icon
from builder.printing._standees.counters import Counter, numbered_track
from builder.printing._standees.drawing import TINT, Drawing
from builder.printing._standees.geometry import INCH, box, placed, spelled
from builder.printing._standees.kit import Aid
from builder.printing._standees.rulers import ruler
from builder.printing._standees.standee import Base, Figure
from builder.printing._text import set_name
from builder.rules._personal import Colours
from builder.rules.mechstorm._house_rules import profiles_of
from builder.rules.mechstorm.army import MechstormArmy, Unit
from builder.rules.mechstorm.profiles import UnitType

STANDEE_NOTE = "There is one for each figure. Facing has no effect in this game."
COUNTER_NOTE = "Every Activated comes off on a joker, or when all of one side's units have one."

_BASES: dict[UnitType, float] = {
    "pup": 16.5,
    "dog": 21,
    "wolf": INCH,
    "titan": 1.5 * INCH,
    "fighter": INCH,
    "bomber": 29,
}
_PICTURE_SIDES: dict[UnitType, int] = {"pup": 48, "dog": 54}
"""The icons share one scale. Here the base shows the size, so the small ones can fill their faces."""
_OBJECTIVES = 12
"""One for each square of the usual 4' × 3' table."""
_LONGEST_MOVE = 12
_MOVES = {6: "move and shoot", 9: "objectives apart", _LONGEST_MOVE: "jump, flight, bombs"}
_ARROWS = spelled("-12.5,0 -9.5,-1.6 -9.5,1.6 | 12.5,0 9.5,1.6 9.5,-1.6")


def figure(unit: Unit, colours: Colours | None) -> Figure:
    side = _PICTURE_SIDES.get(unit.profile.kind, 64)
    picture = re.sub(
        'viewBox="[^"]*"',
        f'viewBox="{-side // 2} {62 - side} {side} {side}"',
        unit_icon(unit.profile.kind, colours),
    )
    return Figure(
        unit.profile.own_title or unit.type.capitalize(),
        picture,
        Base(8, _BASES[unit.profile.kind]),
        models=unit.profile.figures,
    )


def counters(army: MechstormArmy, units: Sequence[Unit]) -> Iterator[tuple[Counter, int]]:
    yield Counter("Activated", "tick"), len(units)
    yield Counter("No shields", "shield", dark=True), len(units)
    yield Counter("Held", "flag"), _OBJECTIVES
    for number in range(1, _OBJECTIVES + 1):
        yield Counter("Objective", "diamond", str(number), neutral=True), 1
    yield Counter("Red cards", "diamond", neutral=True), 1
    yield Counter("Black cards", "diamond", dark=True, neutral=True), 1
    yield Counter("Activations", "pointer", dark=True, neutral=True), 1


def aids(army: MechstormArmy, units: Sequence[Unit]) -> Iterator[Aid]:
    yield Aid(
        "Activations and spacing",
        "A number card gives 1 activation, a face card 2 or D3, and an ace 3 or D6. "
        'Each figure stays within 1" of another of its unit.',
        [*numbered_track("To go", range(7)), _spacing_gauge()],
    )
    ends = {inches: [words] for inches, words in _MOVES.items()}
    fielded = {unit.type for unit in units}
    profiles = [
        each for each in profiles_of(army.house_rules).values() if not each.like or each.type in fielded
    ]
    for inches in sorted({profile.range for profile in profiles}):
        kinds = ", ".join(each.own_title or each.type for each in profiles if each.range == inches)
        ends.setdefault(inches, []).append(f"{kinds} range")
    longest = max([_LONGEST_MOVE, *(unit.profile.range for unit in units)])
    marks = [(inches, " · ".join(words)) for inches, words in ends.items()]
    note = "A bombing run hits every ground unit under its straight path."
    yield ruler(longest, note, marks, set_name(army.house_rules))


def _spacing_gauge() -> Drawing:
    square = box(-INCH / 2, -INCH / 2, INCH, INCH)
    drawing = Drawing('1" gauge', square)
    drawing.fill([square], TINT)
    drawing.fill([*_ARROWS, *placed(_ARROWS, turn=90)])
    drawing.write('1"', (0, -2), 6)
    drawing.write("AT MOST", (0, 4.4), 2)
    return drawing
