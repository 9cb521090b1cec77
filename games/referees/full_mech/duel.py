"""Estimates a duel between two mechs by playing it through the referee, many times, from a seed."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt
from random import Random
from time import monotonic

from builder.rules.full_mech.army import FullMechArmy, ListedMech
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.rulings import FullMechRulings
from games.referees.contract import SIDES, Action, Setup, Side, Winner, other, side_of
from games.referees.dice import Dice
from games.referees.full_mech.actions import Activate, Attack, Done, Initiative, Threshold
from games.referees.full_mech.aiming import able_weapons, target_obstacle
from games.referees.full_mech.referee import FullMechReferee
from games.referees.full_mech.state import FullMechState
from games.referees.play import play

FIGHTS = 1_000
TURN_LIMIT = 40
NEAREST = 3
MOST_SECONDS = 8
# Counted in actions and dice, so that a seed gives the same figures on any machine that is not too slow.
_WORK = 400_000
_WORK_AN_ACTION = 6
_Z_95 = 1.96


@dataclass(frozen=True)
class Share:
    count: int
    fights: int

    @property
    def chance(self) -> float:
        return self.count / self.fights

    @property
    def _wilson(self) -> tuple[float, float]:
        """The centre of the 95% Wilson interval, which stays honest near 0 and 1, and half its width."""
        z2, n = _Z_95**2, self.fights
        spread = _Z_95 * sqrt(self.count * (1 - self.chance) + z2 / 4)
        return (self.count + z2 / 2) / (n + z2), spread / (n + z2)

    @property
    def interval(self) -> tuple[float, float]:
        centre, half = self._wilson
        return max(0.0, centre - half), min(1.0, centre + half)

    @property
    def margin(self) -> float:
        """To the farther end of the interval."""
        centre, half = self._wilson
        return abs(centre - self.chance) + half


@dataclass(frozen=True)
class Estimate:
    fights: int
    shares: dict[Winner, Share]
    mean_turns: float
    out_of_time: bool


class _Fight:
    def __init__(self, referee: FullMechReferee, distance: float, closing: bool, chance: Random) -> None:
        self.referee, self.distance, self.closing, self.chance = referee, distance, closing, chance
        self.state: FullMechState = referee.start()
        self.work = 0

    def play_out(self) -> Winner:
        while self.state.winner is None and (self.state.to_act or self.state.turn < TURN_LIMIT):
            dice = Dice(chance=self.chance)
            self.state = play(self.referee, self.state, self._next_action(), dice).state
            self.work += _WORK_AN_ACTION + len(dice.results)
        return self.state.winner or "draw"

    def _next_action(self) -> Action:
        state = self.state
        if state.check:
            return Threshold()
        if state.active:
            attack = Attack(target=f"{other(side_of(state.active.unit))}1", distance=self.distance)
            if target_obstacle(self.referee, state, attack.target):
                return Done()
            weapons = able_weapons(self.referee, state, attack)
            self.work += len(state.units[state.active.unit].working)
            return attack.model_copy(update={"weapons": weapons}) if weapons else Done()
        if state.to_act is None:
            return Initiative(first=self.chance.choice(SIDES))
        unit = f"{state.to_act}1"
        engine = state.units[unit].engine(self.referee.unit(unit))
        inches = max(0, min(engine, self.distance - NEAREST)) if self.closing else 0
        self.distance -= inches
        return Activate(unit=unit, move="walk" if inches else "stand", inches=inches)


def _alone(side: Side, mech: Mech) -> FullMechArmy:
    weapons = [weapon for weapon in mech.weapons if not weapon.missing]
    unit = ListedMech.model_validate({**dict(mech), "weapons": weapons})
    return FullMechArmy(name=side, house_rules=mech.house_rules, units=(unit,))


def estimate(
    first: Mech,
    second: Mech,
    rulings: FullMechRulings,
    *,
    distance: float,
    closing: bool,
    seed: int,
    most_fights: int = FIGHTS,
    clock: Callable[[], float] = monotonic,
) -> Estimate:
    """The mechs face each other in the open and fire all that bears. `closing` has both walk straight in.

    Both fight under the first's house rules, or else the second's, without any weapon that those lack.
    """
    mechs: dict[Side, Mech] = {"A": first, "B": second}
    house_rules = first.house_rules or second.house_rules
    armies = {side: _alone(side, mech.under(house_rules)) for side, mech in mechs.items()}
    referee = FullMechReferee({side: side for side in SIDES}, armies, rulings, Setup())
    chance, deadline = Random(seed), clock() + MOST_SECONDS
    wins: Counter[Winner] = Counter()
    turns = work = 0
    late = False
    while wins.total() < most_fights and work < _WORK and not late:
        fight = _Fight(referee, distance, closing, chance)
        wins[fight.play_out()] += 1
        turns, work, late = turns + fight.state.turn, work + fight.work, clock() > deadline
    fights = wins.total()
    results: tuple[Winner, ...] = ("A", "draw", "B")
    return Estimate(fights, {result: Share(wins[result], fights) for result in results}, turns / fights, late)
