"""A fold-over standee. Down the page it is half a base, the rear upside down, the front, and half a base."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.utils.safestring import SafeString

from builder.printing._standees.drawing import BLACK, WHITE, Drawing
from builder.printing._standees.geometry import Polygon, box, dashes, placed, regular, spelled, spoke
from builder.printing._standees.livery import Livery
from builder.printing._text import quoted, shortened
from builder.printing.parts import MM_A_POINT, artwork, count_lines
from builder.rules.army import Copy

# Millimetres, as standees.css has them: above the picture, at each side of it, and the name's sizes.
_ABOVE_PICTURE, _MARGIN = 5, 1
_LEAST_PLATE, _AROUND_NAME = 7.6, 1.6
_NAME_SIZES = (("large", 8, 6.5), ("medium", 6.5, 5.5), ("small", 5, 5))
_LINE_A_POINT = 1.12 * MM_A_POINT
_MOST_KIND_LINES = 6
_SET_POINTS, _SMALL_SHADOW = 5, 0.6
_BAND_TOP, _BAND = 0.7, 3.4
_ARROW = spelled("0,1 -0.8,0.2 -0.3,0.2 -0.3,0 0.3,0 0.3,0.2 0.8,0.2")
_SHADOW = "#555"


@dataclass(frozen=True)
class Base:
    sides: int
    across: float
    """Between opposite flats. One flat is the front."""
    facings: int = 0
    """Ticks around the rim."""

    def front_half(self, share: float = 1) -> Polygon:
        """From its right end on the fold, down the page and round to its left."""
        corners = regular(self.sides, self.across * share)
        reach = max(x for x, _ in corners)
        return [(reach, 0), *(corner for corner in corners if corner[1] > 0.01), (-reach, 0)]


@dataclass(frozen=True)
class Figure:
    """How a game stands one of its units on the table."""

    kind: str
    """Under its name, unless it has a call sign."""
    picture: str
    """A square SVG of our own."""
    base: Base
    least_width: float = 0
    """Of its faces, where they overhang the base."""
    models: int = 1

    @property
    def width(self) -> float:
        return max(self.least_width, 2 * self.base.front_half()[0][0])


@dataclass(frozen=True)
class Faces:
    """What the page sets over a standee's drawing."""

    name: str
    caption: str
    name_size: str
    photo: str
    picture: SafeString
    shadow: SafeString
    house_rules: str = ""
    """On the rear, where the shadow shrinks to make room."""


def standees(
    copy: Copy[Any], figure: Figure, livery: Livery, photo: str, house_rules: str = ""
) -> list[tuple[Drawing, Faces]]:
    """One for each of the unit's models."""
    room = figure.width - 2 * _MARGIN
    caption = quoted(copy.call_sign) or shortened(figure.kind, _MOST_KIND_LINES, 5, room)
    size, plate = _name_plate(copy.name, caption, room)
    number = f"#{copy.number}" if copy.number else ""
    places = [f"{n} of {figure.models}" for n in range(1, figure.models + 1)] if figure.models > 1 else [""]
    # The game's own stylesheet would size and place it by its class, as for a record sheet.
    picture = re.sub(' class="[^"]*"', "", figure.picture)
    faces = Faces(copy.name, caption, size, photo, artwork(picture), artwork(_shadow(picture)), house_rules)
    if house_rules:
        lines = 1 + count_lines(house_rules, _SET_POINTS, 0.8 * room)
        plate += max(0, lines * _SET_POINTS * _LINE_A_POINT - (1 - _SMALL_SHADOW) * room)
    height = _ABOVE_PICTURE + room + plate
    return [(_drawing(figure.base, figure.width, height, livery, number, place), faces) for place in places]


def _name_plate(name: str, caption: str, room: float) -> tuple[str, float]:
    """The largest size that fits the usual plate with whole words; else the smallest, on a taller plate."""
    for size, *points in _NAME_SIZES:
        texts = list(zip((name, caption), points, strict=True))
        whole = all(count_lines(word, each, room) == 1 for text, each in texts for word in text.split())
        # A word that must break leaves up to a letter unused on every line, and emoji are wider than letters.
        width = room if whole else 0.8 * room
        height = _AROUND_NAME + sum(
            count_lines(text, each, width) * each * _LINE_A_POINT for text, each in texts
        )
        if whole and height <= _LEAST_PLATE:
            return size, _LEAST_PLATE
    return size, max(height, _LEAST_PLATE)


