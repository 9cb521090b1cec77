"""The map of a set-up plan, in black and white. Its unit is an inch of the table."""

from collections.abc import Iterator, Sequence
from math import floor
from typing import NamedTuple

from games.referees.full_mech._setup import ZONE_INCHES, MatchTable
from games.tabletop._drawing import GRID_INCHES, drawn_at, ground, points_of, shapes_on, transform_of
from games.tabletop._places import AHEAD, Place, Point, distance

MARGIN = 6
"""Millimetres on every side of the table, for its figures and the names of its edges."""
_BADGE = 2.1
"""The radius of a piece's number, in millimetres."""


class Mech(NamedTuple):
    unit: str
    name: str
    place: Place


class PlanMap:
    def __init__(self, table: MatchTable, scale: float) -> None:
        """`scale` is in millimetres of paper for an inch of the table."""
        self.table, self.scale, self.mm = table, scale, 1 / scale
        self._taken: list[Point] = []

    def _text(self, point: Point, words: object, size: float = 2.3, weight: int = 400) -> str:
        # Small text is laid out badly, so it is set large and scaled down.
        at = drawn_at(self.table, (point[0], point[1] - size * self.mm * 0.35))
        return (
            f'<text transform="translate({at}) scale({size * self.mm / 20:.4f})" font-size="20" '
            f'font-weight="{weight}" text-anchor="middle">{words}</text>'
        )

    def _edges(self) -> Iterator[str]:
        width, depth, mm = self.table.width, self.table.depth, self.mm
        zones = "".join(f"M0,{y:g}H{width:g}" for y in (ZONE_INCHES, depth - ZONE_INCHES))
        dashes = f'stroke-width="{0.35 * mm:.3f}" stroke-dasharray="{2 * mm:.3f}"'
        yield f'<path d="{zones}" stroke="#000" {dashes}/>'
        for x in range(0, floor(width) + 1, GRID_INCHES):
            yield self._text((x, -1.8 * mm), x)
        for y in range(0, floor(depth) + 1, GRID_INCHES):
            yield self._text((-2.8 * mm, y), y)
        yield self._text((width / 2, depth + 2.2 * mm), "NORTH · SIDE B", weight=600)
        yield self._text((width / 2, -4.6 * mm), "SOUTH · SIDE A", weight=600)

    def _free_spot(self, point: Point, rings: Sequence[float]) -> Point | None:
        """The first place for a label, at one of these many millimetres from the point."""
        for ring in rings:
            for east, north in AHEAD[3:] + AHEAD[:3]:
                x, y = spot = point[0] + east * ring * self.mm, point[1] + north * ring * self.mm
                room = min(x, y, self.table.width - x, self.table.depth - y) * self.scale
                if room > 1 and all(distance(spot, each) * self.scale > 2 * _BADGE for each in self._taken):
                    self._taken.append(spot)
                    return spot
        return None

    def _numbers(self) -> Iterator[str]:
        """Each stands on the centre of its piece, or else points to it. No pointer crosses a number."""
        pen, rings = f'stroke="#000" stroke-width="{0.2 * self.mm:.3f}"', (4.6, 7, 10, 14)
        spots = {}
        for index, shape in shapes_on(self.table).items():
            centre, is_small = (shape.centroid.x, shape.centroid.y), shape.area * self.scale**2 < 45
            spots[index + 1] = spot = self._free_spot(centre, rings if is_small else (0, *rings)) or centre
            yield f'<path d="M{points_of(self.table, (centre, spot))}" {pen}/>'
            yield f'<circle transform="translate({drawn_at(self.table, centre)})" r="{0.5 * self.mm:.3f}"/>'
        for number, spot in spots.items():
            at, radius = drawn_at(self.table, spot), (_BADGE - 0.15) * self.mm
            yield f'<circle transform="translate({at})" r="{radius:.3f}" fill="#fff" {pen}/>'
            yield self._text(spot, number, 2.5, 600)

    def _token(self, mech: Mech) -> str:
        return (
            f'<path transform="{transform_of(self.table, mech.place)} scale({max(0.5, 1.3 * self.mm):.3f})" '
            f'd="M0,-1.2 .85,1 0,.5 -.85,1Z" fill="{"#000" if mech.unit[0] == "A" else "#fff"}" '
            'stroke="#000" stroke-width=".15"/>'
        )

    def svg(self, mechs: Sequence[Mech], with_ids: bool) -> str:
        self._taken = [mech.place.point for mech in mechs]
        parts = [ground(self.table), *self._edges(), *map(self._token, mechs), *self._numbers()]
        for mech in mechs if with_ids else ():
            if spot := self._free_spot(mech.place.point, (2 * _BADGE + 0.1,)):
                parts.append(self._text(spot, mech.unit, weight=600))
        margin = MARGIN * self.mm
        width, depth = self.table.width + 2 * margin, self.table.depth + 2 * margin
        return (
            f'<svg width="{width * self.scale:.2f}mm" height="{depth * self.scale:.2f}mm" role="img" '
            f'aria-label="The table" font-family="Fira Sans" '
            f'viewBox="{-margin:.3f} {-margin:.3f} {width:.3f} {depth:.3f}">{"".join(parts)}</svg>'
        )
