"""Terrain from a seed. Every piece has a twin, half a turn about the centre, so both ends are the same."""

from random import Random

import shapely

from games.tabletop._places import AHEAD, FACINGS, Point
from games.tabletop._terrain import MOST_PIECES, Kind, Piece

_SQUARE_INCHES_A_PAIR = 290
_FEWEST_PAIRS = 4
_FULL_SIZE_SIDE = 30
"""On a table with a shorter side than this, the pieces shrink to fit."""
_TRIES_A_PAIR = 40
_LANE = 1.5
"""Between any two pieces, so that blocks never close a way."""
_MIX: tuple[Kind, ...] = ("hill", "block", "light", "heavy", "light", "block")
_RADII: dict[Kind, tuple[float, float]] = {"hill": (3.2, 4.8), "light": (2.6, 4), "heavy": (2, 3)}


def _blob(kind: Kind, chance: Random) -> list[Point]:
    east, north = (chance.uniform(*_RADII[kind]) for _ in range(2))
    bulges = [chance.uniform(0.7, 1.15) for _ in range(FACINGS)]
    smooth = [(bulges[index - 1] + bulge) / 2 for index, bulge in enumerate(bulges)]
    return [(x * east * bulge, y * north * bulge) for (x, y), bulge in zip(AHEAD, smooth, strict=True)]


def _building(chance: Random) -> list[Point]:
    long, short = chance.uniform(1.5, 2.8), chance.uniform(1, 1.5)
    x, y = chance.choice(AHEAD)
    corners = ((long, short), (long, -short), (-long, -short), (-long, short))
    return [(along * x + across * y, along * y - across * x) for along, across in corners]


def with_twin(piece: Piece, width: float, depth: float) -> tuple[Piece, Piece]:
    turned = tuple((round(width - x, 3), round(depth - y, 3)) for x, y in piece.points)
    return piece, piece.model_copy(update={"points": turned})


def generated(seed: int, width: float, depth: float, clear_ends: float) -> tuple[Piece, ...]:
    """`clear_ends` is how far in from the south and north edges there is no block."""
    chance = Random(seed)
    pieces: list[Piece] = []
    shapes: list[shapely.Polygon] = []
    size = min(1, min(width, depth) / _FULL_SIZE_SIDE)
    pairs = max(_FEWEST_PAIRS, round(width * depth / _SQUARE_INCHES_A_PAIR / size))
    for pair in range(min(MOST_PIECES // 2, pairs)):
        kind = _MIX[pair % len(_MIX)]
        margin = clear_ends + 0.5 if kind == "block" else clear_ends / 2
        for _ in range(_TRIES_A_PAIR):
            east, north = chance.uniform(0, width), chance.uniform(margin, depth / 2)
            outline = _building(chance) if kind == "block" else _blob(kind, chance)
            points = tuple((round(east + x * size, 1), round(north + y * size, 1)) for x, y in outline)
            if not all(_LANE <= x <= width - _LANE and margin <= y <= depth - margin for x, y in points):
                continue
            twins = with_twin(Piece(kind=kind, points=points), width, depth)
            shape, twin = (shapely.Polygon(each.points) for each in twins)
            if round(shapely.distance(shape, [twin, *shapes]).min(), 6) >= _LANE:
                pieces += twins
                shapes += (shape, twin)
                break
    return tuple(pieces)
