"""The convex solids that a mech is modelled from. Axes: across (towards the viewer's side), forward, up."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import cos, hypot, sin, tau
from typing import Literal, Self

Point = tuple[float, float, float]
Flat = tuple[float, float]
Ring = list[Point]
Material = Literal["plate", "frame", "gun", "wire"]

# Sides of a ring made by `deck` (FRONT, CORNER, FLANK) or by `rib` (TOP, CORNER, FLANK).
FRONT = TOP = 0
CORNER, FLANK, FAR_CORNER = 1, 2, -1


def _between(start: Point, end: Point, share: float) -> Point:
    return (
        start[0] + (end[0] - start[0]) * share,
        start[1] + (end[1] - start[1]) * share,
        start[2] + (end[2] - start[2]) * share,
    )


@dataclass
class Solid:
    """A skin over rings of equally many points. Marks are flat shapes painted on it, each with a tone."""

    rings: Sequence[Ring]
    material: Material = "plate"
    smooth: bool = False
    marks: list[tuple[str, Ring]] = field(default_factory=list)

    def paint(
        self, tone: str, span: int, side: int, across: Flat = (0, 1), along: Flat = (0, 1), slats: int = 1
    ) -> Self:
        """Paints part of the face that joins ring `span` to the next, whole or as slats."""
        first, second = self.rings[span], self.rings[span + 1]
        step = (along[1] - along[0]) / (2 * slats - 1)
        for slat in range(slats):
            start = along[0] + 2 * slat * step
            corners = zip((*across, *across[::-1]), (start, start, start + step, start + step), strict=True)
            patch = [
                _between(
                    _between(first[side], first[side + 1], u), _between(second[side], second[side + 1], u), v
                )
                for u, v in corners
            ]
            self.marks.append((tone, patch))
        return self

    def mark(self, tone: str, shape: Ring) -> Self:
        self.marks.append((tone, shape))
        return self


def _octagon(left: float, right: float, low: float, high: float, cut: float) -> list[Flat]:
    return [
        (left + cut, high),
        (right - cut, high),
        (right, high - cut),
        (right, low + cut),
        (right - cut, low),
        (left + cut, low),
        (left, low + cut),
        (left, high - cut),
    ]


def deck(z: float, width: float, back: float, front: float, cut: float, x: float = 0) -> Ring:
    """A level ring with cut corners."""
    return [(a, b, z) for a, b in _octagon(x - width / 2, x + width / 2, back, front, cut)]


def rib(f: float, width: float, bottom: float, top: float, cut: float, x: float = 0) -> Ring:
    """An upright ring with cut corners, facing forward."""
    return [(a, f, b) for a, b in _octagon(x - width / 2, x + width / 2, bottom, top, cut)]


def circle(a: float, b: float, radius: float, points: int = 12) -> list[Flat]:
    return [(a + radius * cos(tau * n / points), b + radius * sin(tau * n / points)) for n in range(points)]


def hoop(x: float, f: float, z: float, radius: float, points: int = 12) -> Ring:
    """A round ring facing forward."""
    return [(a, f, b) for a, b in circle(x, z, radius, points)]


def tube(x: float, z: float, back: float, front: float, radius: float, material: Material) -> Solid:
    return Solid([hoop(x, back, z, radius), hoop(x, front, z, radius)], material, smooth=True)


def post(x: float, f: float, bottom: float, top: float, radius: float, material: Material = "frame") -> Solid:
    rings = [[(a, b, z) for a, b in circle(x, f, radius)] for z in (bottom, top)]
    return Solid(rings, material, smooth=True)


def joint(x: float, at: Flat, radius: float, width: float) -> Solid:
    """An axle lying across the mech, with a hub on its near end."""
    rings = [[(side, *p) for p in circle(*at, radius, 14)] for side in (x - width / 2, x + width / 2)]
    hub = [(x + width / 2, *p) for p in circle(*at, radius * 0.5, 10)]
    return Solid(rings, "frame", smooth=True).mark("lit", hub)


def slab(
    x: float, width: float, profile: Sequence[Flat], bevel: float = 0, material: Material = "plate"
) -> Solid:
    """A side view (forward, up) given a width, its edges bevelled."""
    near, far = x + width / 2, x - width / 2
    if not bevel:
        return Solid([[(side, *p) for p in profile] for side in (far, near)], material)
    mid_f, mid_z = (sum(axis) / len(profile) for axis in zip(*profile, strict=True))
    kept = 1 - 1.3 * bevel * len(profile) / sum(hypot(f - mid_f, z - mid_z) for f, z in profile)
    inset = [(mid_f + (f - mid_f) * kept, mid_z + (z - mid_z) * kept) for f, z in profile]
    layers = ((far, inset), (far + bevel, profile), (near - bevel, profile), (near, inset))
    return Solid([[(side, *p) for p in shape] for side, shape in layers], material)


def limb(start: Flat, end: Flat, depth: float, end_depth: float, reach: Flat = (0, 1)) -> list[Flat]:
    """The side view of a tapering limb, over the stretch `reach` of the way between two joints."""
    df, dz = end[0] - start[0], end[1] - start[1]
    length = hypot(df, dz)
    first, last = reach
    stations = ((first, depth * 0.62), (first + (last - first) * 0.25, depth), (last, end_depth))

    def edge(side: float) -> list[Flat]:
        return [
            (start[0] + df * t - side * d * dz / length, start[1] + dz * t + side * d * df / length)
            for t, d in stations
        ]

    return edge(0.5) + edge(-0.5)[::-1]
