"""The Epishell Wars on a printed map: hex bases, actions to allot in secret, the countdown and the arc."""

from collections.abc import Iterator, Sequence
from math import atan2, degrees, dist

from builder.drawing.epishell._portraits import portrait
from builder.drawing.epishell.shapes import INCH as UNITS_AN_INCH
from builder.drawing.epishell.shapes import centre
from builder.printing._standees.counters import Counter, numbered_track
from builder.printing._standees.drawing import GREY, WHITE, Drawing
from builder.printing._standees.geometry import INCH, Point, Polygon, placed, regular, spelled, spoke, towards
from builder.printing._standees.kit import Aid
from builder.printing._standees.standee import Base, Figure
from builder.rules._personal import Colours
from builder.rules._phrases import counted
from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.catalogue import CLASS_NAMES
from builder.rules.epishell.combat import actions_each
from builder.rules.epishell.hexes import distance, hex_at, in_arc
from builder.rules.epishell.shell import MOST_TRAIT, Shell

STANDEE_NOTE = 'A base fits a 1" hex, with its arrow at the hexside that the Epishell faces.'
COUNTER_NOTE = "Allot MOVE and FIRE face down, one at most to each Epishell, and turn them over together."

_BASE = Base(6, 24)
_OBJECTIVES = 6
_MIDDLE, _RINGS = hex_at(3, 3), 2
_HEX = regular(6, INCH)
_POINTER = spelled("0,-11 5,-4 2,-4 2,0 -2,0 -2,-4 -5,-4")


def figure(unit: Shell, colours: Colours | None) -> Figure:
    return Figure(unit.shell_class.capitalize(), portrait(unit.shell_class, colours), _BASE)


def counters(army: EpishellArmy, units: Sequence[Shell]) -> Iterator[tuple[Counter, int]]:
    # Neither is dark, or it would show through when face down.
    yield Counter("MOVE", "chevrons"), actions_each(len(units))
    yield Counter("FIRE", "sight"), actions_each(len(units))
    yield Counter("Held", "flag"), _OBJECTIVES
    yield Counter("Countdown", "pointer", dark=True, neutral=True), 1
    yield Counter("Circuit", "pointer", neutral=True), 1


def aids(army: EpishellArmy, units: Sequence[Shell]) -> Iterator[Aid]:
    # Any value that the catalogue allows, since the other squad counts down on the same track.
    initiatives = (army.catalogue.classes.of(name).initiative for name in CLASS_NAMES)
    values = {value + reflex for value in initiatives for reflex in range(-MOST_TRAIT, MOST_TRAIT + 1)}
    fire = "All FIRE goes before any MOVE." if army.rulings.fire_priority == "first" else "FIRE wins a tie."
    yield Aid(
        "Countdown and Circuits",
        f"Count down from the highest value. {fire}",
        [
            *numbered_track("Countdown", sorted(values, reverse=True)),
            *numbered_track("Circuit", range(1, 13)),
        ],
    )
    yield Aid(
        "Arc of fire",
        "Line it up with the map. Shaded hexes are in the arc, and show their range. Farther out, so is "
        "every hex with its middle on or ahead of the heavy line. "
        "The arc is Mechwright's: the game's text gives none.",
        [_arc_template()],
    )


def _place(name: str) -> Point:
    """As on the printed map."""
    (x, y), (middle_x, middle_y) = centre(name), centre(_MIDDLE)
    return (x - middle_x) * INCH / UNITS_AN_INCH, (y - middle_y) * INCH / UNITS_AN_INCH


def _outline(hexes: Sequence[Polygon]) -> Polygon:
    """Clockwise through the corners that fewer than three hexes share."""
    corners = [corner for each in hexes for corner in each]
    outer = [corner for corner in corners if sum(dist(corner, other) < 1 for other in corners) < 3]
    return sorted(outer, key=lambda corner: degrees(atan2(corner[1], corner[0])))


def _arc_template() -> Drawing:
    span = range(1, 2 * _RINGS + 2)
    square = (hex_at(column, row) for column in span for row in span)
    names = [name for name in square if distance(_MIDDLE, name) <= _RINGS]
    hexes = {name: placed([_HEX], _place(name))[0] for name in names}
    drawing = Drawing("Arc template", _outline(list(hexes.values())))
    covered = [name for name in names if name != _MIDDLE and in_arc(_MIDDLE, "N", name)]
    drawing.fill((hexes[name] for name in covered), "#d4d4d4")
    drawing.fill([_HEX])
    drawing.stroke(hexes.values(), 0.15, GREY)
    reach = max(x for each in hexes.values() for x, _ in each)
    drawing.stroke((spoke(bearing, INCH / 2, reach) for bearing in (-90, 90)), 0.7)
    for name in covered:
        drawing.fill(placed([regular(6, 9)], _place(name)), WHITE)
        drawing.write(str(distance(_MIDDLE, name)), _place(name), 4.6)
    drawing.fill(_POINTER, WHITE)
    drawing.write("FACING", (0, 3.4), 2.4, WHITE)
    for bearing in range(60, 360, 60):
        words = f"TURN: {counted(min(bearing, 360 - bearing) // 60, 'point').upper()}"
        drawing.write(words, towards(bearing, INCH / 2 + 2), 1.7, room=13, turn=bearing)
    drawing.write("NO FIRE", towards(180, 2 * INCH), 2.8, GREY)
    return drawing
