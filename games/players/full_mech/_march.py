"""Closing on an enemy. Each march carries on from the last, so a mech that only marches always arrives."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import floor

from builder.rules.full_mech import combat
from builder.rules.full_mech.weapons import ARCS
from games.players.full_mech._field import Field, Fighter
from games.players.full_mech._guns import Guns, step
from games.referees.full_mech._setup import GAP_INCHES
from games.referees.full_mech._sight import arc_of
from games.referees.full_mech.actions import Move
from games.referees.full_mech.turns import allowance
from games.tabletop._paths import Route
from games.tabletop._places import AHEAD, FACINGS, Place, Point, distance, turns_between

_CLOSE_INCHES = 2.5
_NEAR_ENOUGH = 0.75
_MOST_LEGS = 8
_MOST_HALVINGS = 8
_NOT_WORTH_A_TURN = 0.1
_BACKING_OFF = 0.25
_TOO_SLOW_TO_STEP_OVER = 2
ELBOW_ROOM = 1.3 * GAP_INCHES
Leg = tuple[int, float]
"""A facing, and the inches along it."""


def _legs_to(start: Point, end: Point) -> list[Leg]:
    """Along the two facings on either side of the straight line."""
    east, north = end[0] - start[0], end[1] - start[1]
    beside = [east * y - north * x for x, y in AHEAD]
    for facing in range(FACINGS):
        following = (facing + 1) % FACINGS
        if beside[facing] >= 0 > beside[following]:
            return [(facing, round(-2 * beside[following], 2)), (following, round(2 * beside[facing], 2))]
    return []


def enough(guns: Guns) -> float:
    """The mean damage at which a mech stops closing, and turns to fire. Walking up always gives it."""
    return min(_NEAR_ENOUGH * guns.best, guns.by_step[0])


class March:
    def __init__(self, field: Field, me: Fighter, quarry: Fighter, way: Sequence[Point]) -> None:
        self.me, self.quarry, self.way = me, quarry, way
        self._surface, self._sight = field.referee.surface, field.survey.sight
        reach = 2 * me.engine + 2 * GAP_INCHES
        others = (each.place.point for each in field.others(me))
        self._others = [point for point in others if distance(point, me.place.point) < reach]

    def _facing_to_fire(self, place: Place) -> int | None:
        """None where the mech is not yet near enough."""
        guns, target = self.me.guns, self.quarry.place.point
        far = step(distance(place.point, target))
        if guns.by_step[far] < enough(guns):
            return None
        seen = self._sight(place, target)
        means = guns.means[: len(ARCS), far, combat.modifier(False, seen.cover, seen.higher)].tolist()
        if seen.blocked_by or not max(means) or max(means) < enough(guns):
            return None
        arcs = [arc for arc, mean in zip(ARCS, means, strict=True) if mean == max(means)]
        turned = (place.turned(turns) for turns in sorted(range(-5, 7), key=abs))
        return next(each.facing for each in turned if arc_of(each, target) in arcs)

    @cached_property
    def _facing_on_arrival(self) -> int | None:
        return self._facing_to_fire(self.me.place)

    @property
    def has_arrived(self) -> bool:
        return self._facing_on_arrival is not None

    def _round_a_mech(self, start: Point, aim: Point) -> Point:
        """A point beside any mech that stands in the way."""
        inches = distance(start, aim)
        east, north = (aim[0] - start[0]) / inches, (aim[1] - start[1]) / inches
        for x, y in sorted(self._others, key=lambda point: distance(point, start)):
            ahead = (x - start[0]) * east + (y - start[1]) * north
            right = (x - start[0]) * north - (y - start[1]) * east
            if _BACKING_OFF < ahead < min(inches + GAP_INCHES, 3) and abs(right) < GAP_INCHES:
                for side in (-ELBOW_ROOM, ELBOW_ROOM) if right > 0 else (ELBOW_ROOM, -ELBOW_ROOM):
                    beside = x + side * north, y - side * east
                    if self._has_room(beside) and self._surface.is_clear(start, beside):
                        return beside
        return aim

    def _leg(self, place: Place, aim: Point) -> Leg | None:
        """The longest that keeps the aim in view, and then the one with the least turning."""
        legs = sorted(_legs_to(place.point, aim), key=lambda leg: abs(turns_between(place.facing, leg[0])))
        parts = [(facing, round(whole / 2**n, 2)) for n in range(_MOST_HALVINGS) for facing, whole in legs]
        blind = None
        for facing, inches in sorted(parts, key=lambda leg: leg[1] < _NOT_WORTH_A_TURN):
            end = Place(place.x, place.y, facing).advanced(inches).point
            if inches and self._surface.is_clear(place.point, end):
                if not self._surface.touched(end, aim, "block"):
                    return facing, inches
                blind = blind or (facing, inches)
        return blind

    @cached_property
    def _legs(self) -> list[Leg]:
        """At least as far as the mech can run."""
        if self._facing_on_arrival is not None:
            return [(self._facing_on_arrival, 0)]
        place, way, legs, left = self.me.place, list(self.way), list[Leg](), 2.0 * self.me.engine
        while left > 0 and len(legs) < _MOST_LEGS and distance(place.point, way[-1]) > _NOT_WORTH_A_TURN:
            aim = way[0]
            if self.me.engine <= _TOO_SLOW_TO_STEP_OVER and distance(place.point, aim):
                aim = self._round_a_mech(place.point, aim)
            if not (leg := self._leg(place, aim)):
                break
            legs.append(leg)
            left -= leg[1] + abs(turns_between(place.facing, leg[0]))
            place = Place(place.x, place.y, leg[0]).advanced(leg[1])
            while way[1:] and self._surface.is_clear(place.point, way[1]):
                del way[0]
        return legs

    def _has_room(self, point: Point) -> bool:
        return all(distance(point, other) >= GAP_INCHES for other in self._others)

    def _stops(self, most: int, most_turns: int) -> Iterator[Route]:
        """The farthest first."""
        route, passed = Route(self.me.place), []
        for facing, inches in self._legs:
            wanted = turns_between(route.end.facing, facing)
            spare = min(most_turns - route.turns, floor(most - route.cost))
            route = route.turned(max(-spare, min(spare, wanted)))
            taken = min(inches, floor(round(100 * (most - route.cost), 6)) / 100) * (abs(wanted) <= spare)
            passed.append((route, taken))
            if taken < inches or abs(wanted) > spare:
                break
            route = route.advanced(taken)
        for route, inches in reversed(passed):
            while inches > 0:
                yield route.advanced(inches)
                inches = round(inches - _BACKING_OFF, 2)
            yield route

    def _is_too_close(self, point: Point) -> bool:
        """Near enough to deny it cover, it should still be easy to keep in an arc."""
        target = self.quarry.place.point
        return distance(point, target) < _CLOSE_INCHES < distance(self.me.place.point, target) - 0.5

    def route(self, move: Move) -> Route:
        most, most_turns = allowance(move, self.me.engine)
        start = Route(self.me.place)
        for route in self._stops(most, most_turns):
            point = route.end.point
            if not route.inches or (self._has_room(point) and not self._is_too_close(point)):
                if route.steps or self.has_arrived or not self._legs:
                    return self._faced(route, min(most_turns - route.turns, floor(most - route.cost)))
                break
        if self._legs and self._legs[0][0] == start.end.facing:
            # A mech stands in the way, so this one steps over it.
            for quarters in range(1, 4 * most + 1):
                route = start.advanced(quarters / 4)
                if self._has_room(route.end.point) and self._surface.is_clear(*route.corners):
                    return route
        return start

    def _faced(self, route: Route, spare: int) -> Route:
        if not (spare and route.inches) or (facing := self._facing_to_fire(route.end)) is None:
            return route
        return route.turned(max(-spare, min(spare, turns_between(route.end.facing, facing))))

    @cached_property
    def routes(self) -> list[tuple[Move, Route]]:
        """A walk, and then a run if that gets further."""
        walk = self.route("walk")
        if self.me.mech.shielding and not self.has_arrived and (run := self.route("run")).cost > walk.cost:
            return [("walk", walk), ("run", run)]
        return [("walk", walk)]
