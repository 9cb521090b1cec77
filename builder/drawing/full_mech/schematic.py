"""A mech in three-quarter view, with its own weapons, plating and engine."""

from collections.abc import Callable
from functools import lru_cache
from math import cos, radians, sin
from typing import NamedTuple

from builder.drawing._paint import coats_of
from builder.drawing.full_mech._tank import tank
from builder.drawing.full_mech.camera import Pixel, Sprite, photograph, project, trace
from builder.drawing.full_mech.chassis import CHASSIS, Parts
from builder.drawing.full_mech.guns import Hardpoint, mount
from builder.drawing.full_mech.inking import paths
from builder.drawing.full_mech.limbs import Fit
from builder.rules._personal import Colours
from builder.rules._phrases import counted
from builder.rules.full_mech.frame import weight_class
from builder.rules.full_mech.mech import Mech, Shape
from builder.rules.full_mech.weapons import Weapon

_PLATING_FROM_PERCENT = (0, 18, 28, 37)
_MARGIN = 24
_LEAST_AREA = 600


class _Body(NamedTuple):
    parts: Callable[[Fit], Parts]
    ground_radius: int
    least_side: int


_BODIES: dict[Shape, _Body] = {
    "runner": _Body(CHASSIS["light"], 36, 900),
    "soldier": _Body(CHASSIS["medium"], 42, 940),
    "brute": _Body(CHASSIS["heavy"], 50, 960),
    "crawler": _Body(CHASSIS["assault"], 66, 1000),
    "tank": _Body(tank, 60, 960),
}
_USUAL: dict[str, Shape] = {"light": "runner", "medium": "soldier", "heavy": "brute", "assault": "crawler"}


def schematic(mech: Mech, colours: Colours | None = None) -> str:
    """A square inline SVG. It holds none of the player's text."""
    return _picture(mech, colours, is_small=False)


def _picture(mech: Mech, colours: Colours | None, *, is_small: bool) -> str:
    plating = sum(100 * mech.armor > percent * mech.mass for percent in _PLATING_FROM_PERCENT)
    class_name = weight_class(mech.mass)
    body = _BODIES[mech.shape or _USUAL[class_name]]
    return _draw(class_name, body, Fit(mech.engine, plating), mech.weapons, colours, is_small)


@lru_cache(maxsize=64)
def _chassis(body: _Body, fit: Fit) -> list[Sprite | Hardpoint]:
    parts = body.parts(fit)
    sprites = iter(photograph([part for part in parts if not isinstance(part, Hardpoint)]))
    return [part if isinstance(part, Hardpoint) else next(sprites) for part in parts]


@lru_cache(maxsize=256)
def _draw(
    class_name: str,
    body: _Body,
    fit: Fit,
    weapons: tuple[Weapon, ...],
    colours: Colours | None,
    is_small: bool,
) -> str:
    parts = _chassis(body, fit)
    loads = mount(weapons, (part for part in parts if isinstance(part, Hardpoint)))
    sprites = [
        sprite
        for part in parts
        for sprite in (part.sprites(loads[part]) if isinstance(part, Hardpoint) else [part])
    ]
    lefts, tops, rights, _ = zip(*(sprite.box for sprite in sprites), strict=True)
    left, top, right, radius = min(lefts), min(tops), max(rights), body.ground_radius
    reach, bottom = _on_ground(radius, 54)[0] + _MARGIN, _on_ground(radius, -36)[1] + _MARGIN
    left, right = min(left - _MARGIN, -reach), max(right + _MARGIN, reach)
    side = max(body.least_side, right - left, bottom - top + _MARGIN)
    left, top = (left + right - side) // 2, bottom - side
    undrawn = len(weapons) - sum(map(len, loads.values()))
    tally = (
        f'<text class="fm-figure" x="{left + side - _MARGIN}" y="{top + 70}" font-size="52" '
        f'text-anchor="end" stroke="none">+{undrawn} more</text>'
    )
    if is_small:
        shapes = paths([_coarse(sprite) for sprite in sprites], coats_of(colours))
    else:
        shapes = f"{_ground(radius)}{paths(sprites, coats_of(colours))}{tally if undrawn else ''}"
    armed = counted(len(weapons), "weapon") if weapons else "no weapons"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="fm-schematic" viewBox="{left} {top} {side} {side}" '
        f'role="img" aria-label="{class_name.capitalize()} mech with {armed}">'
        f'<g class="fm-ink" stroke="#000" stroke-width="2.6" stroke-linejoin="round">'
        f"{shapes}</g></svg>"
    )


def _coarse(sprite: Sprite) -> Sprite:
    """Without its bold outline, and the faces that would be under two pixels in a thumbnail."""

    def shows(left: int, top: int, right: int, bottom: int) -> bool:
        return (right - left) * (bottom - top) >= _LEAST_AREA

    return Sprite("", sprite.box, tuple(tuple(p for p in layer if shows(*p.box)) for layer in sprite.layers))


def _on_ground(radius: float, bearing: float) -> Pixel:
    return project((-radius * sin(radians(bearing)), radius * cos(radians(bearing)), 0))


def _ground(radius: float) -> str:
    """A turntable with a tick for each turn point, and the three arcs marked in front."""
    rim = trace([_on_ground(radius, bearing) for bearing in range(0, 360, 6)])
    ticks = "".join(
        trace([_on_ground(radius * share, bearing) for share in (0.86, 1)], closed=False)
        for bearing in range(0, 360, 30)
    )
    arcs = "".join(
        trace([_on_ground(radius, start + turn) for turn in range(3, 58, 6)], closed=False)
        for start in (-90, -30, 30)
    )
    return (
        f'<path class="fm-ground" fill="none" stroke="#888" d="{rim}{ticks}"/>'
        f'<path class="fm-bearing" fill="none" stroke-width="7" d="{arcs}"/>'
    )
