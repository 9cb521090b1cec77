from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.rules.figures import at_least, likely_outcomes, percent
from builder.rules.full_mech import combat
from builder.rules.full_mech.firepower import by_range
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.odds import Question, Volley, attack_odds, odds_of
from builder.rules.full_mech.rulings import DEFAULT_RULINGS, FullMechRulings
from builder.rules.full_mech.weapons import SIZES, TYPES, Weapon
from tests.benchmarks import icepool_odds

WEAPONS = [Weapon(type=kind, size=size) for kind, size in product(TYPES, SIZES)]
SMALL_LASER, _, LARGE_LASER, SMALL_RACK, *_, LARGE_AUTOCANNON = WEAPONS
TARGET = Mech(name="Target", mass=100, body=16, armor=32, engine=4)

distances = st.sampled_from([0, 6, 6.5, 12, 13, 24, 30.5, 36])
boxes = st.lists(st.integers(0, 4), min_size=1, max_size=4)


@given(st.lists(st.sampled_from(WEAPONS), max_size=3), distances)
def test_total_damage_agrees_with_icepool(weapons, distance):
    volley = Volley.of(weapons, distance, 0, DEFAULT_RULINGS)
    expected = icepool_odds.total_damage(volley, rerolls=18)
    odds = attack_odds(weapons, distance, 0, (1,), (1,))
    assert odds.mean == pytest.approx(float(expected.mean()), abs=1e-9)
    assert sum(odds.distribution) == pytest.approx(1, abs=1e-12)
    for damage, chance in enumerate(odds.distribution):
        assert chance == pytest.approx(float(expected.probability(damage)), abs=1e-12)


@given(
    st.lists(st.sampled_from(WEAPONS[:2]), max_size=1),
    st.lists(st.sampled_from([SMALL_LASER, *WEAPONS[3:]]), max_size=2),
    st.sampled_from([3, 12, 18]),
    boxes,
    st.lists(st.integers(0, 2), min_size=1, max_size=3).filter(any),
    st.sampled_from(["every-row", "armor-only"]),
)
def test_body_damage_agrees_with_icepool_landing_every_roll(lasers, others, distance, armor, body, ruling):
    rulings = FullMechRulings(penetration=ruling)
    weapons = lasers + others
    landed = Counter()
    by_depth = icepool_odds.damage_by_depth(Volley.of(weapons, distance, 0, rulings), len(armor) + 1, body=6)
    for damage, ways in by_depth.items():
        left = combat.land_damage(armor, body, tuple(damage), rulings)[1]
        landed[sum(body) - sum(left)] += ways / by_depth.denominator()
    odds = attack_odds(weapons, distance, 0, armor, body, rulings)
    assert odds.destroy == pytest.approx(landed[sum(body)], abs=1e-12)
    assert odds.reach_body == pytest.approx(1 - landed[0], abs=1e-12)
    assert odds.mean_body_damage == pytest.approx(sum(n * chance for n, chance in landed.items()), abs=1e-12)


def test_a_reroll_passes_armor_that_ordinary_damage_cannot():
    assert attack_odds([SMALL_LASER], 6, 0, (50,), (5,)).reach_body == pytest.approx(1 / 6 * 1 / 2)
    assert attack_odds([SMALL_LASER], 6, 0, (50, 0, 50), (5,)).reach_body == pytest.approx(1 / 36 * 1 / 2)
    assert attack_odds([SMALL_RACK], 6, 0, (4,), (5,)).reach_body == 0


def test_only_weapons_that_bear_and_reach_are_counted():
    attacker = TARGET.but(weapons=(SMALL_LASER, LARGE_LASER))

    def mean(**settings):
        return odds_of(Question(attacker=attacker, target=TARGET, **settings)).mean

    assert mean(distance=6) == pytest.approx(3.2)
    assert mean(distance=6, arc="left") == pytest.approx(0.8)
    assert mean(distance=6, ran=True) == pytest.approx(1.6)
    assert mean(distance=6, ran=True, rulings={"band_step": 6}) == pytest.approx(3.2)
    assert mean(distance=40, higher=True) == pytest.approx(0.8)
    assert mean(distance=40, higher=True, rulings={"height_extends_reach": False}) == 0
    assert by_range(attacker.weapons) == pytest.approx((3.2, 3.2, 1.6, 1.6, 0.8, 0.8))
    assert by_range(attacker.weapons, "left") == pytest.approx((0.8, 0.8, 0, 0, 0, 0))


@pytest.mark.parametrize("weapons", [[SMALL_LASER] * 199, [LARGE_LASER] * 120 + [LARGE_AUTOCANNON] * 80])
def test_the_heaviest_volleys_lose_no_chance_on_the_way(weapons):
    # With a single box in each layer, nearly every layer fills, and the rest is the total's own tail.
    odds = attack_odds(weapons, 9, 0, (1, 1), (160,))
    assert sum(odds.distribution) == pytest.approx(1, abs=1e-11)
    assert sum(n * chance for n, chance in enumerate(odds.distribution)) == pytest.approx(odds.mean)
    assert odds.destroy == pytest.approx(at_least(odds.distribution)[162], abs=1e-8)


def test_chances_are_never_rounded_to_none_or_to_certain():
    shown = [percent(chance) for chance in (0, 1e-9, 0.1234, 0.99999, 1 - 1e-15)]
    assert shown == ["0%", "<0.1%", "12.3%", ">99.9%", "100%"]
    assert likely_outcomes((0, 1e-9, 0.5, 0.5, 1e-9)) == range(2, 4)
