"""The moves that a veteran weighs: a fan of straight lines and the march, each ending in any facing."""

from collections.abc import Sequence
from functools import cache
from math import floor

import numpy as np

from games.players.full_mech._field import Field, Fighter, points_of
from games.players.full_mech._ground import Array, lengths
from games.referees.full_mech._setup import GAP_INCHES
from games.referees.full_mech.actions import Move
from games.referees.full_mech.turns import allowance
from games.tabletop._paths import Route
from games.tabletop._places import AHEAD, FACINGS

_AHEAD = np.array(AHEAD)
_TURNS = np.array(sorted(range(1 - FACINGS // 2, 1 + FACINGS // 2), key=abs))


@cache
def _fan(engine: int, may_run: bool, facing: int) -> Array:
    """For each line its facing, inches, spare turn points and whether it is a run. The first goes nowhere."""
    lines = [(facing, 0, engine, False)]
    moves: tuple[Move, ...] = ("walk", "run") if may_run else ("walk",)
    for move in moves:
        most, most_turns = allowance(move, engine)
        for turn in _TURNS[abs(_TURNS) <= most_turns].tolist():
            left = most - abs(turn)
            if move == "run":
                stops = {left, left - 2} if abs(turn) <= 2 else {left - 1}
            elif abs(turn) <= 2:
                stops = {left, left - 1, left - 2, left // 2, left // 4}
            else:
                stops = {left - 2, left // 2}
            for inches in sorted(stop for stop in stops if stop > 0):
                spare = min(most_turns - abs(turn), left - inches)
                lines.append(((facing + turn) % FACINGS, inches, spare, move == "run"))
    return np.array(lines)


class Moves:
    """`points` are where the mech can stop. An option is one of them with a facing."""

    def __init__(
        self, field: Field, me: Fighter, marches: Sequence[tuple[Move, Route]], may_run: bool
    ) -> None:
        self._start, self._marches = me.place, marches
        ground, fan, here = field.survey.ground, _fan(me.engine, may_run, me.place.facing), me.place.point
        ends = here + _AHEAD[fan[:, 0]] * fan[:, 1:2]
        has_room = lengths(ends[:, None] - points_of(field.others(me))).min(axis=1) >= GAP_INCHES
        is_open = has_room & ground.holds(ends) & ground.are_clear(here, ends)
        is_open[0] = True
        self._lines = fan[is_open]

        def spare_turns(move: Move, route: Route) -> int:
            most, most_turns = allowance(move, me.engine)
            return min(most_turns - route.turns, floor(most - route.cost))

        rows = [(route.end.facing, 0, spare_turns(move, route), move == "run") for move, route in marches]
        facings, _, spare, ran = np.concatenate((np.array(rows, int).reshape(-1, 4), self._lines)).T
        stops = np.array([route.end.point for _, route in marches]).reshape(-1, 2)
        self.points: Array = np.concatenate((stops, ends[is_open]))
        self.at, turn = np.nonzero(abs(_TURNS) <= spare[:, None])
        self.last_turns: Array = _TURNS[turn]
        self.facings: Array = (facings[self.at] + self.last_turns) % FACINGS
        self.ran: Array = ran[self.at]

    def march(self, number: int) -> int:
        """The option that is exactly that march."""
        return int(np.searchsorted(self.at, number))

    def route(self, option: int) -> tuple[Move, Route]:
        at = int(self.at[option])
        if at < len(self._marches):
            route = self._marches[at][1]
        else:
            facing, inches, _, _ = self._lines[at - len(self._marches)].tolist()
            route = Route(self._start).facing(facing).advanced(inches)
        return "run" if self.ran[option] else "walk", route.turned(int(self.last_turns[option]))
