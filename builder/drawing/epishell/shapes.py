"""Where hexes lie in a drawing, and the marks that go in them. static/builder/epishell/hexes.js agrees."""

from collections.abc import Iterable

from builder.rules.epishell.hexes import place_of
from builder.rules.epishell.hexmap import HexMap

INCH = 52
"""A hex from flat to flat."""
RADIUS = 30
COLUMN = 45

# Each is relative to a hex's centre. Terrain marks keep to their own part of the hex, and to its rim,
# so that all four can be read together, in black and white, under a unit's counter.
OUTLINE = "m-30 0l15-26h30l15 26-15 26h-30z"
HATCH = "m-25 4l20-28m-15 38l27-38m-21 47l31-44m-21 45l25-35m-14 35l20-28"
TRIANGLE = "m-18-9l8 16h-16z"
CROSS = "m12-6l12 12m0-12l-12 12"
DIAMOND = "m0-14l14 16-14 16-14-16z"
_STONES = ((-12, -20), (12, -20), (-18, -13), (18, -13), (0, -8), (-5, 3), (5, 3), (0, 13))
_STONES_BELOW = ((-18, 13), (18, 13), (-11, 20), (11, 20))
RUBBLE = "".join(f"m{x - 2} {y - 2}h4v4h-4zm{2 - x} {2 - y}" for x, y in (*_STONES, *_STONES_BELOW))


def centre(name: str) -> tuple[int, int]:
    column, row = place_of(name)
    return COLUMN * (column - 1) + RADIUS, INCH * row - INCH // 2 * (column % 2)


def extent(hexmap: HexMap) -> tuple[int, int]:
    return COLUMN * (hexmap.columns - 1) + 2 * RADIUS, INCH * hexmap.rows + INCH // 2


def repeated(shape: str, hexes: Iterable[str]) -> str:
    """Path data for the shape in each of the hexes."""
    return "".join(f"M{x} {y}{shape}" for x, y in map(centre, hexes))
