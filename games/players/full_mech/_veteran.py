"""It weighs the odds of its own fire and the enemy's, and still always presses the attack."""

from itertools import islice

import numpy as np

from games.players._contract import Decision
from games.players.full_mech import _words
from games.players.full_mech._ending import ending
from games.players.full_mech._field import ENDGAME_TURNS, Field, Fighter, nearest, points_of
from games.players.full_mech._ground import lengths
from games.players.full_mech._guns import step
from games.players.full_mech._judgment import Judgment, worth
from games.players.full_mech._player import FullMechPlayer
from games.players.full_mech._quarry import march_of
from games.players.full_mech._shots import shots
from games.players.full_mech._targets import best_attack
from games.referees.contract import other
from games.referees.full_mech._sight import arc_of
from games.referees.full_mech.actions import Initiative, Move
from games.tabletop._paths import Route
from games.tabletop._places import distance

_TURNS_TO_MANOEUVRE = 12
"""After these, a mech with no shot takes the shortest way to one, so that no match goes round in circles."""
_LEAST_PROGRESS = 0.25
_MOST_TARGETS = 8


def _urgencies(field: Field, ours: list[Fighter]) -> list[tuple[float, Fighter]]:
    """For each mech, what it could deal to the nearest enemy after a walk, as a share of its own boxes."""
    inches = lengths(points_of(ours)[:, None] - points_of(field.theirs)).round(6)
    found = []
    for me, foe, far in zip(ours, inches.argmin(axis=1).tolist(), inches.min(axis=1).tolist(), strict=True):
        mean = me.guns.by_step[step(max(1, far - me.engine))]
        found.append((round(mean / me.boxes, 6), field.theirs[foe]))
    return found


def _next_to_act(field: Field) -> Fighter:
    """In a fight, the mech that stands to lose the most fire by waiting. Before one, the least useful, so
    that the others move when more of the enemy has."""
    ready = field.ready
    if len(ready) == 1:
        return ready[0]
    urgencies = [urgency for urgency, _ in _urgencies(field, ready)]
    if max(urgencies):
        return ready[urgencies.index(max(urgencies))]
    return min(ready, key=lambda each: round(worth(field, each), 6))


def _is_threatened(field: Field, me: Fighter) -> bool:
    gaps = ((foe, distance(foe.place.point, me.place.point) - foe.engine) for foe in field.theirs)
    return any(max(arc[step(max(1, gap))] for arc in foe.guns.bounds) for foe, gap in gaps)


def _terrain(field: Field, route: Route) -> str:
    surface = field.survey.surface
    kinds = {surface.kinds[piece] for piece in surface.under(route.end.point)}
    before = {surface.kinds[piece] for piece in surface.under(route.corners[0])} if kinds else set()
    for kind, staying, entering in (
        ("hill", " on a hill", " onto a hill"),
        ("heavy", " in heavy cover", " into heavy cover"),
        ("light", " in light cover", " into light cover"),
    ):
        if kind in kinds:
            return staying if kind in before else entering
    return ""


def _keeping_away(field: Field, me: Fighter, move: Move, route: Route) -> str:
    foe = nearest([each for each in field.theirs if each.is_armed] or field.theirs, me)[0]
    hidden = field.survey.sight(route.end, foe.place.point).blocked_by
    where = f"{_words.away(field, route, foe)}{f' and behind a {hidden}' if hidden else ''}"
    why = "it guards a lead as time runs out" if me.is_armed else "it can do no damage, so it plays safe"
    return (
        f"{_words.moving(move, route)}{_terrain(field, route)}{', ending' * bool(route.steps)} {where}: {why}"
    )


class Veteran(FullMechPlayer):
    uses_terrain = True

    def initiative(self, field: Field) -> Decision:
        urgencies = _urgencies(field, field.ours)
        first = int(np.argmax([urgency for urgency, _ in urgencies]))
        urgency, foe = urgencies[first]
        if urgency:
            words = f"{field.name(field.ours[first])} is within a walk of having {field.name(foe)} in range"
            return Decision(Initiative(first=field.side), f"{words}, so it pays to go first.")
        words = "No mech on this side is within a walk of having an enemy in range"
        return Decision(Initiative(first=other(field.side)), f"{words}, so it pays to wait.")

    def activation(self, field: Field) -> Decision:
        me = field.thrifty(_next_to_act(field))
        march = march_of(field, me)
        if not march and (end := ending(field)):
            return end
        is_holding = field.ends_within(ENDGAME_TURNS) and field.leader == field.side
        plays_safe = bool(me.engine) and (is_holding or not me.is_armed)
        if not (march or (me.is_armed and not me.engine) or (plays_safe and _is_threatened(field, me))):
            return _words.activation(field, me, "stand", Route(me.place), _words.idling(me))
        least = _LEAST_PROGRESS if field.state.turn <= _TURNS_TO_MANOEUVRE else 1
        judgment = Judgment(field, me, march, None if plays_safe else least)
        option = judgment.best()
        move, route = judgment.moves.route(option)
        foes = [judgment.foes[index] for index in (-judgment.shots[option]).round(6).argsort(kind="stable")]
        if shot := next(shots(field, me, route.end, move == "run", foes), None):
            behind = "" if arc_of(shot.target.place, route.end.point) else " from outside its arcs"
            words = (
                f"{_words.moving(move, route)}{_terrain(field, route)} to fire at "
                f"{_words.aiming(field, shot)}{behind}, for {_words.damage(shot.mean)} on average"
            )
        elif plays_safe:
            words = _keeping_away(field, me, move, route)
        elif march:
            if judgment.shots[option].any():
                # The referee sees no shot where a hair's breadth promised one.
                move, route = march.routes[-1]
            words = _words.closing(field, march, move, route, _terrain(field, route))
        else:
            move, route, words = "stand", Route(me.place), _words.idling(me)
        return _words.activation(field, me, move, route, words)

    def attack(self, field: Field, me: Fighter) -> Decision | None:
        found = list(islice(self.shots_left(field, me), _MOST_TARGETS))
        return best_attack(field, me, found) if found else None
