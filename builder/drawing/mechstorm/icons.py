"""A silhouette for each kind of unit: walkers from the front, flyers from above.

The attributes draw them in greys for paper. On a page, `drawings.css` colours the classes.
"""

from functools import lru_cache

from builder.drawing._silhouettes import silhouette_fills
from builder.rules._personal import Colours
from builder.rules.mechstorm.profiles import UnitType

_TONES = {"ms-limb": "#8b9096", "ms-hull": "#1c2127", "ms-glow": "#fff"}

# The right half of each, as polygons for each of `_TONES`. The left half is its mirror image.
_HALVES: dict[UnitType, tuple[str, str, str]] = {
    "pup": (
        "7,39 12,36 18,47 14,56 10,56 13,47 | 0,42 2,42 2,50 0,50",
        "0,25 8,25 13,30 13,38 7,44 0,44 | 5,26 12,17 11,29 | 9,55 16,55 20,60 7,60",
        "0,31 8,31 6,36 0,36",
    ),
    "dog": (
        "5,35 12,33 19,45 15,56 9,56 12,45 | 11,21 19,21 19,27 11,27 | 19,32 23,32 23,41 19,41",
        "0,16 9,16 14,22 12,33 6,40 0,40 | 17,19 20,16 26,19 26,31 23,35 17,33 | 8,54 17,54 22,60 5,60",
        "0,23 9,22 7,27 0,28 | 20,22 23,22 23,25 20,25 | 20,27 23,27 23,30 20,30 | 0,33 4,33 3,35 0,35",
    ),
    "wolf": (
        "0,28 6,28 7,36 0,38 | 8,42 15,42 14,56 10,56 | 17,19 22,19 24,30 19,30 | 23,38 26,38 27,52 25,52",
        "0,10 4,10 10,1 11,13 8,22 3,31 0,31 | 12,13 21,10 25,17 21,22 10,22 | 18,27 26,26 29,39 20,41"
        "| 4,33 10,31 17,43 12,47 7,43 | 9,54 15,54 20,60 6,60",
        "0,20 2,17 8,13 6,19 0,23",
    ),
    "titan": (
        "0,30 12,30 12,39 0,41 | 6,36 16,36 17,48 7,48 | 13,14 28,14 28,29 13,26"
        "| 21,38 24,38 24,47 21,47 | 26,38 29,38 29,47 26,47 | 7,1 10,1 10,10 7,10",
        "0,8 11,8 15,14 15,26 9,34 0,34 | 17,3 28,3 31,6 31,19 17,19 | 19,25 31,25 31,37 29,40 21,40 19,37"
        "| 6,43 18,43 19,53 24,57 24,60 3,60 3,56 6,53",
        "0,14 9,14 7,19 0,19 | 0,24 5,24 5,26 0,26 | 0,28 5,28 5,30 0,30 | 20,7 23,7 23,10 20,10"
        "| 25,7 28,7 28,10 25,10 | 20,12 23,12 23,15 20,15 | 25,12 28,12 28,15 25,15",
    ),
    "fighter": (
        "4,34 26,23 28,28 12,46 4,46 | 4,48 14,55 14,59 3,55 | 3,16 11,22 11,24 3,23",
        "0,2 3,12 4,28 8,35 7,51 4,55 0,55 | 25,14 27,14 28,32 25,34",
        "0,15 2,19 2,26 0,29 | 0,50 3,50 2,53 0,53",
    ),
    "bomber": (
        "0,13 31,33 31,42 24,44 17,40 8,48 0,44 | 0,52 13,54 13,58 0,57",
        "0,6 4,8 7,17 7,42 3,50 2,59 0,59 | 12,19 16,19 18,24 18,43 16,46 12,46 11,43 11,23",
        "0,11 3,12 4,17 0,16 | 0,24 3,24 3,28 0,28 | 0,30 3,30 3,34 0,34 | 0,36 3,36 3,40 0,40",
    ),
}


def _mirrored(polygons: str) -> str:
    outlines = []
    for polygon in polygons.split("|"):
        right = polygon.split()
        # Reversed, so that both halves wind alike and fill without a seam.
        left = [f"-{point}".replace("-0,", "0,") for point in reversed(right)]
        outlines += [f"M{' '.join(right)}z", f"M{' '.join(left)}z"]
    return "".join(outlines)


@lru_cache(maxsize=256)
def unit_icon(kind: UnitType, colours: Colours | None = None) -> str:
    paths = "".join(
        f'<path class="{tone}" fill="{fill}" d="{_mirrored(polygons)}"/>'
        for (tone, fill), polygons in zip(
            silhouette_fills(_TONES, colours).items(), _HALVES[kind], strict=True
        )
    )
    return f'<svg class="ms-icon" viewBox="-32 0 64 62" aria-hidden="true">{paths}</svg>'
