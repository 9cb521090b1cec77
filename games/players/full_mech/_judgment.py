"""What each move is worth to a veteran: its shot now, its shot next turn, and the fire that it draws."""

from typing import Any

import numpy as np

from games.players.full_mech._field import ENDGAME_TURNS, Field, Fighter, nearest, points_of
from games.players.full_mech._ground import POINTS_OF_COMPASS, Array, compass, lengths
from games.players.full_mech._guns import ARC_AT, BEHIND, TURNS_TO_BEAR, steps
from games.players.full_mech._march import March
from games.players.full_mech._moves import Moves
from games.referees.full_mech._sight import NO_COVER_INCHES

_MOST_FOES, _MOST_FRIENDS = 8, 5
_ARCS = np.arange(BEHIND)[:, None, None]
_NEXT_TURN = 0.5
_CAUTION = 0.8
_CAUTION_AHEAD, _CAUTION_BEHIND = 1.5, 0.3
_HAS_ACTED = 0.6
"""An enemy that has acted fires next turn, perhaps after this mech has moved again."""
_OUT_OF_SIGHT = 0.35
"""How likely a move is to find a line that is blocked now."""
_DRAWN_ANYWAY = 0.7
"""An enemy that can hit a friend fires whatever this mech does, so less is gained by hiding from it."""
_URGE = 0.15
"""A whole move toward the enemy, as a share of the mech's best shot."""
_FINISHING = 0.3
_FIREPOWER_A_POINT = 0.004


def worth(field: Field, fighter: Fighter) -> float:
    """Of destroying it: mostly the fire that it would have dealt, but near a turn limit its points."""
    points = field.referee.points[fighter.unit]
    if field.ends_within(ENDGAME_TURNS):
        return points + 1
    close, _, middling = fighter.guns.by_step[:3]
    firepower = (fighter.guns.best + close + middling) / 3
    return firepower * (1 if fighter.engine else 0.5) + _FIREPOWER_A_POINT * (points + 1)


def gain(field: Field, share: Any, destroys: Any) -> Any:
    """The part of a mech's worth that comes of taking a share of its boxes, and of a chance to destroy it."""
    finishing = 0.8 if field.ends_within(1) else _FINISHING
    return (1 - finishing) * share + finishing * destroys


def _gains(field: Field, means: Array, boxes: Array) -> Array:
    """The chance to destroy is a rough one here, as there are hundreds of shots to compare."""
    share = means / boxes
    return np.asarray(gain(field, np.minimum(share, 1), np.minimum(np.maximum(share - 0.5, 0), 1)))


def _after_a_walk(
    tables: Array, whose: Array | int, engine: Array | int, ahead: Array, inches: Array, *modifiers: Array
) -> Array:
    """The mean damage of a mech that first turns as it must, and then closes as far as it can."""
    cover, higher = modifiers
    left = engine - TURNS_TO_BEAR[:, ahead % POINTS_OF_COMPASS]
    closed = np.maximum(inches - left, 1)
    means = tables[whose, _ARCS, steps(closed), cover * (closed > NO_COVER_INCHES) + higher]
    return np.asarray((means * (left >= 0)).max(axis=0))


