"""A battlefield from above, ten units to the inch. Each kind of terrain has a shape of its own.

The attributes draw it in greys for paper. On a page, `drawings.css` colours the classes.
"""

import math
from collections.abc import Callable, Sequence
from string import ascii_uppercase

from builder.rules.mechstorm.battlefield import FOOT, Square, Terrain

_INCH = 10
_SQUARE = FOOT * _INCH


def _ring(width: float, depth: float, radii: Sequence[float], x: float = 0, y: float = 0) -> list[str]:
    angles = (2 * math.pi * step / len(radii) for step in range(len(radii)))
    return [
        f"{x + math.cos(angle) * radius * width:.0f},{y + math.sin(angle) * radius * depth:.0f}"
        for angle, radius in zip(angles, radii, strict=True)
    ]


def _oval(w: float, d: float) -> str:
    return f"M{-w:g},0a{w:g},{d:g} 0 1 0 {2 * w:g},0a{w:g},{d:g} 0 1 0 {-2 * w:g},0z"


def _woods(w: float, d: float) -> tuple[str, str]:
    first, *rest = _ring(w - 3, d - 3, [1] * 11)
    canopy = f"M{first}" + "".join(f"A8,8 0 0 1 {point}" for point in (*rest, first))
    trees = ((-w / 3, d / 4), (w / 3, d / 4), (0, -d / 3))
    return canopy, "".join(f"M{x:.0f},{y - 4:.0f}l3.5,7h-7z" for x, y in trees)


def _hill(w: float, d: float) -> tuple[str, str]:
    return _oval(w, d), _oval(w * 2 / 3, d * 2 / 3) + _oval(w / 3, d / 3)


def _ruins(w: float, d: float) -> tuple[str, str]:
    walls = f"M{-w},{-d}h{w + 4}v6h{2 - w}v{d}h-6zM{w},{d}h{-w - 4}v-6h{w - 2}v{4 - d}h6z"
    return walls, f"M{w - 9},{-d}h9v6M{9 - w},{d}h-9v-6M-4,-3h4v4h-4zM3,2h3v3h-3z"


def _building(w: float, d: float) -> tuple[str, str]:
    return f"M{-w},{-d}H{w}V{d}H{-w}z", f"M{-w},{-d}L{w},{d}M{w},{-d}L{-w},{d}"


def _rocks(w: float, d: float) -> tuple[str, str]:
    stones = ((0.62, -0.38, -0.35), (0.48, 0.55, 0.1), (0.36, -0.2, 0.66))
    rings = (_ring(w * size, d * size, (1, 0.85, 1, 0.8, 1), w * x, d * y) for size, x, y in stones)
    return "".join(f"M{' '.join(ring)}z" for ring in rings), ""


def _crater(w: float, d: float) -> tuple[str, str]:
    return f"M{' '.join(_ring(w, d, (1, 0.72) * 10))}z", _oval(w * 0.45, d * 0.45)


# From half the width and depth to an outline, and the lines drawn inside it.
_SHAPES: dict[str, tuple[str, Callable[[float, float], tuple[str, str]]]] = {
    "woods": ("#d9d9d9", _woods),
    "hill": ("#f0f0f0", _hill),
    "ruins": ("#9a9a9a", _ruins),
    "building": ("#c4c4c4", _building),
    "rocks": ("#b0b0b0", _rocks),
    "crater": ("#e4e4e4", _crater),
}


def _terrain(terrain: Terrain) -> str:
    fill, shape = _SHAPES[terrain.kind]
    outline, detail = shape(terrain.width * _INCH // 2, terrain.depth * _INCH // 2)
    x, y = (inches * _INCH for inches in terrain.centre)
    return (
        f'<g class="ms-terrain ms-{terrain.kind}" transform="translate({x} {y})" fill="{fill}" stroke="#333" '
        f'stroke-width="1.2" stroke-linejoin="round"><path d="{outline}"/>'
        + (f'<path fill="none" stroke-width=".8" d="{detail}"/>' if detail else "")
        + "</g>"
    )


def _objective(x: int, y: int) -> str:
    return (
        f'<g class="ms-objective" transform="translate({x * _INCH} {y * _INCH})" '
        'stroke="#000" stroke-width="1.6"><circle r="7" fill="#fff"/><path d="M-11,0H11M0,-11V11"/></g>'
    )


def _lines(width: int, depth: int, step: int) -> str:
    across = (f"M{x},0V{depth}" for x in range(step, width, step))
    return "".join((*across, *(f"M0,{y}H{width}" for y in range(step, depth, step))))


def _rulers(width: int, depth: int, size: float) -> str:
    """Letters and numbers name the squares; between them stand the inches from the north-west corner."""
    above, beside, drop = -0.6 * size, -1.15 * size, 0.35 * size
    names = [(_SQUARE * (n + 0.5), above, ascii_uppercase[n]) for n in range(width)]
    names += [(beside, _SQUARE * (n + 0.5) + drop, str(n + 1)) for n in range(depth)]
    inches: list[tuple[float, float, str]] = [(_SQUARE * n, above, f'{n * FOOT}"') for n in range(width + 1)]
    inches += [(beside, _SQUARE * n + drop * 0.8, f'{n * FOOT}"') for n in range(1, depth + 1)]
    return "".join(
        f'<text class="{css}" x="{x:.0f}" y="{y:.0f}" text-anchor="middle" font-size="{scale * size:.1f}" '
        f'fill="{fill}" font-family="Tektur">{text}</text>'
        for css, scale, fill, labels in (("ms-name", 1.2, "#000", names), ("ms-inches", 0.8, "#555", inches))
        for x, y, text in labels
    )


def table_map(width: int, depth: int, squares: Sequence[Square], rulers: bool = True) -> str:
    """The size is in feet. With no `squares` it is a bare grid, and with no `rulers` it has no margin."""
    across, down = width * _SQUARE, depth * _SQUARE
    size = 7 + 2 * max(width, depth) if rulers else 0
    box = f"{-2.3 * size:g} {-1.9 * size:g} {across + 3.5 * size:g} {down + 2.5 * size:g}"
    return (
        f'<svg class="ms-map" viewBox="{box}" role="img" aria-label="Map of a {width} by {depth} foot table, '
        f'north at the top"><rect class="ms-ground" width="{across}" height="{down}" fill="#fff"/>'
        f'<path class="ms-fine" d="{_lines(across, down, 3 * _INCH)}" stroke="#ddd" stroke-width=".6"/>'
        f'<path class="ms-feet" d="{_lines(across, down, _SQUARE)}M0,0H{across}V{down}H0z" fill="none" '
        'stroke="#555" stroke-width="1.2"/>'
        + "".join(_terrain(square.terrain) + _objective(*square.objective) for square in squares)
        + (_rulers(width, depth, size) if rulers else "")
        + "</svg>"
    )


def legend(squares: Sequence[Square]) -> list[tuple[str, int, str]]:
    """The name, number and symbol of everything that the table needs."""
    kinds = [square.terrain.kind for square in squares]
    entries = [("objective", len(squares), _objective(0, 0), 15)]
    entries += [(k, kinds.count(k), _terrain(Terrain(k, (0, 0), 4, 4)), 23) for k in _SHAPES if k in kinds]
    return [
        (
            name,
            count,
            f'<svg class="ms-key" viewBox="{-r} {-r} {2 * r} {2 * r}" aria-hidden="true">{drawn}</svg>',
        )
        for name, count, drawn, r in entries
    ]
