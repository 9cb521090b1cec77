"""Where something can get to for so many inches and turn points, and by which path.

Between two points in the open, the cheapest path runs along the two facings on either side of the straight
line. Round blocks it goes by way of their corners. The search is bounded by count, so it can miss a path
through a maze, but every path that it gives is sound.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import count, pairwise
from math import floor

import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from games.tabletop._paths import Route
from games.tabletop._places import AHEAD, FACINGS, TOLERANCE, Place, Point, distance, turns_between
from games.tabletop._surface import Surface

_MOST_CORNERS = 14
_MOST_ROUTES_A_CORNER = 3
_CORNER_CLEARANCE = 0.15
# Steps are whole hundredths of an inch, so an area keeps this far inside what could be reached exactly.
_SLACK = 0.04
_PULL_OF_A_STRAIGHT_LINE = 0.4
_LINE_HALF_WIDTH = 0.12
_Legs = tuple[int, float, int, float]


def _ways(start: Point, end: Point, widest: int) -> Iterator[_Legs]:
    """Each way to get there in two legs, whose facings are at most `widest` apart."""
    east, north = end[0] - start[0], end[1] - start[1]
    for first, (x1, y1) in enumerate(AHEAD):
        for apart in range(1, widest + 1):
            second = (first + apart) % FACINGS
            x2, y2 = AHEAD[second]
            area = x1 * y2 - y1 * x2
            along, across = (
                round((east * y2 - north * x2) / area, 2),
                round((x1 * north - y1 * east) / area, 2),
            )
            if along > 0 and across > 0:
                yield first, along, second, across
                yield second, across, first, along
            elif along > 0 and across == 0 and apart == 1:
                yield first, along, first, 0


class Reach:
    def __init__(
        self,
        surface: Surface,
        start: Place,
        most: int,
        most_turns: int,
        others: Sequence[Point] = (),
        gap: float = 0,
    ) -> None:
        """Inches and turn points come to `most` together. A path never ends within `gap` of `others`."""
        self.surface, self.start, self.most, self.most_turns = surface, start, most, most_turns
        self.others, self.gap = others, gap

    def route_to(self, point: Point, facing: int | None = None) -> Route | None:
        """The cheapest. Without a facing it ends as it arrives."""
        if distance(point, self.start.point) < _SLACK / 4:
            route = Route(self.start) if facing is None else Route(self.start).facing(facing)
            return route if self._affords(route.cost, route.turns) else None
        return next(
            (route for route in self._onward(self._stops, point, facing) if self._may_stop(route)), None
        )

    def route_near(self, point: Point, facing: int | None = None) -> Route | None:
        """For a finger: to that point or the nearest in reach, and in one straight line if that is close."""
        aim = shapely.Point(point)
        lines, area = self._lines(facing), self._fans(facing)
        off_area = area.distance(aim) if not area.is_empty else float("inf")
        is_straight = lines.distance(aim) <= off_area + _PULL_OF_A_STRAIGHT_LINE
        for shape in (lines, area) if is_straight else (area, lines):
            if not shape.is_empty:
                x, y = shapely.shortest_line(shape, aim).coords[0]
                if route := self.route_to((x, y), facing):
                    return route
        return self.route_to(self.start.point, facing)

    def area(self, facing: int | None = None) -> BaseGeometry:
        """For drawing. The straight lines, which reach a turn point further, are given a little width."""
        lines = self._lines(facing).buffer(_LINE_HALF_WIDTH, cap_style="flat")
        return shapely.union(self._fans(facing), lines & self.surface.outline).simplify(_SLACK / 4)

    def _affords(self, cost: float, turns: int) -> bool:
        return cost <= self.most + TOLERANCE / 2 and turns <= self.most_turns

    def _may_stop(self, route: Route) -> bool:
        return all(distance(route.end.point, other) >= self.gap - TOLERANCE / 2 for other in self.others)

    def _onward(self, routes: Sequence[Route], point: Point, facing: int | None) -> Iterator[Route]:
        """Those routes carried on to a point, the cheapest first."""
        options = []
        for number, route in enumerate(routes):
            if route.cost + distance(route.end.point, point) > self.most + _SLACK:
                continue
            for first, along, second, across in _ways(route.end.point, point, 4 if self._corners else 1):
                facings = (route.end.facing, first, second, second if facing is None else facing)
                turns = route.turns + sum(abs(turns_between(*pair)) for pair in pairwise(facings))
                cost = round(route.inches + along + across + turns, 6)
                if self._affords(cost, turns):
                    options.append((cost, turns, number, first, along, second, across))
        for _, _, number, first, along, second, across in sorted(options):
            bend = routes[number].facing(first).advanced(along)
            if self.surface.is_clear(routes[number].end.point, bend.end.point):
                route = bend.facing(second).advanced(across)
                if self.surface.is_clear(bend.end.point, route.end.point):
                    yield route if facing is None else route.facing(facing)

    @cached_property
    def _near_blocks(self) -> BaseGeometry:
        return self.surface.blocks & shapely.Point(self.start.point).buffer(self.most + 1)

    @cached_property
    def _corners(self) -> list[Point]:
        grown = self._near_blocks.simplify(_SLACK).buffer(_CORNER_CLEARANCE, join_style="mitre")
        points = {(round(x, 2), round(y, 2)) for x, y in shapely.get_coordinates(grown).tolist()}
        ranked = sorted((round(distance(self.start.point, point), 6), point) for point in points)
        return [point for far, point in ranked if far < self.most and self.surface.holds(point)][
            :_MOST_CORNERS
        ]

    @cached_property
    def _stops(self) -> list[Route]:
        """The start, and the best few routes to each corner."""
        order = count()
        waiting: list[tuple[float, int, int, Route]] = [(0, next(order), -1, Route(self.start))]
        kept: dict[int, list[Route]] = {corner: [] for corner in range(-1, len(self._corners))}
        while waiting:
            _, _, corner, route = heappop(waiting)
            if len(kept[corner]) == _MOST_ROUTES_A_CORNER or any(
                _beats(each, route) for each in kept[corner]
            ):
                continue
            kept[corner].append(route)
            for onward, point in enumerate(self._corners):
                if onward != corner and len(kept[onward]) < _MOST_ROUTES_A_CORNER:
                    for _, found in zip(range(2), self._onward([route], point, None), strict=False):
                        heappush(waiting, (found.cost, next(order), onward, found))
        return [route for routes in kept.values() for route in routes]

    def _left(self, route: Route, *facings: int | None) -> float:
        """The inches left to a route that goes on to take these facings."""
        taken = (route.end.facing, *(facing for facing in facings if facing is not None))
        turns = route.turns + sum(abs(turns_between(*pair)) for pair in pairwise(taken))
        return self.most - route.inches - turns if turns <= self.most_turns else 0

    def _clear_for(self, place: Place, inches: float) -> float:
        """How many of those inches straight ahead stay on the table and off the blocks."""
        line = shapely.LineString([place.point, place.advanced(inches).point])
        barred = shapely.union(line & self._grown_blocks, line - self._grown_outline)
        return inches if barred.is_empty else floor(100 * barred.distance(shapely.Point(place.point))) / 100

    @cached_property
    def _grown_blocks(self) -> BaseGeometry:
        return self._near_blocks.buffer(_SLACK, join_style="mitre")

    @cached_property
    def _grown_outline(self) -> BaseGeometry:
        return self.surface.outline.buffer(TOLERANCE / 2, join_style="mitre")

    @cached_property
    def _taken(self) -> BaseGeometry:
        return shapely.MultiPoint(self.others).buffer(self.gap + _SLACK)

    def _lines(self, facing: int | None) -> BaseGeometry:
        lines = []
        for heading in range(FACINGS):
            place, left = self.start._replace(facing=heading), self._left(Route(self.start), heading, facing)
            if left > 0 and (inches := self._clear_for(place, left)):
                lines.append([place.point, place.advanced(inches).point])
        return shapely.MultiLineString(lines) - self._taken

    def _fan(self, place: Place, second: int, inches: float) -> BaseGeometry:
        """All that two legs reach: along the place's facing, and then along the second."""
        bend = place.advanced(first_leg := self._clear_for(place, inches))
        if not first_leg:
            return shapely.Polygon()
        ends = (
            bend._replace(facing=second).advanced(inches - first_leg),
            place._replace(facing=second).advanced(inches),
        )
        fan: BaseGeometry = shapely.MultiPoint([each.point for each in (place, bend, *ends)]).convex_hull
        east, north = (inches * part for part in AHEAD[second])
        for block in shapely.get_parts(fan & self._grown_blocks):
            fan -= shapely.GeometryCollection([block, translate(block, east, north)]).convex_hull
        return fan

    def _fans(self, facing: int | None) -> BaseGeometry:
        longest: dict[tuple[Place, int], float] = {}
        for route in self._stops:
            for first in range(FACINGS):
                for second in ((first - 1) % FACINGS, (first + 1) % FACINGS):
                    key = route.end._replace(facing=first), second
                    longest[key] = max(longest.get(key, 0), self._left(route, first, second, facing))
        fans = [self._fan(*key, inches) for key, inches in longest.items() if inches > 2 * _SLACK]
        # Growing first closes the hairlines between fans.
        whole = shapely.union_all([fan.buffer(_SLACK / 8, join_style="bevel") for fan in fans])
        return (whole & self.surface.outline).buffer(-_SLACK, join_style="mitre") - self._taken


def _beats(route: Route, rival: Route) -> bool:
    turns = abs(turns_between(route.end.facing, rival.end.facing))
    return route.cost + turns <= rival.cost + _SLACK and route.turns + turns <= rival.turns
