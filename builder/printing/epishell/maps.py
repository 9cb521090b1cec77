"""A map on paper: an overview with its briefing, and tiles to play on at true size."""

from collections.abc import Iterator
from math import ceil
from textwrap import wrap

from builder.drawing.epishell.hexmap import Window, map_svg, swatch, whole
from builder.drawing.epishell.shapes import INCH, extent
from builder.printing.document import Document, Paper, Sheet
from builder.printing.epishell.sheets import STYLESHEETS
from builder.printing.parts import Head, count_lines, fill_pages
from builder.rules.epishell.army import GAME
from builder.rules.epishell.hexmap import HexMap

LAYOUTS = {"overview": "Overview", "tiles": 'Tiles at 1" hexes', "both": "Both"}
MM_A_UNIT = 25.4 / INCH
_AROUND_A_TILE = 24
"""Millimetres for a tile's heading and ruler."""
_BRIEFING_ROOM = 70


def _briefing(hexmap: HexMap) -> list[str]:
    starts = f"Side A starts in the {hexmap.start_a.edge}, and side B in the {hexmap.start_b.edge}."
    goals = "; ".join(f"{n}. {goal.name} ({goal.hex})" for n, goal in enumerate(hexmap.objectives, 1))
    notes = (piece for paragraph in hexmap.notes.splitlines() for piece in wrap(paragraph, 1000))
    return [f"{starts} {hexmap.victory}", *([f"Objectives: {goals}."] if goals else []), *notes]


def _height(paragraph: str) -> float:
    return 1 + 4 * count_lines(paragraph, 8.5, 190)


def overview(hexmap: HexMap, paper: Paper) -> Iterator[Sheet]:
    figures = (("hexes", f"{hexmap.columns}×{hexmap.rows}"), ("Circuits", str(hexmap.circuit_limit or "any")))
    head = Head(
        f"{GAME.title} · map",
        hexmap.name,
        "North is up. A hex's number is its column, then its row.",
        figures,
    )
    legend = [(swatch(key), name, effect) for key, (name, effect) in hexmap.legend().items()]
    legend_height = 4 + max(
        10, *(4 * count_lines(f"{name}\n{effect}", 8.5, 35) for _, name, effect in legend)
    )
    briefing = _briefing(hexmap)
    first = next(fill_pages(briefing, _height, _BRIEFING_ROOM))
    room = paper.height - head.height - legend_height - sum(map(_height, first)) - 14
    window = whole(hexmap)
    scale = min(paper.width / window.width, room / window.height, MM_A_UNIT)
    drawing = map_svg(hexmap, size=(window.width * scale, window.height * scale))
    template = "builder/epishell/map_overview.html"
    yield Sheet("Overview", template, {"head": head, "drawing": drawing, "legend": legend, "briefing": first})
    for more in fill_pages(briefing[len(first) :], _height, paper.height - head.height - 10):
        yield Sheet("Briefing, continued", template, {"head": head, "continued": True, "briefing": more})


def tiles(hexmap: HexMap, paper: Paper) -> Iterator[Sheet]:
    """Equal parts of the map that butt together exactly."""
    width, height = extent(hexmap)
    across = ceil(width * MM_A_UNIT / (paper.width - 2))
    down = ceil(height * MM_A_UNIT / (paper.height - _AROUND_A_TILE))
    part = ceil(width / across), ceil(height / down)
    size = part[0] * MM_A_UNIT, part[1] * MM_A_UNIT
    for row in range(down):
        for column in range(across):
            title = f"Row {row + 1} of {down}, tile {column + 1} of {across}"
            drawing = map_svg(hexmap, Window(column * part[0], row * part[1], *part), size)
            context = {"title": title, "drawing": drawing, "inches": range(1, 5)}
            yield Sheet(title, "builder/epishell/map_tile.html", context)


def map_document(hexmap: HexMap, paper: Paper, layout: str) -> Document:
    sheets = (
        *(overview(hexmap, paper) if layout != "tiles" else ()),
        *(tiles(hexmap, paper) if layout != "overview" else ()),
    )
    return Document(hexmap.name, GAME.title, paper, sheets, STYLESHEETS)
