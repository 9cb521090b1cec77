"""A card's emblem: its kind, inside a ring with a segment for each click, as thick as that click's damage.

The attributes draw it in greys for paper. On a page, `card.css` colours the classes.
"""

from functools import lru_cache
from math import cos, pi, sin

from builder.drawing._silhouettes import silhouette_fills
from builder.rules._personal import Colours
from builder.rules.delayed_damage.card import Card, Kind

_TONES = {"dd-limb": "#8b9096", "dd-hull": "#000", "dd-glow": "#fff"}
_INNER, _THINNEST, _THICKEST = 36, 4, 13

# Seen from the side, as polygons for each of `_TONES`.
_SHAPES: dict[Kind, tuple[str, str, str]] = {
    "mech": (
        "0,-4 7,-4 3,8 11,21 17,22 18,26 4,26 5,21 -4,8 | 10,-11 29,-11 29,-8 10,-8"
        "| -17,-25 -3,-26 -3,-17 -17,-17",
        "-18,-17 6,-20 18,-15 19,-12 12,-4 -1,0 -15,-4"
        "| -9,-4 0,-2 -11,10 -8,21 -1,22 0,26 -16,26 -14,21 -19,9",
        "5,-17 14,-14 14,-12 4,-12 | -14,-13 -4,-13 -4,-11 -14,-11 | -13,-9 -4,-9 -4,-7 -13,-7",
    ),
    "vehicle": (
        "-27,5 27,5 28,9 21,17 -21,17 -28,9 | 8,-12 29,-14 29,-11 8,-8 | -14,-25 -13,-25 -11,-13 -13,-13",
        "-27,-3 18,-3 29,4 29,7 -29,7 | -15,-14 3,-16 11,-11 11,-4 -18,-4",
        "0,-13 3,-13 7,-10 0,-10 | -19,10 -15,10 -15,14 -19,14 | -8,10 -4,10 -4,14 -8,14"
        "| 4,10 8,10 8,14 4,14 | 15,10 19,10 19,14 15,14",
    ),
    "helicopter": (
        "-20,-17 26,-17 26,-14 -20,-14 | 1,-20 5,-20 5,-7 1,-7 | -8,15 19,15 23,12 24,14 20,18 -8,18"
        "| -2,8 1,8 0,16 -3,16 | 11,8 14,8 15,16 12,16 | 18,7 29,7 29,9 18,9",
        "-29,-11 -25,-11 -21,-4 -7,-5 -3,-9 13,-9 26,1 25,6 16,10 -4,10 -10,3 -26,0",
        "8,-6 12,-6 21,1 8,1 | 0,-6 5,-6 5,0 0,-2",
    ),
    "infantry": (
        "-15,-14 -6,-14 -6,2 -16,0 | -1,2 6,1 13,12 12,22 17,24 17,27 6,27 6,14"
        "| 2,-9 20,-10 20,-8 28,-8 28,-6 2,-3",
        "-5,-24 -2,-28 5,-28 9,-23 8,-17 -4,-17 | -8,-15 6,-16 8,-8 15,-5 14,-1 6,-3 5,5 0,7 -5,16 -11,23"
        " -7,25 -7,27 -17,27 -18,23 -11,12 -8,3",
        "2,-24 8,-24 8,-21 2,-21",
    ),
    "artillery": (
        "-6,-2 19,-23 22,-20 -2,2 | -8,6 -3,11 -22,20 -27,20 -27,16 | 17,-25 21,-26 24,-22 23,-18",
        "-16,2 2,-14 9,-6 -9,10 | 9,-7 13,-7 17,8 12,8 | -7,10 -1,4 7,4 13,10 13,17 7,23 -1,23 -7,17",
        "0,12 2,10 4,10 6,12 6,15 4,17 2,17 0,15",
    ),
}  # fmt: skip


def _figure(kind: Kind, colours: Colours | None) -> str:
    outlines = ("".join(f"M{polygon.strip()}z" for polygon in shape.split("|")) for shape in _SHAPES[kind])
    return "".join(
        f'<path class="{tone}" fill="{fill}" d="{outline}"/>'
        for (tone, fill), outline in zip(silhouette_fills(_TONES, colours).items(), outlines, strict=True)
    )


def _segment(index: int, count: int, outer: float) -> str:
    share = 2 * pi / count
    gap = min(0.05, share / 6)
    start, end = index * share + gap, (index + 1) * share - gap
    long_way = int(end - start > pi)

    def at(radius: float, angle: float) -> str:
        return f"{radius * sin(angle):.1f} {-radius * cos(angle):.1f}"

    return (
        f"M{at(outer, start)}A{outer:.1f} {outer:.1f} 0 {long_way} 1 {at(outer, end)}"
        f"L{at(_INNER, end)}A{_INNER} {_INNER} 0 {long_way} 0 {at(_INNER, start)}z"
    )


@lru_cache(maxsize=1024)
def _drawn(kind: Kind, damages: tuple[int, ...], clicks: int, pending: int, colours: Colours | None) -> str:
    most = max(*damages, 1)
    segments = [
        _segment(index, len(damages), _INNER + _THINNEST + (_THICKEST - _THINNEST) * (damage / most) ** 2)
        for index, damage in enumerate(damages)
    ]
    rings = (
        ('class="dd-taken" fill="#ddd"', segments[:clicks]),
        ('class="dd-due" fill="#fff" stroke="#000" stroke-width="1.5"', segments[clicks : clicks + pending]),
        ('class="dd-left" fill="#000"', segments[clicks + pending :]),
    )
    ring = "".join(f'<path {look} d="{"".join(parts)}"/>' for look, parts in rings if parts)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" class="dd-emblem" viewBox="-50 -50 100 100" '
        f'aria-hidden="true">{ring}{_figure(kind, colours)}</svg>'
    )


def emblem(card: Card, clicks: int = 0, pending: int = 0, colours: Colours | None = None) -> str:
    """It holds none of the player's text, so it is safe as markup."""
    return _drawn(card.kind, tuple(click.damage for click in card.dial), clicks, pending, colours)
