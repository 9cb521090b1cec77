"""Legs, arms and exhausts: the parts of a chassis that answer to its engine and armor."""

from dataclasses import dataclass

from builder.drawing.full_mech.solids import (
    FLANK,
    FRONT,
    Flat,
    Solid,
    circle,
    deck,
    joint,
    limb,
    post,
    rib,
    slab,
)


@dataclass(frozen=True)
class Fit:
    engine: int
    plating: int
    """0 for a bare frame, up to 4."""

    @property
    def stride(self) -> float:
        return min(self.engine, 9) * 1.3

    @property
    def bulk(self) -> float:
        return 0.76 + 0.1 * self.plating


def _foot(x: float, f: float, girth: float, toes: int) -> list[Solid]:
    def shape(*points: Flat) -> list[Flat]:
        return [(f + a * girth, b * girth) for a, b in points]

    heel = slab(
        x, girth * 0.9, shape((-1.1, 0), (-0.9, 0.35), (-0.3, 0.65), (0.4, 0.65), (0.4, 0)), 0, "frame"
    )
    toe = shape((0.1, 0), (0.1, 0.66), (0.7, 0.6), (1.5, 0.2), (1.55, 0))
    width = girth * 1.35 / toes
    return [heel, *(slab(x + (n - (toes - 1) / 2) * width, width * 0.84, toe) for n in range(toes))]


def _plated(x: float, a: Flat, b: Flat, girth: float, taper: float, fit: Fit, least: int) -> list[Solid]:
    """A strut, under a plate once the mech has `least` plating."""
    strut = slab(x, girth * 0.55, limb(a, b, girth * 0.62, girth * 0.5), 0, "frame")
    if fit.plating < least:
        return [strut]
    size = girth * fit.bulk
    return [strut, slab(x, size, limb(a, b, size * 1.35, size * taper, (0.04, 0.84)), size * 0.17)]


def bird_leg(x: float, hip: float, step: float, girth: float, fit: Fit) -> list[Solid]:
    """Three segments, with a hock that points backwards."""
    top, knee = (0, hip), (hip * 0.2 + step * 0.4, hip * 0.7)
    hock, ankle = (-hip * 0.22 + step * 0.8, hip * 0.38), (step, girth * 0.75)
    return [
        *_foot(x, step, girth * 1.1, 2),
        *_plated(x, hock, ankle, girth * 0.85, 0.8, fit, 2),
        joint(x, ankle, girth * 0.38, girth * 0.9),
        *_plated(x, knee, hock, girth * 0.8, 0.9, fit, 3),
        joint(x, hock, girth * 0.5, girth * 1.05),
        joint(x, knee, girth * 0.52, girth * 1.1),
        *_plated(x, (-hip * 0.06, hip * 1.08), knee, girth * 1.35, 0.85, fit, 1),
        joint(x + girth * 0.7 * fit.bulk, top, girth * 0.5, 1.5),
    ]


def upright_leg(x: float, hip: float, step: float, girth: float, fit: Fit) -> list[Solid]:
    knee, ankle = (5 + step * 0.6, hip * 0.57), (step - 1, girth * 0.62)
    f, z = knee
    size = girth * 0.55
    cap = [
        (f + a * size, z + b * size)
        for a, b in ((0.5, 1.3), (1.3, 0.7), (1.5, -0.3), (0.9, -1.2), (0.4, -0.6))
    ]
    return [
        *_foot(x, step - 1, girth, 2),
        joint(x, ankle, girth * 0.34, girth * 0.95),
        *_plated(x, knee, ankle, girth * 1.15, 0.95, fit, 1),
        *_plated(x, (0, hip + 4), knee, girth, 1, fit, 2),
        joint(x, knee, girth * 0.38, girth * 1.1),
        *([slab(x, girth * 0.8, cap, 1)] if fit.plating >= 3 else []),
    ]


def crab_leg(x: float, root: float, way: int, step: float, fit: Fit) -> list[Solid]:
    """One of four: out from the hull to a high knee, then down to a round pad."""
    hip, knee = (root, 38), (root + way * 17 + step / 2, 43)
    ankle = (root + way * 24 + step, 6)
    pad = Solid(
        [deck(z, w, ankle[0] - w / 2, ankle[0] + w / 2, w / 4, x) for z, w in ((0, 19), (2.5, 19), (7, 11))]
    )
    thigh = [joint(x - 3, (root - way * 2, 38), 6.5, 12), *_plated(x, hip, knee, 10, 1, fit, 3)]
    shin = [
        pad,
        *_plated(x, (knee[0] - way, 51), ankle, 14, 0.72, fit, 1),
        joint(x + 7 * fit.bulk, knee, 4.4, 2),
    ]
    return thigh + shin if way > 0 else shin + thigh


def arm(x: float, shoulder: float, wrist: float, girth: float, fit: Fit) -> list[Solid]:
    """Ends in a forearm whose underside, at height `wrist`, carries the weapons."""
    half, top = girth / 2, wrist + girth * 0.8
    forearm = Solid(
        [
            rib(-half - 3, girth, wrist, top, 1.6, x),
            rib(8, girth, wrist, top, 1.6, x),
            rib(13, girth * 0.75, wrist, wrist + girth * 0.45, 1.2, x),
        ]
    )
    elbow = (-3, top)
    solids = [forearm, *_plated(x, (0, shoulder), elbow, girth * 0.85, 0.9, fit, 3)]
    solids.append(joint(x, (0, shoulder), girth * 0.55, girth * 1.1))
    if fit.plating:
        size = girth * fit.bulk
        decks = ((-0.45, 1.35, 0.85), (0.4, 1.5, 1), (0.85, 1.05, 0.66))
        guard = Solid(
            [deck(shoulder + z * size, w * size, -d * size, d * size, size / 4, x) for z, w, d in decks]
        )
        solids.append(guard.paint("gun", 0, FLANK, (0.12, 0.88), (0.5, 0.74)))
        if fit.plating >= 4:
            guard.paint("frame", 0, FRONT, (0.15, 0.85), (0.2, 0.8), 2)
    return solids


def exhausts(f: float, z: float, spacing: float, fit: Fit) -> list[Solid]:
    """More and taller stacks for a stronger engine."""
    count, top = min(4, (fit.engine + 1) // 2), z + 10 + min(fit.engine, 12)
    solids = []
    for n in range(count):
        x = (n - (count - 1) / 2) * spacing
        mouth = [(a, b, top) for a, b in circle(x, f, spacing * 0.3, 8)]
        solids += [
            post(x, f, z, top - 4, spacing * 0.34),
            post(x, f, top - 4, top, spacing * 0.45, "plate").mark("hole", mouth),
        ]
    return solids
