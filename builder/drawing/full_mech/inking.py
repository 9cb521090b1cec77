"""Paints sprites with as few SVG paths as it can, because WeasyPrint pays by the element."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from builder.drawing.full_mech.camera import Box, Sprite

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


@dataclass
class _Coat:
    tone: str
    boxes: list[Box] = field(default_factory=list)
    traces: list[str] = field(default_factory=list)


def _lowest_clear(coats: Sequence[_Coat], box: Box) -> int:
    """The first coat above everything that the box overlaps."""
    left, top, right, bottom = box
    for index in range(len(coats), 0, -1):
        for a, b, c, d in coats[index - 1].boxes:
            if a < right and left < c and b < bottom and top < d:
                return index
    return 0


def _coats(sprites: Sequence[Sprite]) -> list[_Coat]:
    coats: list[_Coat] = []
    for layer in (layer for sprite in sprites for layer in sprite.layers):
        floors = [_lowest_clear(coats, patch.box) for patch in layer]
        for patch, floor in zip(layer, floors, strict=True):
            for coat in coats[floor:]:
                if coat.tone == patch.tone:
                    break
            else:
                coats.append(coat := _Coat(patch.tone))
            coat.boxes.append(patch.box)
            coat.traces.append(patch.trace)
    return coats


def _filled(tone: str, paint: Mapping[str, str]) -> str:
    return f'fill="{paint[tone]}"' if tone in paint else f'class="fm-{tone}" fill="{FILLS[tone]}"'


def paths(sprites: Sequence[Sprite], paint: Mapping[str, str] | None = None) -> str:
    """`paint` has fills, by tone, that hold on paper and on every screen."""
    # Every outline goes under all the paint, so that only the outer contour stays bold.
    contour = "".join(sprite.outline for sprite in sprites if any(sprite.layers))
    wires = "".join(sprite.outline for sprite in sprites if not sprite.layers)
    return (
        f'<path class="fm-contour" stroke-width="11" d="{contour}"/>'
        f'<path class="fm-contour" stroke-width="4" d="{wires}"/>'
    ) + "".join(
        f'<path {_filled(coat.tone, paint or {})} d="{"".join(coat.traces)}"/>' for coat in _coats(sprites)
    )
