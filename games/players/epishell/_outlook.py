"""What units, damage and places are worth to the veteran, in one state."""

from collections.abc import Mapping
from functools import lru_cache
from math import fsum, inf

import numpy as np

from builder.rules.epishell.combat import actions_each
from games.players.epishell import _weights as weights
from games.players.epishell._chart import FAR, MOST_PLANNED, Array
from games.players.epishell._gunnery import Gun, Gunnery
from games.players.epishell._objectives import Errand, at_stake, errands
from games.players.epishell._survey import MOST_ENEMIES, Attack, Reach, Survey
from games.referees.contract import Side, other
from games.referees.epishell.field import Field

ENDGAME = 3
"""The Circuits to come, from which the score matters."""
_USUAL_LENGTH = 12
_HORIZON = 20


def firepower(field: Field, gunnery: Gunnery) -> dict[str, float]:
    """Each unit's, where the average is 1. A longer reach gets more shots."""
    found = {}
    for unit, profile in field.profiles.items():
        enemies = [each for each in field.profiles if each[0] != unit[0]][:MOST_ENEMIES]
        found[unit] = 0.01 + fsum(
            max((gun.mean * (4 + min(gun.range + profile.fire_points, 12)) for gun in guns), default=0)
            for guns in (gunnery.guns(unit, enemy, 0) for enemy in enemies)
        ) / len(enemies)
    mean = fsum(found.values()) / len(found)
    return {unit: round(each / mean, 6) for unit, each in found.items()}


def _share(gun: Gun, structure: int, wound: float) -> float:
    """Of the target's worth. It is higher the less the target has left, which concentrates fire."""
    return gun.chance * (1 if gun.damage >= structure else wound * gun.damage / structure)


@lru_cache(maxsize=4096)
def _shares(guns: tuple[Gun, ...], structure: int, wound: float) -> Array:
    shares = np.zeros(FAR + 2)
    for gun in guns:
        shares[: gun.range + 1] = np.maximum(shares[: gun.range + 1], _share(gun, structure, wound))
    return shares


def _leads(survey: Survey, side: Side) -> bool:
    a, b = zip(*survey.field.score(survey.state).values(), strict=True)
    return a != b and (a > b) == (side == "A")


def _is_level(survey: Survey) -> bool:
    return all(a == b for a, b in survey.field.score(survey.state).values())


def _temper(survey: Survey) -> tuple[float, float]:
    """Its caution, and its pull toward the enemy."""
    limit = survey.field.ground.map.circuit_limit
    age = min(1, survey.state.turn / min(_USUAL_LENGTH, limit or _USUAL_LENGTH))
    pull = weights.PULL_WITH_OBJECTIVES if at_stake(survey) else weights.PULL
    return weights.CAUTION * (1 - weights.BOLDNESS * age), pull + weights.URGE * age * age


