from itertools import count

import pytest

from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.rulings import DEFAULT_RULINGS, FullMechRulings
from builder.rules.full_mech.samples import DESIGNS
from games.referees.full_mech.duel import TURN_LIMIT, Share, estimate
from tests.house_rules import LANCER, RESTATED

GLASS = Mech(name="Glass", mass=10, body=1, armor=0, engine=2, weapons=[{"type": "laser", "size": "small"}])


def duel(first, second, **options):
    settings = {"distance": 6, "closing": False, "seed": 1, "most_fights": 20, **options}
    return estimate(first, second, DEFAULT_RULINGS, **settings)


def test_a_seed_repeats_and_another_differs():
    assert duel(*DESIGNS[:2]) == duel(*DESIGNS[:2]) != duel(*DESIGNS[:2], seed=2)


def test_the_estimate_agrees_with_the_exact_chance():
    # One shot in two kills, and the rival never misses: a win is going first and hitting.
    rival = GLASS.but(weapons=[{"type": "autocannon", "size": "small"}])
    share = duel(GLASS, rival, most_fights=600).shares["A"]
    assert share.chance == pytest.approx(0.25, abs=share.margin)


def test_mechs_out_of_reach_draw_unless_they_close():
    apart = duel(GLASS, GLASS, distance=30, most_fights=3)
    assert (apart.shares["draw"].chance, apart.mean_turns) == (1, TURN_LIMIT)
    assert duel(GLASS, GLASS, distance=30, closing=True).shares["draw"].count == 0


def test_it_stops_when_its_time_is_up():
    slow = duel(GLASS, GLASS, clock=count().__next__)
    assert (slow.fights, slow.out_of_time) == (9, True)


def test_the_margin_does_not_vanish_at_a_clean_sweep():
    assert Share(500, 1000).margin == pytest.approx(0.0309, abs=1e-4)
    assert Share(100, 100).margin == pytest.approx(0.037, abs=1e-3)


def test_house_rules_are_fought_under_and_missing_weapons_do_nothing():
    def fought(first, second, distance):
        return estimate(
            first, second, FullMechRulings(), distance=distance, closing=False, seed=1, most_fights=5
        )

    glass = LANCER.but(body=1, armor=0, weapons=()).under(None)
    lances = LANCER.but(weapons=LANCER.weapons[:1] * 5)
    assert fought(glass, lances, 45).shares["B"].count == 5
    assert fought(glass, lances.under(None), 45).shares["draw"].count == 5
    assert fought(*(m.under(RESTATED["full-mech"]) for m in DESIGNS[:2]), 9) == fought(*DESIGNS[:2], 9)
