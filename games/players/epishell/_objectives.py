"""Which unit goes for which objective."""

from typing import NamedTuple

from builder.rules.epishell.hexmap import Objective
from games.players.epishell._survey import Survey
from games.referees.contract import Side, other, side_of

_OUSTING = 1.5
"""The Circuits that it is expected to take to shoot an enemy off an objective."""
_GUARDING = 1.0
"""Taking comes before guarding, unless it is this many Circuits further."""
_WARNING = 2


class Errand(NamedTuple):
    goal: Objective
    holder: Side | None


def at_stake(survey: Survey) -> list[Errand]:
    """No objective matters unless the match is decided by them."""
    hexmap = survey.field.ground.map
    if hexmap.decided_by != "objectives" or hexmap.circuit_limit is None:
        return []
    return list(map(Errand, hexmap.objectives, survey.state.held))


def points_to_come(survey: Survey, unit: str) -> int:
    """At most, from now to the Circuit limit."""
    piece, each = survey.state.units[unit], survey.field.profiles[unit].move_points
    now = piece.points * (not piece.done) if survey.state.counting else each
    return now + each * (survey.circuits_left or 0)


def _circuits(survey: Survey, unit: str, goal: Objective) -> float | None:
    """None if the unit cannot be there by the limit."""
    points = int(survey.chart.travel(survey.chart.numbers[goal.hex])[survey.spot(unit)])
    if points > points_to_come(survey, unit):
        return None
    return points / max(1, survey.field.profiles[unit].move_points)


def _threatened(survey: Survey, side: Side, goal: Objective) -> bool:
    times = (_circuits(survey, enemy, goal) for enemy in survey.standing[other(side)])
    return any(time is not None and time <= _WARNING for time in times)


def errands(survey: Survey, side: Side, guarding: bool) -> dict[str, Errand]:
    """One unit to each objective, the shortest journeys first."""
    journeys = []
    for number, errand in enumerate(at_stake(survey)):
        if errand.holder == side and not (guarding and _threatened(survey, side, errand.goal)):
            continue
        occupant = survey.occupants.get(errand.goal.hex)
        delay = _GUARDING if errand.holder == side else 0
        delay += _OUSTING if occupant and side_of(occupant) != side else 0
        for unit in survey.standing[side]:
            if (time := _circuits(survey, unit, errand.goal)) is not None:
                journeys.append((time + delay, number, unit, errand))
    given: dict[str, Errand] = {}
    for *_, unit, errand in sorted(journeys):
        if unit not in given and errand not in given.values():
            given[unit] = errand
    return given
