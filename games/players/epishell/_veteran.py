"""Plans each action by the exact odds of its own shots and the enemy's."""

from functools import cached_property
from random import Random

from games.players._contract import Decision
from games.players.epishell import _reasons as reasons
from games.players.epishell import _weights as weights
from games.players.epishell._chart import MOST_PLANNED
from games.players.epishell._deploying import better_start
from games.players.epishell._novice import Novice
from games.players.epishell._outlook import ENDGAME, Outlook, firepower
from games.players.epishell._plans import plan
from games.players.epishell._player import allotting, firing, going
from games.players.epishell._survey import Attack, Survey
from games.referees.contract import Side, side_of
from games.referees.epishell.state import Done

_MOST_WEIGHED = 24
"""A larger squad is allotted by the novice's rule."""
_WHIM = 0.01


def _presses(survey: Survey) -> bool:
    """When a match drags on, it closes as the novice does, which no stand-off or terrain can stop."""
    hexmap, left = survey.field.ground.map, survey.circuits_left
    return survey.state.turn > 8 + max(hexmap.columns, hexmap.rows) // 3 and (left is None or left > ENDGAME)


def _hope(outlook: Outlook, unit: str) -> float:
    """The best shot at an enemy that acts first, should it come closer."""
    survey, profiles = outlook.survey, outlook.survey.field.profiles
    shots = (
        outlook.of_attack(Attack(target, gun))
        for target in survey.targets(unit)
        if profiles[target].countdown > profiles[unit].countdown
        for gun in survey.guns(unit, target)
        if survey.apart(unit, target) - profiles[target].fire_points < gun.range + profiles[unit].fire_points
    )
    return weights.HOPE * max(shots, default=0)


class Veteran(Novice):
    @cached_property
    def _power(self) -> dict[str, float]:
        return firepower(self.referee.field, self.gunnery)

    def deploy(self, survey: Survey, side: Side) -> Decision:
        return better_start(survey, side) or super().deploy(survey, side)

    def allot(self, survey: Survey, side: Side, chance: Random) -> Decision:
        if _presses(survey) or len(survey.standing[side]) > _MOST_WEIGHED:
            return super().allot(survey, side, chance)
        outlook, gains, attacks = Outlook(survey, side, self._power), {}, {}
        for unit in survey.standing[side]:
            profile = survey.field.profiles[unit]
            fire = plan(outlook, unit, min(profile.fire_points, MOST_PLANNED), can_fire=True)
            move = plan(outlook, unit, min(profile.move_points, MOST_PLANNED), can_fire=False)
            hope = 0 if fire.attack else _hope(outlook, unit)
            gains[unit] = fire.worth + hope - move.worth + _WHIM * (chance.random() - 0.5)
            attacks[unit] = fire.attack
        return allotting(survey, side, gains, attacks)

    def act(self, survey: Survey, unit: str) -> Decision:
        piece, outlook = survey.state.units[unit], Outlook(survey, side_of(unit), self._power)
        _, route, attack = plan(outlook, unit, piece.points, piece.can_fire)
        if attack and route.points:
            return going(unit, route, reasons.for_firing_place(survey, route, attack))
        if attack:
            return firing(survey, unit, attack)
        if _presses(survey):
            return super().act(survey, unit)
        if route.points:
            return going(unit, route, reasons.for_move(survey, unit, route, outlook.errands.get(unit)))
        return Decision(Done(unit=unit), reasons.for_staying(survey, unit))
