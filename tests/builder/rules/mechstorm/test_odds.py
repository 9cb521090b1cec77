import json
from itertools import zip_longest
from pathlib import Path

import pytest

from builder.rules.mechstorm import odds
from builder.rules.mechstorm._house_rules import MechstormHouseRules, profiles_of
from builder.rules.mechstorm.cards import Card
from builder.rules.mechstorm.combat import Strength
from builder.rules.mechstorm.profiles import PROFILES
from builder.rules.mechstorm.rulings import MechstormRulings
from tests.house_rules import RESTATED

WORKED = [json.loads(line) for line in Path(__file__).with_name("odds.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("case", WORKED, ids=lambda case: "{shooter}-{target}".format(**case["question"]))
def test_worked_answers(case):
    got, expected = odds.answer(odds.Question(**case["question"])), case["answer"]
    assert (got["mean"], got["destroy"]) == pytest.approx((expected["mean"], expected["destroy"]), abs=1e-8)
    for chance, right in zip_longest(got["distribution"], expected.get("distribution", ()), fillvalue=0):
        assert chance == pytest.approx(right, abs=1e-8)


def test_both_units_count_as_they_stand():
    pup = PROFILES["pup"]
    found = odds.volley(pup, pup, figures=2, standing=Strength(shields=0, figures=2))
    assert (found.mean, found.destroy, found.lose_a_figure) == (1, 0.25, 0.75)


def test_a_bomb_destroys_what_has_little_left():
    assert odds.bombing(Strength(1, 1)).destroy == pytest.approx(2 / 3)
    assert odds.bombing(Strength(3, 1)).destroy == 0


def test_the_grid_prices_by_the_ruling():
    by_unit = odds.grid()[0][0]
    by_figure = odds.grid(rulings=MechstormRulings(cost_per="figure"))[0][0]
    assert (by_unit.mean_a_point, by_figure.mean_a_point) == pytest.approx((2.5 / 3, 2.5 / 15))


@pytest.mark.parametrize(
    ("card", "usable", "mean", "verdict"),
    [
        ("KH", None, 2, "even"),
        ("KH", 2, 5 / 3, "loses"),
        ("AS", None, 3.5, "pays"),
        ("AS", 5, 10 / 3, "pays"),
        ("AS", 4, 3, "even"),
        ("AS", 3, 2.5, "loses"),
    ],
)
def test_whether_a_gamble_pays(card, usable, mean, verdict):
    found = odds.gamble(Card(card), usable)
    assert (found.mean, found.verdict) == (pytest.approx(mean), verdict)
    assert found.more + found.same + found.fewer == pytest.approx(1)


def test_restating_the_standard_figures_changes_no_odds():
    assert [[each.odds for each in row] for row in odds.grid(house_rules=RESTATED["mechstorm"])] == [
        [each.odds for each in row] for row in odds.grid()
    ]


def test_the_largest_unit_has_exact_odds():
    horde = {"type": "pup", "figures": 20, "shots": "3D6", "shields": 40}
    pups = profiles_of(MechstormHouseRules(name="Club", types=[horde]))["pup"]
    found = odds.volley(pups, pups)
    assert (len(found.distribution), found.mean) == (361, 105)
    assert found.destroy == pytest.approx(sum(found.distribution[60:]), abs=1e-14)
