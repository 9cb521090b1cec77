"""The four classes of chassis. Each lists its parts from the farthest to the nearest."""

from collections.abc import Callable

from builder.drawing.full_mech.guns import Hardpoint
from builder.drawing.full_mech.limbs import Fit, arm, bird_leg, crab_leg, exhausts, upright_leg
from builder.drawing.full_mech.solids import (
    CORNER,
    FAR_CORNER,
    FLANK,
    FRONT,
    TOP,
    Solid,
    deck,
    hoop,
    joint,
    post,
    rib,
    slab,
    tube,
)

Parts = list[Solid | Hardpoint]


def _glazed(solid: Solid, span: int, along: tuple[float, float]) -> Solid:
    for side in (FAR_CORNER, TOP, CORNER):
        solid.paint("glass", span, side, (0.07, 0.93), along)
    return solid


def _aerial(x: float, f: float, z: float, height: float) -> list[Solid]:
    return [post(x, f, z, z + 3, 1.2), Solid([[(x, f, z + 3)], [(x, f - height / 8, z + height)]], "wire")]


def light(fit: Fit) -> Parts:
    """A running bird: a pointed pod with stub wings, on long legs."""
    pod = Solid(
        [
            rib(-21, 10, 66, 75, 2.5),
            rib(-11, 19, 60, 79, 4.5),
            rib(7, 19, 60, 79, 4.5),
            rib(27, 7, 61, 67, 1.8),
        ]
    )
    _glazed(pod, 2, (0.1, 0.6)).paint("hole", 0, FLANK, (0.2, 0.8), (0.2, 0.85), 3)
    pod.paint("gun", 2, FLANK, (0.25, 0.5), (0.05, 0.8))
    wing = [(-9, 71), (-7, 74), (3, 74), (9, 71)]
    return [
        Hardpoint("arm", (-20, 1, 71), 2),
        slab(-16.5, 15, wing),
        *bird_leg(-10, 50, fit.stride, 6.4, fit),
        joint(0, (0, 50), 4, 15),
        post(0, 0, 53, 61, 4.5),
        *bird_leg(10, 50, -fit.stride, 6.4, fit),
        Hardpoint("chin", (0, 15, 60.5), 1),
        *exhausts(-17, 68, 4.2, fit),
        pod,
        *_aerial(-5, -10, 79, 22),
        Hardpoint("shoulder", (0, -3, 79), 2),
        Hardpoint("arm", (20, 1, 71), 2),
        slab(17, 15, wing),
    ]


def medium(fit: Fit) -> Parts:
    """A soldier: narrow waist, square shoulders and a visored head."""
    chest = Solid(
        [deck(66, 16, -7, 7, 3), deck(78, 32, -11, 13, 5), deck(86, 34, -11, 12, 5), deck(91, 30, -9, 6, 3)]
    )
    chest.paint("hole", 1, FRONT, (0.06, 0.32), (0.2, 0.8), 3).paint(
        "hole", 1, FRONT, (0.68, 0.94), (0.2, 0.8), 3
    )
    chest.paint("gun", 1, FRONT, (0.43, 0.57), (0.1, 0.9)).paint("mid", 0, FRONT, (0.25, 0.75), (0.15, 0.85))
    head = Solid(
        [deck(91, 9, -4, 7, 2.4), deck(94, 12, -5, 9, 3), deck(99, 12, -5, 8, 3), deck(102, 8, -4, 4, 2)]
    )
    return [
        Hardpoint("arm", (-24, 6, 63), 3),
        *arm(-24, 84, 63, 8.5, fit),
        *upright_leg(-10.5, 54, fit.stride, 9.5, fit),
        Solid([deck(50, 6, -4, 5, 1.5), deck(57, 12, -7, 9, 2.5), deck(61, 20, -7, 8, 2.5)]),
        *upright_leg(10.5, 54, -fit.stride, 9.5, fit),
        post(0, 0, 61, 67, 6),
        *exhausts(-14, 80, 5, fit),
        chest,
        Hardpoint("chin", (0, 17, 77), 1),
        Hardpoint("shoulder", (-14, -3, 91), 2),
        *_aerial(-4, -3, 99, 13),
        _glazed(head, 1, (0.25, 0.85)),
        Hardpoint("shoulder", (15, -5, 91), 2),
        Hardpoint("arm", (24, 6, 63), 3),
        *arm(24, 84, 63, 8.5, fit),
    ]