def _shadow(picture: str) -> str:
    return re.sub(r' (fill|stroke)="#\w+"', rf' \1="{_SHADOW}"', picture)


@lru_cache(maxsize=256)
def _drawing(base: Base, width: float, height: float, livery: Livery, number: str, place: str) -> Drawing:
    """All but the picture and the name. The origin is the middle of the top fold."""
    edge = width / 2
    flap = placed([base.front_half()], (0, height))[0]
    front = [(edge, 0), (edge, height), *flap, (-edge, height)]
    drawing = Drawing("Standee", [*front, *placed([front], turn=180)[0]])
    _front_band(drawing, edge, livery, number)
    _rear_band(drawing, edge, livery, number)
    _base(drawing, base, height, livery, place)
    reach = flap[0][0]
    folds = ((edge, 0), (reach, height), (reach, -height))
    drawing.stroke(dash for x, y in folds for dash in dashes((-x, y), (x, y)))
    return drawing


def _front_band(drawing: Drawing, edge: float, livery: Livery, number: str) -> None:
    middle = _BAND_TOP + _BAND / 2
    drawing.fill([box(-edge, _BAND_TOP, 2 * edge, _BAND)], livery.main)
    drawing.fill([box(-edge, _BAND_TOP + _BAND, 2 * edge, 0.6)], livery.trim)
    room = edge - _MARGIN
    drawing.write("FRONT", (-room, middle), 1.9, livery.ink, room=1.15 * room, align=0)
    drawing.write(number, (room, middle), 2.4, livery.ink, room=0.75 * room, align=1)


def _rear_band(drawing: Drawing, edge: float, livery: Livery, number: str) -> None:
    """Hazard stripes, which no front has."""
    top, bottom, middle = -_BAND_TOP, -_BAND_TOP - _BAND, -_BAND_TOP - _BAND / 2
    drawing.fill([box(-edge, bottom, 2 * edge, _BAND)])
    drawing.fill([box(-edge, bottom - 0.6, 2 * edge, 0.6)], livery.main)
    room = edge - _MARGIN
    word = drawing.write("REAR", (room, middle), 1.9, WHITE, room=room, align=0, turn=180)
    count = drawing.write(number, (-room, middle), 2.4, WHITE, room=0.75 * room, align=1, turn=180)
    free = 2 * room - word - count - 0.8
    starts = (room - word - 0.6 - 1.8 * n for n in range(int(free / 1.8)))
    drawing.fill(([(x, bottom), (x - 0.9, bottom), (x - 1.8, top), (x - 0.9, top)] for x in starts), WHITE)


def _base(drawing: Drawing, base: Base, height: float, livery: Livery, place: str) -> None:
    """A rim in the army's colours, around an arrow in front and the army's initials behind."""
    radius = base.across / 2
    for share, colour in ((1, livery.main), (0.84, livery.trim), (0.78, WHITE)):
        half = placed([base.front_half(share)], (0, height))
        drawing.fill([*half, *placed(half, turn=180)], colour)
    if base.facings:
        bearings = (bearing for bearing in range(0, 360, 360 // base.facings) if 90 < bearing < 270)
        ticks = placed((spoke(bearing, 0.85 * radius, radius) for bearing in bearings), (0, height))
        drawing.stroke([*ticks, *placed(ticks, turn=180)], 0.3, livery.ink)
    drawing.fill(placed(_ARROW, (0, height + 0.12 * radius), scale=0.6 * radius), BLACK)
    size, middle = (0.24, 0.22) if place else (0.3, 0.36)
    drawing.write(livery.initials, (0, -height - middle * radius), size * radius, room=radius, turn=180)
    drawing.write(place, (0, -height - 0.52 * radius), 0.17 * radius, room=0.85 * radius, turn=180)
