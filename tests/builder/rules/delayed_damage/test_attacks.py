from collections import Counter
from itertools import product

import pytest

from builder.rules.delayed_damage.card import HeatLevel
from builder.rules.delayed_damage.combat import Condition, Figures, Shot, heat_from_hit
from builder.rules.delayed_damage.odds import Question, answer, forecast, heat_steps, odds_of
from builder.rules.delayed_damage.samples import DEEPKEEL, KILNWARDEN, MUDLARK


@pytest.mark.parametrize(("defense", "dealt"), [(26, 0), (25, 0), (23, 2), (21, 4), (15, 4)])
def test_the_authors_example(defense, dealt):
    assert Shot(attack=11, damage=4, defense=defense).dealt(10) == dealt


def test_armor_comes_off_before_the_adjustment():
    shot = Shot(11, 4, 20, armor=3)
    assert [shot.through(1), shot.through(4), shot.through(1, 2), shot.through(4, -5)] == [0, 1, 2, 0]


def test_heat_modifies_the_present_click_and_the_last_level_holds():
    card = DEEPKEEL.but(heat_dial=[HeatLevel(attack=-1), HeatLevel(speed=-9)])
    assert Condition(card, clicks=4, pending=3).figures == Figures(9, 21, 4, 5)
    assert Condition(card, clicks=4, heat=1).figures == Figures(8, 21, 4, 5)
    assert Condition(card, clicks=4, heat=4).figures == Figures(9, 21, 4, 0)


def test_only_energy_that_gets_through_heats_and_only_a_mech_with_room():
    assert heat_from_hit(KILNWARDEN, Condition(DEEPKEEL), 3) == 1
    assert heat_from_hit(KILNWARDEN, Condition(DEEPKEEL), 0) == 0
    assert heat_from_hit(KILNWARDEN, Condition(DEEPKEEL, heat=5), 3) == 0
    assert heat_from_hit(KILNWARDEN, Condition(MUDLARK), 3) == 0
    assert heat_from_hit(DEEPKEEL, Condition(KILNWARDEN), 3) == 0


@pytest.mark.parametrize(("defense", "heat", "armor"), [(21, 0, 0), (25, 2, 1), (33, 0, 0), (23, 1, 9)])
def test_odds_match_counting_every_roll(defense, heat, armor):
    counts = Counter(
        max(0, min(4, sum(dice) + 15 + heat - defense) - armor) for dice in product(range(1, 5), repeat=4)
    )
    chances = odds_of(Shot(11, 4, defense, armor), heat).distribution
    assert {damage: chance * 256 for damage, chance in enumerate(chances) if chance} == counts


def test_an_answer():
    assert answer(Question(attack=11, damage=4, defense=17, heat=1)) == {
        "mean": 3.99609375,
        "distribution": [0.0, 0.0, 0.0, 0.00390625, 0.99609375],
    }


def test_the_gains_of_heat_add_up():
    steps = heat_steps(Shot(9, 4, 24), 5)
    assert steps[0].gain == 0
    assert sum(step.gain for step in steps) == steps[-1].odds.mean - steps[0].odds.mean > 0


def test_a_forecast_counts_clicks_and_pending_damage():
    attacker = Condition(KILNWARDEN)
    assert forecast(attacker, Condition(DEEPKEEL)).destroy_with_heat == 0
    # Four to go through 1 armor: all 5 damage, so 4d4 + 11 must reach defense 21.
    hurt = forecast(attacker, Condition(DEEPKEEL, clicks=4, pending=3))
    assert (hurt.destroy, hurt.destroy_with_heat) == (150 / 256, 1)
    assert forecast(attacker, Condition(DEEPKEEL, pending=11)).destroy == 1
