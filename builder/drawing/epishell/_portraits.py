"""An Epishell of each class in three-quarter view. Each lists its parts from the farthest to the nearest."""

from collections.abc import Callable
from functools import lru_cache

from builder.drawing._paint import coats_of
from builder.drawing.full_mech.camera import photograph, project, trace
from builder.drawing.full_mech.inking import paths
from builder.drawing.full_mech.limbs import Fit, bird_leg, upright_leg
from builder.drawing.full_mech.solids import (
    CORNER,
    FAR_CORNER,
    FLANK,
    FRONT,
    Solid,
    circle,
    deck,
    hoop,
    joint,
    limb,
    post,
    rib,
    slab,
    tube,
)
from builder.rules._personal import Colours
from builder.rules.epishell.catalogue import ClassName

_SIDE, _BELOW_GROUND = 900, 80
_HEX_RADIUS = 44


def _dome(x: float, f: float, z: float, width: float, depth: float, height: float) -> Solid:
    """The shell that gives them their name, on a shoulder or the back."""
    tiers = ((0, 0.9), (0.3, 1), (0.72, 0.8), (1, 0.4))
    cut = min(width, depth) * 0.3
    rings = [
        deck(z + up * height, width * size, f - depth * size / 2, f + depth * size / 2, cut * size, x)
        for up, size in tiers
    ]
    return Solid(rings).paint("gun", 0, FLANK)


def _trunk(z: float, width: float, depth: float) -> list[Solid]:
    """A ribbed waist under a chest whose bottom is at `z`."""
    tiers = ((0, 0.45, 0.6), (10, 0.92, 1), (17, 1, 0.95), (22, 0.7, 0.6))
    chest = Solid([deck(z + up, width * w, -depth * d, depth * d, width * w * 0.22) for up, w, d in tiers])
    chest.paint("glass", 1, FRONT, (0.38, 0.62), (0.1, 0.9))
    for side in (FAR_CORNER, CORNER):
        chest.paint("gun", 1, side).paint("hole", 0, side, (0.2, 0.8), (0.35, 0.9), 3)
    return [*(post(0, 0, z - up, z - up + 3, width * 0.17) for up in (9, 6, 3)), chest]


def _pelvis(z: float, width: float) -> Solid:
    return Solid([deck(z - 6, 4, -3, 5, 1), deck(z + 1, width * 0.7, -6, 8, 2), deck(z + 5, width, -6, 6, 2)])


def _head(f: float, z: float, width: float) -> Solid:
    tiers = ((0, 0.55, 0.3, 0.7), (3, 1, 0.5, 0.72), (7, 1, 0.6, 0.66), (10.5, 0.5, 0.5, 0.2))
    head = Solid(
        [deck(z + up, width * w, f - width * b, f + width * a, width * w * 0.3) for up, w, b, a in tiers]
    )
    for side in (FAR_CORNER, FRONT, CORNER):
        head.paint("glass", 1, side, (0, 1), (0.25, 0.85))
    return head


def _arm(x: float, shoulder: float, girth: float, hand: tuple[float, float]) -> list[Solid]:
    top, elbow = (0, shoulder), (-3, shoulder - 18)
    return [
        slab(x, girth * 0.65, limb(top, elbow, girth * 0.8, girth * 0.65), 0, "frame"),
        joint(x, hand, girth * 0.42, girth * 0.8),
        slab(x, girth, limb(elbow, hand, girth * 1.25, girth * 0.85, (0, 0.82)), girth * 0.2),
        joint(x, elbow, girth * 0.42, girth * 1.1),
    ]


def _gun(x: float, z: float, back: float, front: float, girth: float) -> Solid:
    stations = ((back, 0.7), (back + 3, 1), (front - 4, 1), (front, 0.7))
    rings = [
        rib(f, girth * size, z - girth * size * 0.7, z + girth * size * 0.7, 1, x) for f, size in stations
    ]
    return Solid(rings, "gun").paint("hole", 1, FLANK, (0.3, 0.7), (0.45, 0.95), 4)


def _barrel(x: float, z: float, back: float, front: float, radius: float) -> list[Solid]:
    muzzle = tube(x, z, front - 4, front, radius * 1.5, "gun").mark("hole", hoop(x, front, z, radius * 0.8))
    return [tube(x, z, back, front - 4, radius, "frame"), muzzle]


def _scout() -> list[Solid]:
    """Hocked legs, swept fins and long ears, with a blade and a pistol."""
    fit, fin = Fit(engine=7, plating=2), [(-8, 70), (-6, 82), (-30, 103), (-33, 100), (-20, 77)]
    return [
        slab(-6, 2, fin),
        slab(-16, 1.5, [(13, 62), (13, 57), (40, 58), (50, 67)], 0, "gun"),
        *_arm(-16, 81, 5.5, (14, 60)),
        _dome(-16, 0, 79, 10, 12, 8),
        *bird_leg(-8, 50, 11, 5.6, fit),
        _pelvis(52, 13),
        *bird_leg(8, 50, -9, 5.6, fit),
        slab(7, 2, fin),
        *_trunk(66, 23, 8.5),
        slab(-4, 1, [(0, 93), (3, 95), (-10, 113)], 0, "gun"),
        _head(2, 88, 9),
        slab(5, 1, [(-1, 91), (3, 94), (-11, 112)], 0, "gun"),
        _gun(16, 67, 11, 27, 4),
        *_barrel(16, 67.5, 27, 35, 1.1),
        *_arm(16, 81, 5.5, (15, 62)),
        _dome(16, 0, 79, 10, 12, 8),
    ]


