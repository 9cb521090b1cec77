"""The armor layers and body rows as boxes: one diagram for the designer, the sheet and the match."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from builder.rules.full_mech.combat import threshold_number
from builder.rules.full_mech.frame import divide_up

Rows = Sequence[int]

PITCH, BOX = 14, 12
_GROUP, _GROUP_GAP = 5, 3
_LABEL, _ROW_GAP, _COLUMN_GAP, _BRACE_GAP = 48, 3, 10, 2
_TRACK_LABEL, _FIGURE = 54, 6
_ROWS_IN_ONE_COLUMN = 6
_SHAPES = {"Armor": "l3-3h6l3 3v6l-3 3h-6l-3-3z", "Body": "v-3h12v12h-12z"}


@dataclass(frozen=True)
class Diagram:
    svg: str
    width: int
    height: int
    wraps: bool = False
    """A row takes more than one line."""


def _offset(box: int) -> int:
    return box * PITCH + box // _GROUP * _GROUP_GAP


@dataclass(frozen=True)
class _Step:
    """The threshold check goes by how many body rows are gone, whichever they are."""

    rows_gone: tuple[int, ...]
    check: str

    @property
    def count(self) -> str:
        first, *more = self.rows_gone
        return f"{first}–{more[-1]}:" if more else f"{first}:"

    @property
    def width(self) -> int:
        return _FIGURE * len(self.count + self.check) + 5


def _steps(rows: int) -> list[_Step]:
    runs = groupby(range(1, rows + 1), lambda gone: f"{threshold_number(gone)}+" if gone < rows else "Out")
    return [_Step(tuple(run), check) for check, run in runs]


class _Drawing:
    def __init__(self) -> None:
        self.paths = dict.fromkeys(("Armor", "Body", "gone", "fresh", "cross", "brace", "stage", "now"), "")
        self.labels = ""

    def label(self, x: int, y: int, text: str, kind: str) -> None:
        weight = ' font-weight="bold"' if kind == "check" else ""
        self.labels += f'<text class="fm-{kind}" x="{x}" y="{y + 10}"{weight}>{text}</text>'

    def row(self, part: str, x: int, y: int, room: int, boxes: int, left: int, before: int) -> int:
        """Boxes are crossed off from the left. Returns where the next row starts."""
        fitting = max(1, sum(_offset(box) + BOX < room for box in range(boxes)))
        across = fitting if boxes <= fitting or fitting < _GROUP else fitting - fitting % _GROUP
        top = y
        for box in range(boxes):
            line, place = divmod(box, across)
            start, top = x + _offset(place), y + line * PITCH
            kind = "gone" if box < boxes - before else "fresh" if box < boxes - left else part
            self.paths[kind] += f"M{start} {top + 3}{_SHAPES[part]}"
            if kind != part:
                self.paths["cross"] += f"M{start + 3} {top + 3}l6 6m0-6l-6 6"
        if top == y:
            return y + PITCH + _ROW_GAP
        self.paths["brace"] += f"M{x - 1} {y}h-3V{top + BOX}h3"
        self.label(x - _LABEL, y + PITCH, f"{boxes} boxes", "label")
        return top + PITCH + _ROW_GAP + _BRACE_GAP

    def track(self, x: int, y: int, width: int, steps: Sequence[_Step], gone: int) -> int:
        """The step that has been reached is ringed. Returns the bottom of the last line."""
        start = x
        for step in steps:
            if x + step.width > width:
                x, y = start, y + PITCH + 1
            self.paths["now" if gone in step.rows_gone else "stage"] += (
                f"M{x} {y}h{step.width}v13h-{step.width}z"
            )
            self.label(x + 3, y, step.count, "count")
            self.label(x + 2 + _FIGURE * len(step.count), y, step.check, "check")
            x += step.width + _ROW_GAP
        return y + PITCH + 1


def lay_out(
    armor_layers: Rows,
    body_rows: Rows,
    *,
    width: int = 340,
    left: tuple[Rows, Rows] | None = None,
    before: tuple[Rows, Rows] | None = None,
) -> Diagram:
    """`left` is the armor and body boxes left in each row; those lost since `before` stand out as fresh.

    A box is `BOX` units wide, and rows wrap to fit `width` units.
    """
    armor_left, body_left = left or (armor_layers, body_rows)
    armor_before, body_before = before or (armor_left, body_left)
    drawing, y = _Drawing(), 1
    for index, boxes in enumerate(armor_layers):
        drawing.label(0, y, f"Armor {index + 1}", "label")
        if not boxes:
            drawing.label(_LABEL, y, "none", "label")
        y = drawing.row("Armor", _LABEL, y, width - _LABEL, boxes, armor_left[index], armor_before[index])

    column_width = _LABEL + _offset(max(body_rows)) + _COLUMN_GAP
    columns = max(1, (width + _COLUMN_GAP) // column_width) if len(body_rows) > _ROWS_IN_ONE_COLUMN else 1
    in_a_column = divide_up(len(body_rows), columns)
    top = height = y + _ROW_GAP
    for index, boxes in enumerate(body_rows):
        column, place = divmod(index, in_a_column)
        x, y = column * column_width, y if place else top
        drawing.label(x, y, f"Body {index + 1}", "label")
        y = drawing.row(
            "Body", x + _LABEL, y, width - x - _LABEL, boxes, body_left[index], body_before[index]
        )
        height = max(height, y)

    steps = _steps(len(body_rows))
    beside = width - sum(step.width + _ROW_GAP for step in steps)
    if len(body_rows) > 1 and beside >= columns * column_width:
        x, y = beside, height - PITCH - _ROW_GAP - 1
        drawing.label(x, y - PITCH, "Body rows gone", "label")
    else:
        x, y = _TRACK_LABEL, height + 1
        drawing.label(0, y, "Rows gone", "label")
    height = drawing.track(x, y, width, steps, list(body_left).count(0))

    styles = (
        ("Armor", 'fill="#fff"'),
        ("Body", 'fill="#fff" stroke-width="1.4"'),
        ("gone", 'fill="#ccc"'),
        ("fresh", 'fill="#999"'),
        ("cross", 'fill="none" stroke-width="1.4"'),
        ("brace", 'fill="none"'),
        ("stage", 'fill="none" stroke-width="0.5"'),
        ("now", 'fill="none" stroke-width="2"'),
    )
    paths = "".join(
        f'<path class="fm-{kind.lower()}" {style} d="{drawing.paths[kind]}"/>'
        for kind, style in styles
        if drawing.paths[kind]
    )
    told = f"Armor {_told(armor_layers, armor_left)}. Body {_told(body_rows, body_left)}."
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="fm-damage" viewBox="0 0 {width} {height}" '
        f'role="img" aria-label="{told}" font-size="10">'
        f'<g class="fm-ink" stroke="#000" stroke-width="0.9">{paths}</g>{drawing.labels}</svg>'
    )
    return Diagram(svg, width, height, bool(drawing.paths["brace"]))


def damage_diagram(
    armor_layers: Rows,
    body_rows: Rows,
    *,
    width: int = 340,
    left: tuple[Rows, Rows] | None = None,
    before: tuple[Rows, Rows] | None = None,
) -> str:
    return lay_out(armor_layers, body_rows, width=width, left=left, before=before).svg


def _told(rows: Rows, left: Rows) -> str:
    pairs = zip(rows, left, strict=True)
    return ", ".join(str(boxes) if boxes == kept else f"{kept} of {boxes}" for boxes, kept in pairs)
