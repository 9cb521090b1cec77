"""A mech in three-quarter view, with its own weapons, plating and engine."""

from functools import lru_cache
from math import cos, radians, sin

from builder.drawing.full_mech.camera import Pixel, Sprite, photograph, project, trace
from builder.drawing.full_mech.chassis import CHASSIS
from builder.drawing.full_mech.guns import Hardpoint, mount
from builder.drawing.full_mech.inking import paths
from builder.drawing.full_mech.limbs import Fit
from builder.rules._phrases import counted
from builder.rules.full_mech.frame import weight_class
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.weapons import Weapon

_PLATING_FROM_PERCENT = (0, 18, 28, 37)
_GROUND_RADIUS = {"light": 36, "medium": 42, "heavy": 50, "assault": 66}
_LEAST_SIDE = {"light": 900, "medium": 940, "heavy": 960, "assault": 1000}
_MARGIN = 24


def schematic(mech: Mech) -> str:
    """A square inline SVG. It holds none of the player's text."""
    plating = sum(100 * mech.armor > percent * mech.mass for percent in _PLATING_FROM_PERCENT)
    return _draw(weight_class(mech.mass), Fit(mech.engine, plating), mech.weapons)


@lru_cache(maxsize=64)
def _chassis(class_name: str, fit: Fit) -> list[Sprite | Hardpoint]:
    parts = CHASSIS[class_name](fit)
    sprites = iter(photograph([part for part in parts if not isinstance(part, Hardpoint)]))
    return [part if isinstance(part, Hardpoint) else next(sprites) for part in parts]


@lru_cache(maxsize=256)
def _draw(class_name: str, fit: Fit, weapons: tuple[Weapon, ...]) -> str:
    parts = _chassis(class_name, fit)
    loads = mount(weapons, (part for part in parts if isinstance(part, Hardpoint)))
    sprites = [
        sprite
        for part in parts
        for sprite in (part.sprites(loads[part]) if isinstance(part, Hardpoint) else [part])
    ]
    lefts, tops, rights, _ = zip(*(sprite.box for sprite in sprites), strict=True)
    left, top, right, radius = min(lefts), min(tops), max(rights), _GROUND_RADIUS[class_name]
    reach, bottom = _on_ground(radius, 54)[0] + _MARGIN, _on_ground(radius, -36)[1] + _MARGIN
    left, right = min(left - _MARGIN, -reach), max(right + _MARGIN, reach)
    side = max(_LEAST_SIDE[class_name], right - left, bottom - top + _MARGIN)
    left, top = (left + right - side) // 2, bottom - side
    undrawn = len(weapons) - sum(map(len, loads.values()))
    tally = (
        f'<text class="fm-figure" x="{left + side - _MARGIN}" y="{top + 70}" font-size="52" '
        f'text-anchor="end" stroke="none">+{undrawn} more</text>'
    )
    armed = counted(len(weapons), "weapon") if weapons else "no weapons"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="fm-schematic" viewBox="{left} {top} {side} {side}" '
        f'role="img" aria-label="{class_name.capitalize()} mech with {armed}">'
        f'<g class="fm-ink" stroke="#000" stroke-width="2.6" stroke-linejoin="round">'
        f"{_ground(radius)}{paths(sprites)}{tally if undrawn else ''}</g></svg>"
    )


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