def _assault() -> list[Solid]:
    """All shoulders, with a pile driver and a rotary cannon."""
    fit = Fit(engine=3, plating=4)
    spike = Solid([hoop(-29, 26, 55, 3.4, 8), hoop(-29, 46, 55, 0.2, 8)], "gun")
    barrels = (part for x, z in circle(29, 48, 3.4, 4)[::-1] for part in _barrel(x, z, 22, 44, 1.6))
    return [
        *_arm(-29, 77, 11, (14, 56)),
        _gun(-29, 55, 6, 27, 10),
        spike,
        _dome(-29, 0, 72, 23, 27, 21),
        _dome(0, -13, 66, 36, 24, 36),
        *upright_leg(-13, 44, 5, 11, fit),
        _pelvis(47, 24),
        *upright_leg(13, 44, -5, 11, fit),
        *_trunk(61, 42, 15),
        _head(7, 80, 12),
        _gun(29, 48, -6, 23, 10),
        *barrels,
        *_arm(29, 77, 11, (15, 58)),
        _dome(29, 0, 72, 23, 27, 21),
    ]


def _marksman() -> list[Solid]:
    """Tall and hooded, behind a rail lance as long as itself."""
    fit = Fit(engine=4, plating=2)
    return [
        *_arm(-17, 84, 6, (17, 69)),
        _dome(-17, 0, 82, 11, 13, 8),
        slab(0, 20, [(-9, 88), (-15, 86), (-27, 34), (-21, 26), (-9, 62)], 2),
        post(-6, -13, 86, 113, 0.7),
        *upright_leg(-9, 54, 9, 7, fit),
        _pelvis(56, 15),
        *upright_leg(9, 54, -7, 7, fit),
        *_trunk(69, 25, 9),
        _head(2, 91, 9.5),
        _dome(0, 1, 98, 21, 25, 6),
        *_arm(18, 84, 6.5, (14, 64)),
        _gun(18, 72, -16, 30, 6),
        *(slab(18, 2.6, [(30, z), (30, z + 2.4), (88, z + 2.4), (92, z)], 0, "gun") for z in (68.3, 73.2)),
        *(
            slab(18, 4, [(f, 67.4), (f, 76.6), (f + 3, 76.6), (f + 3, 67.4)], 0, "frame")
            for f in (42, 58, 74)
        ),
        *_barrel(18, 79, 8, 25, 1.6),
        _dome(18, -1, 82, 12, 14, 9),
    ]


def _escort() -> list[Solid]:
    """A crested guard with a tower shield and a carbine."""
    fit = Fit(engine=4, plating=3)
    tiers = ((12, 8), (28, 29), (76, 33), (88, 20))
    shield = Solid([deck(z, width, 20, 25, 2.4, -21) for z, width in tiers])
    shield.paint("gun", 1, FRONT, (0.38, 0.62)).paint("gun", 0, FRONT, (0.38, 0.62))
    return [
        *_arm(-22, 81, 8, (16, 62)),
        _dome(-22, 0, 78, 16, 19, 13),
        _dome(0, -11, 68, 24, 16, 28),
        *upright_leg(-11, 50, 5, 9, fit),
        _pelvis(52, 19),
        *upright_leg(11, 50, -5, 9, fit),
        *_trunk(65, 32, 11.5),
        _head(2, 87, 11),
        slab(0, 2, [(8, 95), (7, 104), (-4, 108), (-14, 101), (-4, 97)], 0, "gun"),
        shield.paint("glass", 2, FRONT, (0.15, 0.85), (0.15, 0.4)),
        _gun(22, 56, 0, 28, 5.5),
        *_barrel(22, 56.5, 28, 41, 1.5),
        *_arm(22, 81, 8, (14, 61)),
        _dome(22, 0, 78, 16, 19, 13),
    ]


_MODELS: dict[ClassName, Callable[[], list[Solid]]] = {
    "scout": _scout,
    "assault": _assault,
    "marksman": _marksman,
    "escort": _escort,
}


@lru_cache(maxsize=64)
def portrait(shell_class: ClassName, colours: Colours | None = None) -> str:
    """A square inline SVG of the class, standing in its hex."""
    sprites = photograph(_MODELS[shell_class]())
    ground = trace([project((x, f, 0)) for x, f in circle(0, 0, _HEX_RADIUS, 6)])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="fm-schematic" role="img" '
        f'viewBox="{-_SIDE // 2} {_BELOW_GROUND - _SIDE} {_SIDE} {_SIDE}" '
        f'aria-label="{shell_class.capitalize()} Epishell">'
        f'<g class="fm-ink" stroke="#000" stroke-width="2.6" stroke-linejoin="round">'
        f'<path class="fm-ground" fill="none" stroke="#888" d="{ground}"/>'
        f"{paths(sprites, coats_of(colours))}</g></svg>"
    )
