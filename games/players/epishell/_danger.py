"""What the enemy's shots may cost the veteran, wherever a unit ends its action."""

import numpy as np

from games.players.epishell import _weights as weights
from games.players.epishell._chart import Array
from games.players.epishell._outlook import Outlook
from games.players.epishell._survey import MOST_ENEMIES, Reach


def _elsewhere(outlook: Outlook, enemy: str, gaps: Array, unit: str) -> float:
    """The most that the enemy could do to one of the unit's friends instead."""
    survey = outlook.survey
    friends = (friend for friend in survey.enemies(enemy)[:MOST_ENEMIES] if friend != unit)
    losses = (
        outlook.of_unit(each) * outlook.shares(enemy, each)[gaps[survey.numbers[each]]] for each in friends
    )
    return max(losses, default=0.0)


def _exposure(outlook: Outlook, unit: str, reach: Reach, enemy: str, points: int) -> Array | None:
    survey, in_the_open = outlook.survey, outlook.shares(enemy, unit, 0)
    if not in_the_open[max(0, survey.apart(unit, enemy) - points - reach.most)]:
        return None
    gaps, covered = survey.gaps(enemy, points), outlook.shares(enemy, unit, survey.field.ground.map.obscure)
    ranges, obscured = gaps.take(reach.hexes), survey.chart.obscured.take(reach.hexes)
    loss: Array = outlook.of_unit(unit) * np.where(obscured, covered.take(ranges), in_the_open.take(ranges))
    if elsewhere := _elsewhere(outlook, enemy, gaps, unit):
        loss -= weights.DRAWN_FIRE * np.minimum(loss, elsewhere)
    return loss


def _shots_to_come(outlook: Outlook, unit: str, enemy: str) -> dict[int, float]:
    """How much each counts, by the points that the enemy would have to move first."""
    state, profiles = outlook.survey.state, outlook.survey.field.profiles
    piece, first = state.units[enemy], profiles[enemy].countdown >= profiles[unit].countdown
    weight = (weights.DANGER_FIRST if first else weights.DANGER_SECOND) * outlook.goes_on
    if not (state.counting or first):
        weight += weights.DANGER_UNKNOWN
    shots = {profiles[enemy].fire_points: weight * (1 if enemy in outlook.gunners else weights.THEIR_RESERVE)}
    if outlook.sits and outlook.goes_on and piece.points > 1 and not piece.done:
        shots[profiles[enemy].fire_points + piece.points - 1] = weight * weights.CHASE
    if piece.can_fire and not piece.done:
        shots[piece.points] = shots.get(piece.points, 0) + weights.DANGER_NOW
    return shots


def dangers(outlook: Outlook, unit: str, reach: Reach) -> dict[str, Array]:
    """For each enemy that matters, the cost of ending each route."""
    found: dict[str, Array] = {}
    for enemy in outlook.survey.enemies(unit)[:MOST_ENEMIES]:
        for points, weight in _shots_to_come(outlook, unit, enemy).items():
            if weight and (loss := _exposure(outlook, unit, reach, enemy, points)) is not None:
                found[enemy] = found.get(enemy, 0) + loss * (weight * outlook.caution)
    return found