class Outlook:
    def __init__(self, survey: Survey, side: Side, power: Mapping[str, float]) -> None:
        self.survey, self.side, self._power = survey, side, power
        left = inf if survey.circuits_left is None else survey.circuits_left
        self.goes_on = left > 0
        # A lead in objectives is soon lost, so it counts only later.
        self.sits = left <= (1 if at_stake(survey) else ENDGAME) and _leads(survey, side)
        """It has a lead to keep, and not long to keep it."""
        caution, self._pull = _temper(survey)
        self.caution = weights.LEAD if self.sits else caution
        if plays_to_win := left <= weights.LEVEL_FROM and _is_level(survey):
            self.caution, self._pull = 0, self._pull + weights.LEVEL_PULL
        self.errands = errands(survey, side, guarding=not plays_to_win)
        self._runners = {*self.errands, *errands(survey, other(side), guarding=True)} if left <= 2 else set()
        self._wound = weights.WOUND if self.goes_on else weights.LAST_WOUND
        self._stake = 1 / left if left else weights.LAST
        self.gunners = {
            unit
            for units in survey.standing.values()
            for unit in sorted(units, key=lambda each: -power[each])[: actions_each(len(units))]
        }
        """Those of each side that do most with FIRE."""

    def of_unit(self, unit: str) -> float:
        worth = 1 + weights.FIREPOWER * (self._power[unit] - 1) * self.goes_on
        return worth + weights.RUNNER * self._stake * (unit in self._runners)

    def of_attack(self, attack: Attack) -> float:
        structure = self.survey.state.units[attack.target].structure
        return self.of_unit(attack.target) * _share(attack.gun, structure, self._wound)

    def of_hurt(self, unit: str) -> float:
        """Of 1 damage from the ground."""
        hurt = weights.HURT if self.goes_on else 1
        return hurt * self._wound * self.of_unit(unit) / self.survey.state.units[unit].structure

    def shares(self, unit: str, target: str, obscured_by: int | None = None) -> Array:
        """By range: the share of the target's worth that the unit's best shot takes."""
        survey = self.survey
        guns = (
            survey.guns(unit, target)
            if obscured_by is None
            else survey.gunnery.guns(unit, target, obscured_by)
        )
        return _shares(guns, survey.state.units[target].structure, self._wound)

    def of_ways(self, unit: str, reach: Reach) -> Array:
        """What happens along each route: damage, and objectives taken."""
        worth = reach.damage * -self.of_hurt(unit)
        for goal, holder in at_stake(self.survey):
            if holder != self.side and self.survey.chart.numbers[goal.hex] in reach.hexes:
                worth += (
                    weights.TAKE * self._stake * np.array([goal.hex in each.path for each in reach.routes])
                )
        return worth

    def of_places(self, unit: str, reach: Reach) -> Array:
        """What the unit may go on to do from the end of each route."""
        worth = self._of_next_shot(unit, reach) if self.goes_on else np.zeros(len(reach.routes))
        if errand := self.errands.get(unit):
            worth += self._of_errand(unit, errand, reach)
        return worth

    def _of_next_shot(self, unit: str, reach: Reach) -> Array:
        survey, chart, profiles = self.survey, self.survey.chart, self.survey.field.profiles
        points, targets = min(profiles[unit].fire_points, MOST_PLANNED), survey.targets(unit)
        best = np.zeros(len(reach.routes))
        for target in targets:
            shares = self.shares(unit, target)
            if shares[max(0, survey.apart(unit, target) - points - reach.most)]:
                gaps = chart.gaps_to(survey.numbers[target], points).take(reach.spots)
                first = profiles[target].countdown > profiles[unit].countdown
                worth = self.of_unit(target) * (weights.ELUSIVE if first else 1)
                spared = shares[:-1] * (worth * (1 - weights.MARGIN)) + shares[1:] * (worth * weights.MARGIN)
                best = np.maximum(best, spared.take(gaps))
        best *= weights.NEXT_SHOT * (1 if unit in self.gunners else weights.RESERVE)
        for target in targets[:1]:
            within = max(survey.guns(unit, target), key=lambda gun: gun.mean).range + points - 1
            short = np.maximum(chart.travel(survey.numbers[target]).take(reach.spots) - within, 0)
            best -= short * (self._pull * (weights.ERRAND_PULL if unit in self.errands else 1))
        return best

    def _of_errand(self, unit: str, errand: Errand, reach: Reach) -> Array:
        survey = self.survey
        travel = survey.chart.travel(survey.chart.numbers[errand.goal.hex]).take(reach.spots)
        to_come = survey.field.profiles[unit].move_points * (survey.circuits_left or 0)
        guard = 1 if self.sits else weights.GUARD
        stake = weights.ERRAND * self._stake * (guard if errand.holder == self.side else 1)
        if to_come > _HORIZON:
            return stake * (1 - travel * (weights.SLOPE / _HORIZON))
        return stake * np.where(travel > to_come, 0, 1 - travel * (weights.SLOPE / (to_come + 1)))
