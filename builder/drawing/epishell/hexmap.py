"""The one drawing of a map, for the editor, the board and paper.

Its attributes make it black on white; on screen, static/builder/epishell/map.css colours it by class.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from html import escape

from builder.drawing.epishell import shapes
from builder.drawing.epishell.shapes import INCH, RADIUS, centre, extent, repeated
from builder.rules.epishell.hexes import hex_at
from builder.rules.epishell.hexmap import TERRAINS, HexMap, Terrain

_MARGIN = 24
_MARKS: dict[Terrain, tuple[str, str]] = {
    "obscure": (shapes.HATCH, 'fill="none" stroke="#777" stroke-width="1.3"'),
    "resistant": (shapes.RUBBLE, 'fill="#333"'),
    "hostile-1": (shapes.TRIANGLE, 'fill="#000"'),
    "hostile-2": (shapes.CROSS, 'fill="none" stroke="#000" stroke-width="3.5"'),
}
# A hostile mark sits near a corner, and the tint shows whose corner it is.
_PAPER_TINTS = {"hostile-1": "#e0e0e0", "hostile-2": "#e0e0e0"}


@dataclass(frozen=True)
class Window:
    """A part of the drawing."""

    x: float
    y: float
    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.x:g} {self.y:g} {self.width:g} {self.height:g}"

    def touches(self, name: str) -> bool:
        x, y = centre(name)
        return -RADIUS < x - self.x < self.width + RADIUS and -RADIUS < y - self.y < self.height + RADIUS


def whole(hexmap: HexMap) -> Window:
    """With room for the numbers of columns and rows."""
    width, height = extent(hexmap)
    return Window(-_MARGIN, -_MARGIN, width + _MARGIN + 4, height + _MARGIN + 4)


def _path(css: str, shape: str, hexes: list[str], paint: str) -> str:
    return f'<path class="{css}" {paint} d="{repeated(shape, hexes)}"/>' if hexes else ""


def _texts(css: str, size: int, fill: str, texts: Iterable[tuple[float, float, object]]) -> str:
    each = "".join(f'<text x="{x:g}" y="{y:g}">{text}</text>' for x, y, text in texts)
    font = f'font-family="Fira Sans" font-size="{size}"'
    return f'<g class="{css}" {font} fill="{fill}" text-anchor="middle">{each}</g>'


def _terrain(by_type: dict[Terrain, list[str]]) -> str:
    tints = (
        _path(f"hx-tint hx-{key}", shapes.OUTLINE, hexes, f'fill="{_PAPER_TINTS.get(key, "none")}"')
        for key, hexes in by_type.items()
    )
    marks = (
        _path(f"hx-mark hx-{key}", _MARKS[key][0], hexes, _MARKS[key][1]) for key, hexes in by_type.items()
    )
    return "".join((*tints, *marks))


def _starting_side(side: str, hexes: list[str]) -> str:
    letters = [(x, y + 21, side) for x, y in map(centre, hexes)]
    tint = _path(f"hx-start hx-side-{side}", shapes.OUTLINE, hexes, 'fill="#e9e9e9"')
    return tint + _texts("hx-note", 12, "#444", letters)


def _objectives(numbered: list[tuple[int, str]]) -> str:
    paint = 'fill="#fff" stroke="#000" stroke-width="2.5"'
    figures = [(x, y + 8, number) for number, name in numbered for x, y in (centre(name),)]
    diamonds = _path("hx-objective", shapes.DIAMOND, [name for _, name in numbered], paint)
    return diamonds + _texts("hx-figure", 16, "#000", figures)


def _edge_numbers(hexmap: HexMap) -> str:
    columns = [(centre(hex_at(n, 1))[0], -7, f"{n:02}") for n in range(1, hexmap.columns + 1)]
    rows = [(-13, INCH * n - 20, f"{n:02}") for n in range(1, hexmap.rows + 1)]
    return _texts("hx-note", 17, "#444", [*columns, *rows])


@lru_cache(maxsize=32)
def layers(hexmap: HexMap, window: Window | None = None) -> str:
    """The inside of the SVG. A window of it is for playing on, so each hex there bears its own number."""
    hexes = [name for name in hexmap.hexes() if window is None or window.touches(name)]
    shown, terrain = set(hexes), hexmap.terrain()
    numbers = [(x, y - 19, name) for name in hexes for x, y in (centre(name),)]
    return "".join(
        (
            _path("hx-ground", shapes.OUTLINE, hexes, 'fill="#fff"'),
            *(
                _starting_side(side, [each for each in hexmap.starting_hexes(side) if each in shown])
                for side in "AB"
            ),
            _terrain({key: [name for name in hexes if key in terrain.get(name, ())] for key in TERRAINS}),
            _path("hx-grid", shapes.OUTLINE, hexes, 'fill="none" stroke="#555" stroke-width=".7"'),
            _objectives([(n, goal.hex) for n, goal in enumerate(hexmap.objectives, 1) if goal.hex in shown]),
            _texts("hx-note", 6, "#333", numbers) if window else _edge_numbers(hexmap),
        )
    )


def map_svg(hexmap: HexMap, window: Window | None = None, size: tuple[float, float] | None = None) -> str:
    """`size` is in millimetres."""
    sized = f' width="{size[0]:.2f}mm" height="{size[1]:.2f}mm"' if size else ""
    frame = ""
    if window:
        box = f"M{window.x} {window.y}h{window.width}v{window.height}h-{window.width}z"
        frame = f'<path fill="none" stroke="#000" d="{box}"/>'
    label = escape(f"Map of {hexmap.name}: {hexmap.summary}")
    return (
        f'<svg class="hx-map" viewBox="{window or whole(hexmap)}"{sized} role="img" aria-label="{label}">'
        f"{layers(hexmap, window)}{frame}</svg>"
    )


def swatch(terrain: Terrain) -> str:
    """One hex of a type, for a legend."""
    lone = [hex_at(1, 1)]
    return (
        f'<svg class="hx-map hx-swatch" viewBox="-1 -1 {2 * RADIUS + 2} {INCH + 2}" aria-hidden="true">'
        + _path("hx-ground", shapes.OUTLINE, lone, 'fill="#fff"')
        + _terrain({terrain: lone})
        + _path("hx-grid", shapes.OUTLINE, lone, 'fill="none" stroke="#555" stroke-width="1.5"')
        + "</svg>"
    )


def contents(hexmap: HexMap) -> str:
    """For the script's readout: as JSON, the hexes of each terrain type and objective, by name."""
    terrain = hexmap.terrain()
    found = [
        (title, [name for name, types in terrain.items() if key in types])
        for key, (title, _) in hexmap.legend().items()
    ]
    return json.dumps(
        [*found, *((goal.name, [goal.hex]) for goal in hexmap.objectives)], separators=(",", ":")
    )
