"""A mech's armor and body on a pocket card. Each line is drawn apart, so a card may end after any."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from builder.printing._pocket_cards.rows import Cell, Row, Section
from builder.printing.order import Damage
from builder.printing.parts import artwork
from builder.rules.full_mech.combat import threshold_number
from builder.rules.full_mech.construction import Build

# A line is this many millimetres, however many units of the drawing it holds.
_LINE_WIDTH, _LINE_HEIGHT, _SECOND_COLUMN, _COLUMN_WIDTH = 54.6, 2.9, 29.5, 25
_PITCH, _GROUP, _GROUP_GAP = 13, 5, 5
_FEWEST_A_LINE, _MOST_A_LINE = 19, 22
"""The boxes are then from 2.7 mm down to 2.2 mm across."""
_OCTAGON, _SQUARE = "l3-3h6l3 3v6l-3 3h-6l-3-3z", "v-3h12v12h-12z"


@dataclass(frozen=True)
class _Run:
    """A layer or a row, or as much of one as a line holds."""

    label: str
    boxes: int
    crossed: int


def _offset(box: int) -> int:
    return box * _PITCH + box // _GROUP * _GROUP_GAP


def _runs(letter: str, rows: Sequence[int], left: Sequence[int]) -> Iterator[_Run]:
    for number, (boxes, kept) in enumerate(zip(rows, left, strict=True), 1):
        across = boxes if boxes <= _MOST_A_LINE else 15 if boxes <= 30 else 20
        for start in range(0, boxes, across or 1):
            label = f"{letter}{number}" + "+" * (start > 0 and number < 10)
            yield _Run(label, min(across, boxes - start), boxes - kept - start)


def _line(runs: Sequence[_Run], shape: str, stroke: float, width: int) -> Row:
    whole = gone = crosses = ""
    for column, run in enumerate(runs):
        for box in range(run.boxes):
            x = round(column * width * _SECOND_COLUMN / _LINE_WIDTH) + _offset(box)
            if box < run.crossed:
                gone, crosses = f"{gone}M{x} 3{shape}", f"{crosses}M{x + 3} 3l6 6m0-6l-6 6"
            else:
                whole += f"M{x} 3{shape}"
    styles = (('fill="#fff"', whole), ('fill="#ccc"', gone), ('fill="none" stroke-width="1.6"', crosses))
    paths = "".join(f'<path {style} d="{outline}"/>' for style, outline in styles if outline)
    told = ", ".join(f"{run.boxes - min(max(run.crossed, 0), run.boxes)} of {run.boxes}" for run in runs)
    svg = (
        f'<svg viewBox="-1 -0.9 {width} 13.8" role="img" aria-label="{told}">'
        f'<g stroke="#000" stroke-width="{stroke}">{paths}</g></svg>'
    )
    labels = (Cell(f"pc-row-{column}", run.label) for column, run in enumerate(runs, 1))
    return Row("pc-hull", _LINE_HEIGHT, (*labels, Cell("pc-plates", artwork(svg))))


def _thresholds(rows: int) -> str:
    """By how many body rows are gone. The number stays as it is from the third."""
    counts = ("1", "2", "3" if rows == 4 else f"3–{rows - 1}")[: rows - 1]
    steps = [f"{count}: {threshold_number(gone)}+" for gone, count in enumerate(counts, 1)]
    return f"Rows gone {' · '.join(steps)}" if steps else ""


def armor_and_body(built: Build, damage: Damage) -> Section:
    armor = list(_runs("A", built.armor_layers, damage.get("armor", built.armor_layers)))
    body = list(_runs("B", built.body_rows, damage.get("body", built.body_rows)))
    width = _offset(max(_FEWEST_A_LINE, *(run.boxes for run in (*armor, *body)))) + 1
    abreast = 2 if _offset(max(built.body_rows)) * _LINE_WIDTH <= _COLUMN_WIDTH * width else 1
    rows = [_line([run], _OCTAGON, 0.9, width) for run in armor]
    rows += (_line(body[at : at + abreast], _SQUARE, 1.4, width) for at in range(0, len(body), abreast))
    return Section("Armor, body", tuple(rows), (Cell("pc-aside", _thresholds(len(built.body_rows))),))
