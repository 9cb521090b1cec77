from math import sqrt
from random import Random
from statistics import fmean, pstdev

import pytest

from builder.rules.full_mech import combat
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.odds import attack_odds
from builder.rules.full_mech.samples import DESIGNS
from games.referees.dice import Dice
from games.referees.full_mech.actions import Attack
from games.referees.play import play
from tests.games.support import referee_for, step

SAMPLES = 1_500
GRANITE = max(DESIGNS, key=lambda mech: mech.mass)
ARMY = FullMechArmy(name="One", units=[dict(GRANITE)])


@pytest.mark.parametrize(
    ("armor", "body", "distance", "cover", "rulings"),
    [
        ((6, 3, 2, 1), (2, 2, 1, 1), 9, "none", {}),
        ((0, 14, 0, 3), (0, 1, 1, 1), 3, "none", {"penetration": "armor-only"}),
        ((0, 0, 0, 0), (0, 4, 4, 4), 9, "light", {"band_step": 6}),
        ((20, 0, 0, 0), (0, 0, 0, 2), 20, "none", {}),
    ],
)
def test_the_referee_deals_what_the_odds_foretell(armor, body, distance, cover, rulings):
    referee = referee_for(ARMY, ARMY, rulings)
    state = step(referee, referee.start(), do="initiative", first="A").state
    state = step(referee, state, do="activate", unit="A1").state
    state = state.with_unit("B1", state.units["B1"].changed(armor=armor, body=body))
    everything = tuple(range(1, len(GRANITE.weapons) + 1))
    attack, chance = Attack(target="B1", distance=distance, cover=cover, weapons=everything), Random(6)
    lost = [
        sum(body) - sum(play(referee, state, attack, Dice(chance=chance)).state.units["B1"].body)
        for _ in range(SAMPLES)
    ]
    modifiers = combat.modifier(False, cover, False)
    odds = attack_odds(GRANITE.weapons, distance, modifiers, armor, body, referee.rulings)
    assert 0.05 < odds.destroy < 0.95
    for foretold, seen in (
        (odds.mean_body_damage, lost),
        (odds.reach_body, [boxes > 0 for boxes in lost]),
        (odds.destroy, [boxes == sum(body) for boxes in lost]),
    ):
        assert fmean(seen) == pytest.approx(foretold, abs=4 * (pstdev(seen) + 0.05) / sqrt(SAMPLES))
