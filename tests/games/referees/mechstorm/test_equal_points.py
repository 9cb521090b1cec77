"""The price report's figure for one type against another, beside matches that the referee plays."""

from random import Random

import pytest

from builder.rules.mechstorm._prices import Meetings
from builder.rules.mechstorm.army import MechstormArmy, Unit
from builder.rules.mechstorm.profiles import PROFILES
from builder.rules.mechstorm.rulings import DEFAULT_RULINGS
from games.referees.contract import other
from games.referees.dice import Dice
from games.referees.mechstorm.actions import Draw, Move, Shoot
from games.referees.play import play
from tests.games.support import referee_for


def _next_action(state):
    if not (side := state.to_act):
        return Draw()
    unit, targets = state.ready(side)[-1], state.on_table(other(side))
    if not targets:
        return Move(unit=unit)
    return Shoot(unit=unit, target=min(targets, key=lambda each: state.units[each].strength.total))


def played_edge(first, second, points, matches):
    """The share of its army that the second loses, over the first's share."""
    profiles, chance = {"A": PROFILES[first], "B": PROFILES[second]}, Random(1)
    counts = {side: points // each.cost for side, each in profiles.items()}
    armies = (
        MechstormArmy(name=side, units=[Unit(name=side, type=profiles[side].type, count=counts[side])])
        for side in "AB"
    )
    referee, lost = referee_for(*armies), dict.fromkeys("AB", 0)
    for _ in range(matches):
        state = referee.start()
        while not state.winner:
            state = play(referee, state, _next_action(state), Dice(chance=chance)).state
        for side, profile in profiles.items():
            left = sum(state.units[unit].strength.total for unit in state.living(side)) / profile.toughness
            lost[side] += (counts[side] - left) * profile.cost
    return lost["B"] / lost["A"]


def test_many_pups_get_no_more_volleys_than_a_few_titans():
    """If every unit fired every round, the pups' figure would be seven times as high."""
    worked_out = Meetings.of([PROFILES["pup"], PROFILES["titan"]], DEFAULT_RULINGS).edges(0)[1]
    assert played_edge("pup", "titan", points=66, matches=20) == pytest.approx(worked_out, rel=0.2)
