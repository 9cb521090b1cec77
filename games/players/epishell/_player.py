"""What both levels share: the phases of a match, and the way out of one that nobody can win."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import cached_property
from random import Random

from games.players._contract import Decision, Player
from games.players.epishell import _reasons as reasons
from games.players.epishell._chart import Chart, chart_of
from games.players.epishell._gunnery import Gunnery
from games.players.epishell._survey import Attack, Survey
from games.players.epishell._ways import Stop, way_to_fight
from games.referees.contract import Side, other
from games.referees.epishell.ground import Route
from games.referees.epishell.referee import EpishellReferee
from games.referees.epishell.state import Allot, EpishellState, Fire, Move, Ready
from games.referees.play import Concede, End

HOPELESS_AFTER = 20
"""The Circuits that it waits, without a limit, for an enemy whom it cannot get at."""
_MOST_SEARCHED = 8


def _helpless(survey: Survey, side: Side) -> bool:
    units = survey.standing[side]
    armed = [unit for unit in units if survey.targets(unit)]
    return len(armed) <= _MOST_SEARCHED and not any(way_to_fight(survey, unit) for unit in armed)


def _giving_up(survey: Survey, side: Side) -> Decision | None:
    if survey.circuits_left is not None or survey.state.turn <= HOPELESS_AFTER or not _helpless(survey, side):
        return None
    if _helpless(survey, other(side)):
        return Decision(End(winner="draw"), "Neither side has a way to a shot that could hit.")
    return Decision(Concede(side=side), f"{survey.field.names[side]} has no way to a shot that could hit.")


def allotting(
    survey: Survey, side: Side, gains: Mapping[str, float], attacks: Mapping[str, Attack | None]
) -> Decision:
    """Every unit gets an action, and FIRE goes to those that gain most by it."""
    units, most = survey.standing[side], survey.field.actions_each(survey.state, side)
    count = min(most, max(len(units) - most, sum(gain > 0 for gain in gains.values())))
    keenest = sorted(units, key=lambda unit: -round(gains[unit], 6))[:count]
    fire = tuple(unit for unit in units if unit in keenest)
    action = Allot(side=side, fire=fire, move=tuple(unit for unit in units if unit not in fire))
    return Decision(action, reasons.for_allotment(survey, action, {unit: attacks[unit] for unit in keenest}))


def going(unit: str, to: Route | Stop, reason: str) -> Decision:
    return Decision(Move(unit=unit, to=to.hex, facing=to.facing), reason)


def firing(survey: Survey, unit: str, attack: Attack) -> Decision:
    action = Fire(unit=unit, target=attack.target, weapon=attack.gun.number)
    return Decision(action, reasons.for_shot(survey, attack))


class EpishellPlayer(Player[EpishellReferee, EpishellState]):
    @cached_property
    def gunnery(self) -> Gunnery:
        return Gunnery(self.referee.field)

    @cached_property
    def chart(self) -> Chart:
        return chart_of(self.referee.field.ground.map)

    def decide(self, state: EpishellState, side: Side, chance: Random) -> Decision:
        survey = Survey(self.referee.field, self.gunnery, self.chart, state)
        if state.turn == 0:
            return self.deploy(survey, side)
        if unit := survey.field.acting(state):
            return self.act(survey, unit)
        return _giving_up(survey, side) or self.allot(survey, side, chance)

    def deploy(self, survey: Survey, side: Side) -> Decision:
        return Decision(Ready(side=side))

    @abstractmethod
    def allot(self, survey: Survey, side: Side, chance: Random) -> Decision: ...

    @abstractmethod
    def act(self, survey: Survey, unit: str) -> Decision: ...