def heavy(fit: Fit) -> Parts:
    """A hunched brute: a cab slung low in a wide hull, on thick hocked legs."""
    hull = Solid(
        [
            deck(60, 28, -13, 10, 4),
            deck(70, 48, -19, 15, 6),
            deck(88, 48, -19, 14, 6),
            deck(96, 42, -16, 5, 4),
        ]
    )
    for across in ((0.02, 0.18), (0.82, 0.98)):
        hull.paint("hole", 1, FRONT, across, (0.35, 0.88), 4)
    hull.paint("gun", 2, FRONT, (0.42, 0.58))
    cab = Solid([rib(14, 22, 68, 88, 4.5), rib(22, 22, 68, 86, 4.5), rib(33, 14, 69, 76, 2.6)])
    cab.paint("frame", 0, FLANK, (0.25, 0.75), (0.25, 0.75))
    return [
        Hardpoint("arm", (-34, 7, 62), 3),
        *arm(-33, 84, 62, 11.5, fit),
        *bird_leg(-16, 49, fit.stride, 10.5, fit),
        Solid([deck(42, 12, -6, 6, 2), deck(49, 20, -10, 12, 4), deck(56, 20, -10, 10, 4)]),
        post(0, 0, 56, 61, 9),
        *bird_leg(16, 49, -fit.stride, 10.5, fit),
        *exhausts(-22, 88, 6.5, fit),
        hull,
        Hardpoint("chin", (0, 22, 68), 2),
        _glazed(cab, 1, (0.14, 0.66)),
        Hardpoint("shoulder", (-13, -3, 96), 2),
        *_aerial(0, -12, 96, 16),
        Hardpoint("shoulder", (13, -3, 96), 2),
        Hardpoint("arm", (34, 7, 62), 3),
        *arm(33, 84, 62, 11.5, fit),
    ]


def assault(fit: Fit) -> Parts:
    """A fortress on four legs, with a sponson on each side of its turret."""
    belly = Solid(
        [rib(-32, 26, 35, 47, 4), rib(-22, 38, 29, 52, 6), rib(22, 38, 29, 52, 6), rib(36, 24, 34, 44, 3)]
    )
    belly.paint("hole", 2, TOP, (0.2, 0.8), (0.2, 0.8), 4)
    for x in (-6, 6):
        belly.mark("glass", hoop(x, 36, 39, 2.2, 8))
    turret = Solid(
        [
            deck(57, 38, -21, 20, 7),
            deck(66, 52, -28, 30, 11),
            deck(78, 52, -28, 27, 11),
            deck(89, 44, -24, 12, 6),
        ]
    )
    _glazed(turret, 1, (0.5, 0.82)).paint("gun", 2, FRONT, (0.42, 0.58))
    for across in ((0.05, 0.32), (0.68, 0.95)):
        turret.paint("frame", 2, FRONT, across, (0.2, 0.8), 3)
    step = fit.stride / 2

    def sponson(x: float) -> Parts:
        size = 15 * fit.bulk
        ribs = ((-18, 0.7, 85), (-12, 1, 89), (6, 1, 89), (17, 0.7, 82))
        cowl = Solid([rib(f, size * share, 77, top, 2, x) for f, share, top in ribs])
        return [Hardpoint("arm", (x, 7, 77), 3), cowl.paint("gun", 1, FLANK, (0.3, 0.65), (0.1, 0.9))]

    return [
        *sponson(-34),
        *crab_leg(-26, -18, -1, -step, fit),
        *crab_leg(-26, 18, 1, step, fit),
        belly,
        post(0, 0, 52, 58, 16),
        *crab_leg(26, -18, -1, step, fit),
        *crab_leg(26, 18, 1, -step, fit),
        *exhausts(-30, 82, 8, fit),
        Hardpoint("chin", (0, 27, 63), 1),
        turret,
        Hardpoint("shoulder", (-15, -2, 89), 2),
        *_aerial(0, -20, 89, 24),
        Solid([deck(89, 11, -12, 4, 3), deck(96, 11, -12, 3, 3), deck(99, 7, -10, -1, 2)]),
        tube(0, 93, 3, 6, 2.6, "frame").mark("glass", hoop(0, 6, 93, 1.6, 8)),
        Hardpoint("shoulder", (15, -2, 89), 2),
        *sponson(34),
    ]


CHASSIS: dict[str, Callable[[Fit], Parts]] = {
    "light": light,
    "medium": medium,
    "heavy": heavy,
    "assault": assault,
}
