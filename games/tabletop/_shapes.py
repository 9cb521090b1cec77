"""Ready-made pieces of terrain, by their centre and size in inches. `turn` is in steps of 30°, clockwise."""

from collections.abc import Iterable

from games.tabletop._places import AHEAD, Point
from games.tabletop._terrain import Kind, Piece

# The second half repeats the first, so a patch in the middle of a table is its own twin.
_BULGES = (1.0, 0.92, 1.06, 1.0, 1.08, 1.02) * 2


def _laid(kind: Kind, outline: Iterable[Point], centre: Point, turn: int) -> Piece:
    sine, cosine = AHEAD[turn]
    turned = ((round(x * cosine + y * sine, 1), round(y * cosine - x * sine, 1)) for x, y in outline)
    return Piece(
        kind=kind, points=tuple((round(centre[0] + x, 2), round(centre[1] + y, 2)) for x, y in turned)
    )


def patch(kind: Kind, centre: Point, long: float, short: float, turn: int = 0) -> Piece:
    bulging = zip(AHEAD, _BULGES, strict=True)
    return _laid(
        kind, ((x * bulge * long / 2, y * bulge * short / 2) for (x, y), bulge in bulging), centre, turn
    )


def building(centre: Point, long: float, short: float, turn: int = 0) -> Piece:
    corners = ((1, 1), (1, -1), (-1, -1), (-1, 1))
    return _laid("block", ((x * long / 2, y * short / 2) for x, y in corners), centre, turn)
