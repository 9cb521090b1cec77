"""The move that a screen's picks lay out on the table: from a tap to a legal path, with a sensible facing."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from builder.rules._phrases import counted
from builder.rules.full_mech.weapons import ARCS, Arc
from games.boards.full_mech._table_picks import path_in, path_text, point_in
from games.boards.full_mech._table_shots import MOST_LISTED, enemies_of, shot_at, supposing
from games.boards.full_mech.picks import MatchView, picked
from games.referees.full_mech import _on_table
from games.referees.full_mech._placing import in_words
from games.referees.full_mech._sight import arc_of
from games.referees.full_mech.actions import Activate, Move
from games.referees.refusals import Refusal
from games.tabletop._paths import Route, followed
from games.tabletop._places import (
    FACINGS,
    Place,
    Point,
    bearing,
    distance,
    facing_toward,
    on_the_tape,
    turns_between,
)
from games.tabletop._reach import Reach

# Running spoils the aim, so a finger that just misses the edge of a walk is taken to mean it.
_NEAR_MISS = 0.75
_NO_MOVE = 0.2


@dataclass(frozen=True)
class Plan:
    move: Move
    route: Route
    most: int = 0

    @property
    def path(self) -> str:
        return path_text(self.route.steps)

    @property
    def title(self) -> str:
        if not self.route.inches:
            return "Turn on the spot" if self.route.steps else "Stand still"
        return f"{self.move.capitalize()} {on_the_tape(self.route.inches):g}″"

    @property
    def cost(self) -> str:
        inches, turns = on_the_tape(self.route.inches), self.route.turns
        parts = [f"{inches:g}″"] * bool(inches) + [counted(turns, "turn point")] * bool(turns)
        total = f" = {inches + turns:g}" if inches and turns else ""
        return f"{' + '.join(parts)}{total} of {self.most}" if parts else ""

    @property
    def ends(self) -> str:
        return in_words(self.route.end)


@dataclass(frozen=True)
class Moving:
    view: MatchView
    unit: str

    @cached_property
    def start(self) -> Place:
        return self.view.state.place(self.unit)

    @cached_property
    def reaches(self) -> dict[Move, Reach]:
        referee, state = self.view.referee, self.view.state
        moves: tuple[Move, ...] = ("walk", "run") if state.units[self.unit].shielding else ("walk",)
        reaches = {move: _on_table.reach(referee, state, self.unit, move) for move in moves}
        return {move: reach for move, reach in reaches.items() if reach.most}

    @cached_property
    def enemies(self) -> dict[str, Point]:
        """The nearest first."""
        points = ((each, self.view.state.place(each).point) for each in enemies_of(self.view, self.unit))
        return dict(sorted(points, key=lambda pair: distance(self.start.point, pair[1])))

    @cached_property
    def target(self) -> str | None:
        """The enemy that the player asked it to face."""
        return picked(self.view.picks, "target", list(self.enemies), "") or None

    @cached_property
    def _asked_move(self) -> Move | None:
        return next((move for move in self.reaches if move == self.view.picks.get("move")), None)

    @cached_property
    def _tapped(self) -> Point | None:
        return point_in(self.view.picks.get("to", ""), self.view.referee.surface.table)

    @cached_property
    def _quarry(self) -> Point | None:
        """The enemy to face, even at the cost of distance."""
        nearest = next(iter(self.enemies), None) if self._asked_move and not self._tapped else None
        return self.enemies.get(self.target or nearest or "")

    @cached_property
    def aim(self) -> Point:
        """Where the player wants it. Told only to walk or to run, it makes for the enemy."""
        return self._tapped or (self._quarry if self._asked_move else None) or self.start.point

    @property
    def stays(self) -> bool:
        return distance(self.aim, self.start.point) < _NO_MOVE

    @cached_property
    def plan(self) -> Plan:
        if given := self._given():
            return given
        if not self.reaches:
            return Plan("stand", Route(self.start))
        move, route = self._toward_aim()
        facing = picked(self.view.picks, "facing", range(FACINGS), -1)
        if facing < 0 and (quarry := self._quarry):
            facing = facing_toward(route.end.point, quarry)
            if route.inches and arc_of((kept := self._faced(move, route)).end, quarry) == "front":
                return self._plan(move, kept)
        if facing >= 0:
            return self._turned_to(move, route, facing)
        return self._plan(move, self._faced(move, route) if route.inches else route)

    @property
    def must_run(self) -> bool:
        """Whether it runs only because the place is out of a walk's reach."""
        return self.plan.move == "run" and not self._asked_move

    @cached_property
    def after(self) -> MatchView:
        return supposing(self.view, self.unit, self.plan.route.end, self.plan.move == "run")

    def may_face(self, facing: int) -> bool:
        turns = abs(turns_between(self.start.facing, facing))
        return any(turns <= reach.most_turns for reach in self.reaches.values())

    def _plan(self, move: Move, route: Route) -> Plan:
        if not route.steps:
            return Plan("stand", route)
        move = move if route.inches else "walk"
        return Plan(move, route, self.reaches[move].most)

    def _given(self) -> Plan | None:
        """A whole path, as the computer advises one, if the rules allow it."""
        if (move := self._asked_move) and "path" in self.view.picks:
            with suppress(Refusal):
                steps = path_in(self.view.picks.get("path", ""))
                action = Activate(unit=self.unit, move=move, path=steps, out_of_turn=True)
                _on_table.activate(self.view.referee, self.view.state, action)
                return Plan(move, followed(self.start, steps), self.reaches[move].most)
        return None

    def _near(self, move: Move, facing: int | None = None) -> Route | None:
        reach = self.reaches[move]
        return reach.route_to(self.start.point, facing) if self.stays else reach.route_near(self.aim, facing)

    def _toward_aim(self) -> tuple[Move, Route]:
        move = self._asked_move or "walk"
        route = self._near(move) or Route(self.start)
        short = distance(route.end.point, self.aim)
        if not self._asked_move and short > _NEAR_MISS and "run" in self.reaches:
            run = self._near("run")
            if run and distance(run.end.point, self.aim) < short - _NEAR_MISS / 2:
                return "run", run
        return move, route

    def _turned_to(self, move: Move, route: Route, facing: int) -> Plan:
        """It gives up distance for the turn, and then its run. Past that, it turns as far as it can."""
        most = self.reaches["walk"].most_turns
        facing = self.start.turned(min(max(turns_between(self.start.facing, facing), -most), most)).facing
        if turned := self.reaches[move].route_to(route.end.point, facing) or self._near(move, facing):
            return self._plan(move, turned)
        return self._plan("walk", self._near("walk", facing) or route)

    def _faced(self, move: Move, route: Route) -> Route:
        """To the same spot, with what is left spent on facing the best target, or else the nearest enemy."""
        end = route.end
        near = sorted(self.enemies, key=lambda each: distance(end.point, self.enemies[each]))
        if not (near := [self.target] if self.target else near[:MOST_LISTED]):
            return route
        there = supposing(self.view, self.unit, end, move == "run")
        means: dict[tuple[str, Arc | None], float] = {
            (shot.target, arc): replace(shot, seen=replace(shot.seen, arc=arc)).mean
            for shot in (shot_at(there, each) for each in near)
            for arc in ARCS
        }

        def merit(option: Route) -> tuple[float, float, float]:
            harm = {each: means.get((each, arc_of(option.end, self.enemies[each])), 0) for each in near}
            best = max(near, key=harm.__getitem__)
            return harm[best], -abs(bearing(option.end, self.enemies[best])), -option.cost

        options = (self.reaches[move].route_to(end.point, facing) for facing in range(FACINGS))
        return max((route, *filter(None, options)), key=merit)
