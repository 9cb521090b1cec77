"""The veteran's deployment. It ignores where the enemy stands, so that nothing can keep it rearranging."""

import numpy as np

from builder.rules.epishell.hexes import FACINGS
from games.players._contract import Decision
from games.players.epishell._objectives import at_stake
from games.players.epishell._survey import Survey
from games.referees.contract import Side, other
from games.referees.epishell.state import Deploy

_MOST_PLACED = 8


def _aims(survey: Survey, side: Side, zone: list[int]) -> dict[str, tuple[int, str]]:
    """A hex for each unit to head for, and its name. The fastest go for just enough objectives to win."""
    chart, field = survey.chart, survey.field
    units = sorted(survey.standing[side], key=lambda unit: -field.profiles[unit].move_points)[:_MOST_PLACED]
    goals = [(chart.numbers[goal.hex], goal.name) for goal, _ in at_stake(survey)]
    goals.sort(key=lambda goal: chart.travel(goal[0])[zone].min())
    wanted = goals[: min(len(goals) // 2 + 1, len(units))][::-1]
    theirs = [chart.numbers[name] for name in field.ground.map.starting_hexes(other(side))]
    middle = theirs[chart.distances[np.ix_(theirs, theirs)].sum(axis=0).argmin()]
    return dict(zip(units, [*wanted, *[(middle, "the enemy's side")] * len(units)], strict=False))


def better_start(survey: Survey, side: Side) -> Decision | None:
    """Each shortens one unit's way, so there is a last one."""
    chart, zone = survey.chart, survey.field.ground.map.starting_hexes(side)
    for unit, (aim, name) in _aims(survey, side, [chart.numbers[each] for each in zone]).items():
        travel = chart.travel(aim)
        free = [each for each in zone if survey.occupants.get(each, unit) == unit]
        costs = travel[[chart.numbers[each] for each in free]]
        if free and costs.min() < travel[survey.spot(unit)]:
            place, facing = divmod(int(costs.argmin()), len(FACINGS))
            action = Deploy(unit=unit, to=free[place], facing=FACINGS[facing])
            return Decision(action, f"Of the free hexes, {action.to} has the best way to {name}.")
    return None
