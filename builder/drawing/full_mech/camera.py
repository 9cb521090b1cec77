"""Turns solids, listed from the farthest to the nearest, into a few shaded SVG paths."""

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

# The fills on paper; a page's stylesheet replaces them by class.
FILLS = {
    "lit": "#fff",
    "mid": "#e6e6e6",
    "shade": "#bdbdbd",
    "frame": "#707070",
    "gun": "#fff",
    "gun-shade": "#d4d4d4",
    "glass": "#222",
    "hole": "#000",
}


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


@dataclass
class _Coat:
    tone: str
    boxes: list[Box]
    traces: list[str]


class Picture:
    """Shapes of one tone share a path where nothing lies between them: WeasyPrint pays by the element."""

    def __init__(self, solids: Iterable[Solid]) -> None:
        self._coats: list[_Coat] = []
        self._outlines: list[Shape] = []
        self._wires: list[Shape] = []
        for solid in solids:
            outline = _outline(project(point) for ring in solid.rings for point in ring)
            if solid.material == "wire":
                self._wires.append(outline)
                continue
            self._outlines.append(outline)
            if solid.smooth:
                self._lay([(_tone(solid, 0.25), outline)])
            self._lay(_visible_faces(solid))
            for tone, shape in solid.marks:
                self._lay([(tone, [project(point) for point in shape])])

    def _lay(self, faces: Iterable[tuple[str, Shape]]) -> None:
        """Adds shapes that do not overlap each other, above all that they cover."""
        placed = [(tone, shape, _bounds(shape)) for tone, shape in faces]
        floors = [self._floor(box) for _, _, box in placed]
        for (tone, shape, box), floor in zip(placed, floors, strict=True):
            coat = next((coat for coat in self._coats[floor:] if coat.tone == tone), None)
            if coat is None:
                coat = _Coat(tone, [], [])
                self._coats.append(coat)
            coat.boxes.append(box)
            coat.traces.append(trace(shape))

    def _floor(self, box: Box) -> int:
        left, top, right, bottom = box
        for index in range(len(self._coats), 0, -1):
            for a, b, c, d in self._coats[index - 1].boxes:
                if a < right and left < c and b < bottom and top < d:
                    return index
        return 0

    @property
    def bounds(self) -> Box:
        return _bounds([pixel for outline in self._outlines + self._wires for pixel in outline])

    def paths(self) -> str:
        # Under everything else, so that only the outer contour stays bold.
        contour = f'<path class="fm-contour" stroke-width="11" d="{"".join(map(trace, self._outlines))}"/>'
        wires = f'<path class="fm-contour" stroke-width="4" d="{"".join(map(trace, self._wires))}"/>'
        return (
            contour
            + wires
            + "".join(
                f'<path class="fm-{coat.tone}" fill="{FILLS[coat.tone]}" d="{"".join(coat.traces)}"/>'
                for coat in self._coats
            )
        )


def _bounds(shape: Shape) -> Box:
    xs, ys = zip(*shape, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
