"""A piece's line art, at true size."""

from collections.abc import Iterable
from math import inf

from django.utils.html import escape
from django.utils.safestring import SafeString

from builder.drawing.full_mech.camera import trace
from builder.printing._standees.geometry import Point, Polygon, placed
from builder.printing._standees.lettering import lettered
from builder.printing.parts import artwork

BLACK, GREY, TINT, WHITE = "#000", "#777", "#e6e6e6", "#fff"
CUT_WIDTH = 0.3
_UNITS_A_MM = 100


def _traced(polygons: Iterable[Polygon]) -> str:
    """In whole numbers, which is the form that `artwork` reads fastest."""
    return "".join(
        trace([(round(x * _UNITS_A_MM), round(y * _UNITS_A_MM)) for x, y in polygon]) for polygon in polygons
    )


class Drawing:
    """Takes the room of its outline, which is the line to cut along."""

    def __init__(self, label: str, outline: Polygon) -> None:
        self.label, self._outline = label, outline
        xs, ys = zip(*outline, strict=True)
        self._corner = min(xs) - CUT_WIDTH / 2, min(ys) - CUT_WIDTH / 2
        self.width, self.height = max(xs) - min(xs) + CUT_WIDTH, max(ys) - min(ys) + CUT_WIDTH
        self._paths: list[str] = []

    def fill(self, polygons: Iterable[Polygon], colour: str = BLACK) -> None:
        self._paths.append(f'<path fill="{colour}" d="{_traced(polygons)}"/>')

    def stroke(self, polygons: Iterable[Polygon], width: float = 0.2, colour: str = BLACK) -> None:
        look = f'fill="none" stroke="{colour}" stroke-width="{width * _UNITS_A_MM:g}"'
        self._paths.append(f'<path {look} d="{_traced(polygons)}"/>')

    def write(
        self,
        words: str,
        at: Point,
        height: float,
        colour: str = BLACK,
        *,
        room: float = inf,
        align: float = 0.5,
        turn: float = 0,
    ) -> float:
        """With capitals `height` high, or less to fit the `room`. `align` runs from 0, left, to 1, right.

        Gives the width that they take.
        """
        if not words:
            return 0
        outlines, width = lettered(words)
        height = min(height, room / width)
        self.fill(placed(placed(outlines, (-align * width, 0)), at, turn, height), colour)
        return width * height

    @property
    def svg(self) -> SafeString:
        view = " ".join(f"{mm * _UNITS_A_MM:.0f}" for mm in (*self._corner, self.width, self.height))
        cut = f'fill="none" stroke="{BLACK}" stroke-width="{CUT_WIDTH * _UNITS_A_MM:g}"'
        return artwork(
            f'<svg viewBox="{view}" width="{self.width:.2f}mm" height="{self.height:.2f}mm" role="img" '
            f'aria-label="{escape(self.label)}" stroke-linejoin="round">'
            f'{"".join(self._paths)}<path {cut} d="{_traced([self._outline])}"/></svg>'
        )
