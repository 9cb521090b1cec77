"""Flattens solids, listed from the farthest to the nearest, into shaded shapes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import cos, hypot, radians, sin

from builder.drawing.full_mech.solids import Point, Ring, Solid

Pixel = tuple[int, int]
Shape = list[Pixel]
Box = tuple[int, int, int, int]

_YAW, _PITCH = radians(36), radians(13)
_SIN_YAW, _COS_YAW, _SIN_PITCH, _COS_PITCH = sin(_YAW), cos(_YAW), sin(_PITCH), cos(_PITCH)
_TO_VIEWER = (_SIN_YAW * _COS_PITCH, _COS_YAW * _COS_PITCH, _SIN_PITCH)
_TO_LIGHT = (-0.1, 0.66, 0.74)
PIXELS_A_UNIT = 7


def project(point: Point) -> Pixel:
    x, f, z = point
    nearness = f * _COS_YAW + x * _SIN_YAW
    return (
        round((f * _SIN_YAW - x * _COS_YAW) * PIXELS_A_UNIT),
        round((nearness * _SIN_PITCH - z * _COS_PITCH) * PIXELS_A_UNIT),
    )


def trace(shape: Sequence[Pixel], closed: bool = True) -> str:
    steps = " ".join(f"{x - a} {y - b}" for (a, b), (x, y) in pairwise(shape))
    return f"M{shape[0][0]} {shape[0][1]}l{steps}{'z' if closed else ''}".replace(" -", "-")


def _outline(pixels: Iterable[Pixel]) -> Shape:
    """The convex hull, by Andrew's monotone chain."""
    ordered = sorted(set(pixels))
    hull: Shape = []
    for run in (ordered, ordered[::-1]):
        chain: Shape = []
        for x, y in run:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append((x, y))
        hull += chain[:-1]
    return hull


def _dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _centre(points: Ring) -> Point:
    x, f, z = (sum(axis) / len(points) for axis in zip(*points, strict=True))
    return x, f, z


def _outward(face: Ring, inside: Point) -> Point:
    """The unit normal, by Newell's method."""
    nx = nf = nz = 0.0
    for (ax, af, az), (bx, bf, bz) in zip(face, face[1:] + face[:1], strict=True):
        nx += (af - bf) * (az + bz)
        nf += (az - bz) * (ax + bx)
        nz += (ax - bx) * (af + bf)
    length = hypot(nx, nf, nz) or 1
    if _dot((nx, nf, nz), face[0]) < _dot((nx, nf, nz), inside):
        length = -length
    return nx / length, nf / length, nz / length


def _tone(solid: Solid, light: float) -> str:
    if solid.material == "plate":
        return "lit" if light > 0.62 else "mid" if light > 0.2 else "shade"
    if solid.material == "gun":
        return "gun" if light > 0.3 else "gun-shade"
    return "frame"


def _visible_faces(solid: Solid) -> Iterator[tuple[str, Shape]]:
    rings = solid.rings
    faces = [rings[0], rings[-1]]
    if not solid.smooth:
        for first, second in pairwise(rings):
            faces += [[first[n - 1], first[n], second[n], second[n - 1]] for n in range(len(first))]
    inside = _centre([point for ring in rings for point in ring])
    for face in faces:
        normal = _outward(face, inside)
        if _dot(normal, _TO_VIEWER) > 0.02:
            yield _tone(solid, _dot(normal, _TO_LIGHT)), [project(point) for point in face]


@dataclass(frozen=True)
class Patch:
    tone: str
    trace: str
    box: Box


@dataclass(frozen=True)
class Sprite:
    """A solid as the camera sees it. The patches within one layer do not overlap."""

    outline: str
    box: Box
    layers: tuple[tuple[Patch, ...], ...]


def _bounds(shape: Shape) -> Box:
    xs, ys = zip(*shape, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _hidden(shape: Shape, box: Box, covers: Sequence[tuple[Shape, Box]]) -> bool:
    """Whether one of the convex covers holds the whole shape."""
    left, top, right, bottom = box
    return any(
        all(
            (bx - ax) * (y - ay) >= (by - ay) * (x - ax)
            for (ax, ay), (bx, by) in pairwise([*cover, cover[0]])
            for x, y in shape
        )
        for cover, (a, b, c, d) in covers
        if a <= left and b <= top and right <= c and bottom <= d
    )


def photograph(solids: Sequence[Solid]) -> list[Sprite]:
    """One sprite for each solid, without the faces that a nearer solid hides."""
    outlines = [_outline(project(point) for ring in solid.rings for point in ring) for solid in solids]
    covers = [(outline, _bounds(outline)) for outline in outlines]
    sprites = []
    for index, (solid, (outline, box)) in enumerate(zip(solids, covers, strict=True)):
        layers: list[Iterable[tuple[str, Shape]]] = []
        if solid.material != "wire":
            if solid.smooth:
                layers.append([(_tone(solid, 0.25), outline)])
            layers.append(_visible_faces(solid))
            layers.append([(tone, [project(point) for point in shape]) for tone, shape in solid.marks])
        nearer = covers[index + 1 :]
        patches = tuple(
            tuple(
                Patch(tone, trace(shape), bounds)
                for tone, shape in layer
                if not _hidden(shape, bounds := _bounds(shape), nearer)
            )
            for layer in layers
        )
        sprites.append(Sprite(trace(outline), box, patches))
    return sprites
