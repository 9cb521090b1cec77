"""Full Mech on a real table: 1" bases, the arc template, a turning dial and the range ruler."""

from collections.abc import Iterator, Sequence
from math import ceil

from builder.drawing.full_mech.schematic import schematic
from builder.printing._standees.counters import Counter, numbered_track
from builder.printing._standees.drawing import BLACK, GREY, TINT, WHITE, Drawing
from builder.printing._standees.geometry import INCH, arc, placed, regular, segments, spelled, spoke, towards
from builder.printing._standees.kit import Aid
from builder.printing._standees.rulers import ruler
from builder.printing._standees.standee import Base, Figure
from builder.printing._text import set_name
from builder.rules._personal import Colours
from builder.rules.full_mech._house_rules import MOST_BANDS_TO_HIT, figures_of
from builder.rules.full_mech.army import FullMechArmy, ListedMech
from builder.rules.full_mech.combat import AUTOMATIC, band, number_to_hit
from builder.rules.full_mech.firepower import _range_steps
from builder.rules.full_mech.frame import weight_class
from builder.rules.full_mech.weapons import ARCS, SIZES

STANDEE_NOTE = (
    'Measure from the middle of a base. Bases that touch are 1" apart, and each tick is a turn point.'
)
COUNTER_NOTE = "Put Activated beside a mech once it has acted, and clear them all when the turn ends."

_FACINGS, _TURN_POINT, _ARC = 12, 30, 60
_BASE = Base(_FACINGS, INCH, _FACINGS)
_WIDTHS = {"light": INCH, "medium": 27, "heavy": 29, "assault": 30}
_ARC_RADIUS, _DIAL = 2.5 * INCH, 2.25 * INCH
_POINTER = spelled("0,-2.4 2.2,1.2 -2.2,1.2")


def figure(unit: ListedMech, colours: Colours | None) -> Figure:
    class_name = weight_class(unit.mass)
    return Figure(f"{unit.mass} t {class_name}", schematic(unit, colours), _BASE, _WIDTHS[class_name])


def counters(army: FullMechArmy, units: Sequence[ListedMech]) -> Iterator[tuple[Counter, int]]:
    yield Counter("Activated", "tick"), len(units)
    yield Counter("Ran", "chevrons", "−1"), len(units)
    if army.rulings.core_systems == "on":
        yield Counter("Skip once", "pause"), ceil(len(units) / 4)
        yield Counter("Cannot run", "warning"), ceil(len(units) / 4)
    yield Counter("Destroyed", "cross", dark=True), ceil(len(units) / 2)
    yield Counter("Goes first", "bolt", dark=True, neutral=True), 1
    yield Counter("Turn", "pointer", dark=True, neutral=True), 1
    yield Counter("Light cover", "tree", "−1", neutral=True), 3
    yield Counter("Heavy cover", "wall", "−2", neutral=True), 3
    yield Counter("High ground", "hill", "+1", neutral=True), 2


def aids(army: FullMechArmy, units: Sequence[ListedMech]) -> Iterator[Aid]:
    yield Aid("Turn track", "For a game with a turn limit.", numbered_track("Turn", range(1, 13)))
    yield Aid(
        "Arcs and turning",
        "Fit the notch to the front of a base. A target on a heavy line is in the front arc. To turn a mech, "
        "stand it on the dial. The angles are Mechwright's: the game's text gives only the front 180°.",
        [_arc_template(), _turning_dial()],
    )
    note = f'Each −1 adds {army.rulings.band_step}" to the distance, and each +1 takes that off.'
    steps = _range_steps(weapon for unit in units for weapon in unit.weapons)
    lines = figures_of(army.house_rules).lines.values()
    by_size = all(line.bands == SIZES.index(line.size) + 1 for line in lines)
    marks = [(inches, _range_words(inches, by_size)) for inches in steps]
    yield ruler(steps[-1], note, marks, set_name(army.house_rules))


def _range_words(inches: int, by_size: bool) -> str:
    """`by_size` if a weapon's size gives its reach, as in the standard game."""
    if band(inches) > MOST_BANDS_TO_HIT:
        return f"Band {band(inches)}: dice only"
    needed = number_to_hit(inches)
    hits = "hit automatically" if needed == AUTOMATIC else f"hit on {needed}+"
    sizes = ("all weapons", "medium and large", "large only")[band(inches) - 1]
    if not by_size:
        return f"Band {band(inches)}  ·  racks and guns in reach {hits}"
    return f"Band {band(inches)}: {sizes}  ·  racks and autocannons {hits}"


def _arc_template() -> Drawing:
    notch = placed([_BASE.front_half()], turn=180)[0]
    drawing = Drawing("Arc template", [*arc(_ARC_RADIUS, -90, 90), *notch[::-1]])
    rim, inner = _ARC_RADIUS - 9, INCH / 2
    drawing.fill([[*arc(rim, -30, 30), *arc(inner + 0.5, 30, -30)]], TINT)
    for name, middle in zip(ARCS, (-_ARC, 0, _ARC), strict=True):
        start, end = middle - _ARC // 2, middle + _ARC // 2
        drawing.fill([[*arc(_ARC_RADIUS, start, end), *arc(rim, end, start)]], "#bdbdbd" if middle else BLACK)
        drawing.write(name.upper(), towards(middle, rim + 4), 3.8, BLACK if middle else WHITE, turn=middle)
        drawing.write(f"{_ARC}°", towards(middle, 1.5 * INCH), 4.6, turn=middle)
    for inches in (1, 2):
        drawing.stroke(segments(arc(inches * INCH, -90, 90)), 0.15, GREY)
        for side in (-1, 1):
            drawing.write(f'{inches}"', (side * (inches * INCH - 3), -2.6), 2, GREY)
    drawing.stroke((spoke(side * _ARC / 2, inner, _ARC_RADIUS) for side in (-1, 1)), 0.6)
    drawing.fill(placed(_POINTER, towards(0, inner + 5), scale=1.3))
    return drawing


def _turning_dial() -> Drawing:
    drawing = Drawing("Turning dial", regular(_FACINGS, _DIAL))
    radius = _DIAL / 2
    drawing.fill([regular(_FACINGS, _DIAL)], TINT)
    drawing.fill([regular(_FACINGS, INCH)], WHITE)
    drawing.stroke([regular(_FACINGS, INCH)], 0.15, GREY)
    drawing.write("1 POINT", (0, -3), 2.4)
    drawing.write(f"{_TURN_POINT}°", (0, 2.6), 4.6)
    for point in range(-5, 7):
        bearing = point * _TURN_POINT
        drawing.stroke([spoke(bearing, INCH / 2, radius - 9.5), spoke(bearing, radius - 2.5, radius)], 0.4)
        drawing.write(str(abs(point)) if point else "", towards(bearing, radius - 6), 3.6)
    drawing.fill(placed(_POINTER, towards(0, radius - 5.2), scale=1.4))
    return drawing
