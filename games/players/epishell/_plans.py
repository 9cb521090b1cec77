"""Weighs each place that a unit can fire from, with each place where it can then end its action."""

from typing import NamedTuple

import numpy as np

from games.players.epishell._chart import MOST_PLANNED, Array
from games.players.epishell._danger import dangers
from games.players.epishell._outlook import Outlook
from games.players.epishell._survey import Attack, Reach
from games.referees.epishell.ground import Route

_MOST_FIRING_PLACES = 4
_POINT = 0.0005
"""Of two equal places it takes the nearer. After the shot a point costs half, so that it fires first."""
_POINT_TO_WITHDRAW = 0.03


class Plan(NamedTuple):
    worth: float
    route: Route
    attack: Attack | None = None
    """To be made at the route's end."""


def _best_end(outlook: Outlook, unit: str, reach: Reach, route: Route, ends: Array) -> float:
    """The worth of the best place that the points left after the route can buy."""
    survey = outlook.survey
    blocked, left = (
        survey.occupants.keys() - {survey.hexes[unit]},
        min(reach.most - route.points, MOST_PLANNED),
    )
    hurt, structure = outlook.of_hurt(unit), survey.state.units[unit].structure - route.damage
    return max(
        float(ends[reach.numbers[spot]]) - hurt * onward.damage - _POINT / 2 * onward.points
        for spot, onward in survey.field.ground.routes(route.hex, route.facing, left, blocked).items()
        if onward.damage < structure
    )


def plan(outlook: Outlook, unit: str, points: int, can_fire: bool) -> Plan:
    survey = outlook.survey
    reach = survey.reach(unit, points)
    places, threats = outlook.of_places(unit, reach), dangers(outlook, unit, reach)
    for threat in threats.values():
        places -= threat
    ways = outlook.of_ways(unit, reach) - _POINT * reach.points
    totals = (ways + places).round(6)
    best = Plan(float(totals.max()), reach.routes[totals.argmax()])
    if not can_fire:
        return best
    shots, attacks = survey.attacks(unit, reach, outlook.of_attack)
    promise = (shots + ways + places / 2 - _POINT_TO_WITHDRAW * reach.points).round(6)
    promising = [number for number in np.argsort(-promise, kind="stable").tolist() if attacks[number]]
    for number in dict.fromkeys([0, *promising[:_MOST_FIRING_PLACES]]):
        if (attack := attacks[number]) is None:
            continue
        ends, route, gain = places, reach.routes[number], float(shots[number] + ways[number])
        if attack.target in threats and attack.gun.damage >= survey.state.units[attack.target].structure:
            ends = places + attack.gun.chance * threats[attack.target]
        if gain + ends.max() > best.worth:
            worth = round(gain + _best_end(outlook, unit, reach, route, ends), 6)
            best = Plan(worth, route, attack) if worth > best.worth else best
    return best
