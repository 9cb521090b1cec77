"""Closes, faces and fires, and walks to objectives. It gives no thought to what the enemy may do."""

from random import Random

from builder.rules.epishell.hexes import distance
from games.players._contract import Decision
from games.players.epishell import _reasons as reasons
from games.players.epishell._chart import MOST_PLANNED
from games.players.epishell._objectives import errands
from games.players.epishell._player import EpishellPlayer, allotting, firing, going
from games.players.epishell._survey import Attack, Survey
from games.players.epishell._ways import way_to, way_to_fight
from games.referees.contract import Side, side_of
from games.referees.epishell.ground import Route
from games.referees.epishell.state import Done


def _first_shot(survey: Survey, unit: str, points: int) -> tuple[Route, Attack | None]:
    """The shortest route to a shot that does not hurt, and its best weapon against the nearest enemy."""
    reach, targets = survey.reach(unit, points), survey.targets(unit)
    worth, attacks = survey.attacks(
        unit, reach, lambda attack: attack.gun.mean + 100 * (len(targets) - targets.index(attack.target))
    )
    first = int(((worth > 0) & (reach.damage == 0)).argmax())
    return reach.routes[first], attacks[first]


def _advance(survey: Survey, unit: str) -> Decision | None:
    points = survey.state.units[unit].points
    errand = errands(survey, side_of(unit), guarding=False).get(unit)
    if (
        errand
        and errand.goal.hex not in survey.occupants
        and (way := way_to(survey, unit, {errand.goal.hex: 0}))
    ):
        stop = way.as_far_as(points)
        return going(unit, stop, reasons.for_errand(survey, unit, stop, errand)) if stop.points else None
    if way := way_to_fight(survey, unit):
        stop, enemy = way.as_far_as(points), survey.occupants[way.goal]
        return going(unit, stop, reasons.for_closing(survey, unit, stop, enemy)) if stop.points else None
    # Friends may be all that bars the way, so it keeps up with them.
    for enemy in survey.targets(unit)[:1]:
        safe = (route for route in survey.reach(unit, points).routes if not route.damage)
        route = min(safe, key=lambda each: distance(each.hex, survey.hexes[enemy]))
        if route.points:
            return going(unit, route, reasons.for_closing(survey, unit, route, enemy))
    return None


class Novice(EpishellPlayer):
    def allot(self, survey: Survey, side: Side, chance: Random) -> Decision:
        runners, gains, attacks = errands(survey, side, guarding=False), {}, {}
        for unit in survey.standing[side]:
            points = min(survey.field.profiles[unit].fire_points, MOST_PLANNED)
            attacks[unit] = attack = _first_shot(survey, unit, points)[1]
            # Those without a shot draw lots for MOVE, so that none is left behind for ever.
            gains[unit] = attack.gun.mean if attack else -chance.random() - (unit in runners)
        return allotting(survey, side, gains, attacks)

    def act(self, survey: Survey, unit: str) -> Decision:
        piece = survey.state.units[unit]
        route, attack = _first_shot(survey, unit, piece.points) if piece.can_fire else (None, None)
        if route and attack:
            if route.points:
                return going(unit, route, reasons.for_firing_place(survey, route, attack))
            return firing(survey, unit, attack)
        return (_advance(survey, unit) if piece.points else None) or Decision(Done(unit=unit))
