"""A set-up plan: one page from which to lay a table out on a real one."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from builder.printing.document import Document, Paper, Sheet
from builder.printing.parts import Head
from builder.rules.full_mech.army import GAME
from games.boards.full_mech._table_picture import size_of
from games.referees.full_mech._setup import ZONE_INCHES, MatchTable
from games.tabletop._drawing import GRID_INCHES, KIND_NAMES, shapes_on
from games.tabletop._places import FACING_DEGREES, Point, distance
from games.views._tables.plan_map import MARGIN, Mech, PlanMap

MOST_ROWS = 84
# In millimetres, as plan.css has them.
_ROW, _COLUMN, _UNDER_THE_LIST = 3.7, 63.4, 30


class Row(NamedTuple):
    mark: str
    what: str
    size: str
    across: str
    along: str


def title_of(table: MatchTable) -> str:
    return f"{table.name or 'Table'}, set-up plan"


def _from_the_edges(table: MatchTable, point: Point) -> tuple[str, str]:
    across = min((point[0], "W"), (table.width - point[0], "E"))
    along = min((point[1], "S"), (table.depth - point[1], "N"))
    return f"{across[0]:.1f} {across[1]}", f"{along[0]:.1f} {along[1]}"


def _size(shape: BaseGeometry) -> str:
    """To half an inch: nobody has terrain of just that size."""
    a, b, c = shapely.get_coordinates(shapely.oriented_envelope(shape))[:3]
    sides = sorted((distance(a, b), distance(b, c)), reverse=True)
    return " × ".join(f"{max(1, round(side * 2)) / 2:g}" for side in sides)


def _rows(table: MatchTable, mechs: Sequence[Mech]) -> list[Row]:
    rows = [
        Row(
            str(index + 1),
            KIND_NAMES[table.terrain[index].kind],
            _size(shape),
            *_from_the_edges(table, (shape.centroid.x, shape.centroid.y)),
        )
        for index, shape in shapes_on(table).items()
    ]
    return rows + [
        Row(unit, name, f"faces {place.facing * FACING_DEGREES}°", *_from_the_edges(table, place.point))
        for unit, name, place in mechs
    ]


def _layout(table: MatchTable, rows: int, width: float, height: float) -> tuple[float, int]:
    """The largest scale, with its columns of the list: three under the map, or fewer beside it."""
    rooms = {3: (width, height - _ROW * (ceil(rows / 3) + 1))}
    for columns in (1, 2):
        if _ROW * (ceil(rows / columns) + 1) <= height:
            rooms[columns] = (width - _COLUMN * columns, height)
    return max(
        (min((across - 2 * MARGIN - 1) / table.width, (down - 2 * MARGIN) / table.depth), columns)
        for columns, (across, down) in rooms.items()
    )


def plan_document(table: MatchTable, mechs: Sequence[Mech], paper: Paper) -> Document:
    are_listed = len(table.terrain) + len(mechs) <= MOST_ROWS
    rows = _rows(table, mechs if are_listed else ())
    figures = (("Table", size_of(table).replace(" ", "")), ("Turn limit", str(table.turn_limit or "None")))
    about = f"The grid is {GRID_INCHES}″. Each side sets up behind its dashed line, {ZONE_INCHES}″ in."
    head = Head(f"{GAME.title} · set-up plan", table.name or "The table", about, figures)
    height = paper.height - head.height - _UNDER_THE_LIST
    scale, columns = _layout(table, len(rows), paper.width, height)
    is_beside = columns < 3
    # Mechs have long names, so they get two wide columns where that takes nothing from the map.
    spare = height - table.depth * scale - 2 * MARGIN
    is_wide = bool(mechs) and not is_beside and _ROW * (ceil(len(rows) / 2) + 1) <= spare
    columns -= is_wide
    a_column = max(1, ceil(len(rows) / columns))
    context = {
        "head": head,
        "map": PlanMap(table, scale).svg(mechs, are_listed),
        "is_beside": is_beside,
        "is_wide": is_wide,
        "columns": [rows[start : start + a_column] for start in range(0, len(rows), a_column)],
        "has_mechs": bool(mechs),
        "are_listed": are_listed,
    }
    sheet = Sheet("Set-up plan", "games/tables/plan.html", context)
    return Document(title_of(table), GAME.title, paper, (sheet,), ("games/tables/plan.css",))