class Judgment:
    def __init__(self, field: Field, me: Fighter, march: March | None, least_progress: float | None) -> None:
        """An option with no shot must make that share of the march's progress. At 1 it must be the march."""
        self._field, self._me, self._march, self._least_progress = field, me, march, least_progress
        # Running spoils a good shot, so a mech that has one runs only to be safe.
        may_run = me.mech.shielding and not (march and march.has_arrived and least_progress is not None)
        self.moves = moves = Moves(field, me, march.routes if march else (), may_run)
        self.foes = foes = nearest(field.theirs, me)[:_MOST_FOES]
        self._friends = [each for each in nearest(field.ours, me) if each.unit != me.unit][:_MOST_FRIENDS]
        here = np.concatenate((moves.points, points_of(self._friends)))
        self.views = views = field.survey.ground.views(here, points_of(foes))
        self._likely = np.where(views.seen, 1, _OUT_OF_SIGHT)
        self._worths, self._boxes = np.array([(worth(field, foe), foe.boxes) for foe in foes]).T

        at = moves.at
        self._ahead = (views.compass[at] - 2 * moves.facings[:, None]) % POINTS_OF_COMPASS
        modifiers = (views.cover_there + views.higher_here)[at] - moves.ran[:, None]
        means = me.guns.means[ARC_AT[self._ahead], steps(views.inches)[at], modifiers] * views.seen[at]
        self.shots: Array = _gains(field, means, self._boxes) * self._worths
        """For each option, the worth of firing at each foe."""

    def _next_turn(self) -> Array:
        me, views, at = self._me, self.views, self.moves.at
        terms = self._ahead, views.inches[at], views.cover_there[at], views.higher_here[at]
        means = _after_a_walk(me.guns.means[None], 0, me.engine, *terms) * self._likely[at]
        return np.asarray((np.minimum(means / self._boxes, 1) * self._worths).max(axis=1))

    def _danger(self) -> Array:
        """For each point."""
        field, foes, views, points = self._field, self.foes, self.views, len(self.moves.points)
        later = 0 if field.ends_within(1) else _HAS_ACTED
        weights = np.array([1 if foe.mech.ready else later for foe in foes])
        engines, facings = np.array([(foe.engine, foe.place.facing) for foe in foes]).T
        ahead = views.compass + POINTS_OF_COMPASS // 2 - 2 * facings
        terms = engines, ahead, views.inches, views.cover_here, views.higher_there
        means = _after_a_walk(np.array([foe.guns.means for foe in foes]), np.arange(len(foes)), *terms)
        ours = np.array([(worth(field, each), each.boxes) for each in (self._me, *self._friends)])
        ours = ours[np.maximum(np.arange(len(means)) - points + 1, 0)]
        losses = _gains(field, means, ours[:, 1:]) * ours[:, :1] * self._likely
        anyway = losses[points:].max(axis=0, initial=0)
        added = losses[:points] - _DRAWN_ANYWAY * np.minimum(losses[:points], anyway)
        return np.asarray(np.minimum((added * weights).sum(axis=1), ours[0, 0]))

    def _progress(self, march: March) -> Array:
        """For each option, as a share of the longest march."""
        moves, start = self.moves, self._me.place
        offsets = march.way[0] - np.concatenate(([start.point], moves.points))
        inches = lengths(offsets)
        bearings = compass(offsets, inches)
        ahead = np.concatenate(([bearings[0] - 2 * start.facing], bearings[1:][moves.at] - 2 * moves.facings))
        turns = TURNS_TO_BEAR[1, ahead % POINTS_OF_COMPASS]
        gained = inches[0] + turns[0] - inches[1:][moves.at] - turns[1:]
        for number, (_, route) in enumerate(march.routes):
            gained[moves.march(number)] = route.cost
        return np.asarray(np.minimum(gained / max(march.routes[-1][1].cost, 1), 1))

    def _caution(self) -> float:
        field = self._field
        if field.ends_within(ENDGAME_TURNS) and field.leader:
            return _CAUTION_AHEAD if field.leader == field.side else _CAUTION_BEHIND
        return _CAUTION

    def best(self) -> int:
        field, march, moves = self._field, self._march, self.moves
        now = self.shots.max(axis=1)
        scores = now - self._caution() * self._danger()[moves.at]
        if not field.ends_within(1):
            scores += _NEXT_TURN * self._next_turn()
        if march and self._least_progress is not None:
            allowed = now > 0
            if not march.has_arrived:
                progress = self._progress(march).round(6)
                urge = 0 if field.ends_within(1) else _URGE
                scores += urge * self._me.guns.best * (self._worths / self._boxes).max() * progress
                if self._least_progress < 1:
                    allowed |= progress >= self._least_progress
            allowed[moves.march(len(march.routes) - 1)] = True
            scores[~allowed] = -np.inf
        # Of equals, the one that moves least.
        effort = lengths(moves.points - self._me.place.point)[moves.at] + abs(moves.last_turns) + moves.ran
        return int((scores - 1e-5 * effort).round(7).argmax())
