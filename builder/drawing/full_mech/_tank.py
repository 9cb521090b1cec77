"""A body that no class has by default: a torso on tracks."""

from builder.drawing.full_mech.chassis import Parts, _aerial, _glazed
from builder.drawing.full_mech.guns import Hardpoint
from builder.drawing.full_mech.limbs import Fit, arm, exhausts
from builder.drawing.full_mech.solids import FRONT, TOP, Solid, deck, joint, post, rib, slab

_BELT = [(-30, 0), (-40, 13), (-35, 23), (35, 23), (42, 13), (30, 0)]
_SKIRT = [(-41, 16), (-37, 27), (33, 27), (44, 16)]


def _track(x: float, fit: Fit) -> list[Solid]:
    wheels = [joint(x + 7.5, (f, 8.5), 6, 2) for f in (-27, -13.5, 0, 13.5, 27)]
    skirt = [slab(x + 0.5, 16 + fit.plating, _SKIRT, 1.6)] if fit.plating else []
    return [slab(x, 15, _BELT, 0, "frame"), *wheels, *skirt]


def tank(fit: Fit) -> Parts:
    hull = Solid(
        [rib(-34, 34, 12, 29, 3), rib(-26, 36, 8, 34, 4), rib(18, 36, 8, 34, 4), rib(40, 32, 12, 21, 2)]
    )
    hull.paint("hole", 2, TOP, (0.2, 0.8), (0.25, 0.8), 3)
    chest = Solid(
        [
            deck(42, 24, -11, 10, 4),
            deck(54, 40, -16, 17, 6),
            deck(68, 42, -16, 15, 6),
            deck(75, 34, -13, 6, 4),
        ]
    )
    chest.paint("gun", 1, FRONT, (0.4, 0.6), (0.1, 0.9))
    for across in ((0.05, 0.3), (0.7, 0.95)):
        chest.paint("hole", 1, FRONT, across, (0.2, 0.8), 3)
    head = Solid(
        [deck(75, 13, -5, 7, 3), deck(77, 16, -6, 10, 4), deck(82, 16, -6, 9, 4), deck(85, 10, -4, 4, 2)]
    )
    return [
        *_track(-26, fit),
        hull,
        *_track(26, fit),
        Hardpoint("arm", (-29, 6, 47), 3),
        *arm(-29, 67, 47, 10, fit),
        post(0, 0, 34, 43, 10),
        *exhausts(-19, 65, 6, fit),
        chest,
        Hardpoint("chin", (0, 20, 52), 1),
        Hardpoint("shoulder", (-16, -4, 75), 2),
        *_aerial(-4, -4, 84, 16),
        _glazed(head, 1, (0.25, 0.85)),
        Hardpoint("shoulder", (16, -6, 75), 2),
        Hardpoint("arm", (29, 6, 47), 3),
        *arm(29, 67, 47, 10, fit),
    ]
