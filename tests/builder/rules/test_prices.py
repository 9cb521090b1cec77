"""The price report's exact figures, against values worked by hand."""

from fractions import Fraction as F
from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.rules._price_levels import Offer, rate
from builder.rules.full_mech import _prices as lines
from builder.rules.full_mech._figures import STANDARD
from builder.rules.full_mech._house_rules import FullMechHouseRules
from builder.rules.full_mech.weapons import ARCS
from builder.rules.mechstorm import _prices as types
from builder.rules.mechstorm._house_rules import MechstormHouseRules, profiles_of
from builder.rules.mechstorm.rulings import DEFAULT_RULINGS, MechstormRulings
from tests.house_rules import CLUB_RULES, SETS
from tests.price_lists import ALL_FREE, FREE_TYPES, HARMLESS

BY_THE_FIGURE = MechstormRulings(cost_per="figure")


def buy(title, figures=STANDARD, arcs=("front",)):
    return next(each for each in lines.buys_of(figures, arcs) if each.line.title == title)


def line_offers(house_rules):
    fights = list(lines.fights_of(house_rules._figures).values())
    return [each.in_fights(fights).offer for each in lines.buys_of(house_rules._figures)]


def meetings(house_rules, rulings=DEFAULT_RULINGS, cover=False):
    return types.Meetings.of(list(profiles_of(house_rules).values()), rulings, cover)


@pytest.mark.parametrize(
    ("title", "distance", "turns", "damage", "tons", "price"),
    [
        ("Large laser", 12, 1, 3 * F(4, 5), 3, 3),
        ("Large laser", 36, 10, 10 * F(4, 5), 3, 3),
        ("Medium laser", 30, 5, 0, 2, 3),
        ("Small missile rack", 6, 4, 4 * F(5, 2), 2, 3),
        # A ton for two more salvoes is no gain: 6 in 3 t is 4 in 2 t.
        ("Small missile rack", 6, 5, 4 * F(5, 2), 2, 3),
        ("Large autocannon", 24, 3, 3 * F(9, 2) / 2, 6, 4),
        ("Large autocannon", 24, 12, 12 * F(9, 2) / 2, 6 + 9, 4),
        ("Arc lance", 48, 6, 6 * F(4, 5), 5 + 4, 4),
        ("Rail gun", 18, 2, 2 * F(20, 6) * F(4, 6), 6, 5),
    ],
)
def test_damage_for_a_ton_and_for_a_point(title, distance, turns, damage, tons, price):
    bought = buy(
        title, STANDARD if title in {each.title for each in STANDARD.lines.values()} else CLUB_RULES._figures
    )
    assert bought.damage("ton", distance, [turns]) == [F(damage) / tons]
    assert bought.damage("point", distance, [turns]) == [F(damage) / tons / price]


def test_wide_arcs_are_paid_for_unless_they_are_free():
    large, medium = (buy(f"{size} laser", arcs=ARCS).damage("ton", 6, [1]) for size in ("Large", "Medium"))
    assert (large, medium) == ([F(12, 5) / 5], [F(8, 5) / 2])


def test_the_large_laser_should_cost_nearly_twice_as_much():
    # 18, 12 and 8 dice in the three fights. The medium rack's four best salvoes do 8, 6 and 2.
    laser, rack = F(18 + 12 + 8, 3) * F(4, 5) / 9, F(8 + 6 + 2, 3) / 9
    best, *_ = rate(line_offers(FullMechHouseRules.standard()))
    assert (best.offer.title, best.offer.a_point, best.level) == ("Large laser", laser, rack)
    assert (best.ratio, best.exact_price, best.level_price) == (F(19, 10), F(57, 10), 6)


def test_a_reach_of_four_bands_earns_its_turns():
    assert lines.fights_of(STANDARD)["close-in"] == (36, 30, 24, 18, 12, 6)
    assert lines.fights_of(CLUB_RULES._figures)["close-in"][:3] == (48, 42, 36)


def contest(figures, measure="point"):
    return lines.contest(lines.buys_of(figures), measure, lines.steps_of(figures))


def test_the_best_buys_and_those_that_never_are():
    found = contest(STANDARD)
    # A rack does 10 for 6 points, and 2.5 more with each 1.5 after that. Lasers do 1.6 a turn for 6 points.
    assert [([line.title for line in each.lines], each.turns) for each in found.reigns[6]] == [
        (["Small missile rack"], range(1, 7)),
        (["Small laser", "Medium laser", "Large laser"], range(7, 13)),
    ]
    assert {miss.line.title: (miss.share, miss.distance) for miss in found.never_best} == {
        "Medium missile rack": (F(4, 3) / F(8, 5), 18),
        "Large autocannon": (F(3, 24) / F(8, 45), 18),
        "Medium autocannon": (F(16, 9) / 16 / F(8, 45), 18),
        "Large missile rack": (F(1, 12) / F(8, 45), 18),
        "Small autocannon": (F(7, 48) / F(5, 12), 6),
    }


def test_free_lines_all_lead_and_harmless_ones_never_do():
    assert not contest(ALL_FREE._figures).never_best
    assert {miss.does_damage for miss in contest(HARMLESS._figures).never_best} == {False}
    assert {(each.verdict, each.level_price) for each in rate(line_offers(ALL_FREE))} == {("free", None)}


@pytest.mark.parametrize(
    ("worth", "price", "verdict", "level_price"),
    [
        (5, 4, "level", None),
        (4, 5, "level", None),
        (F(49, 20), 9, "dear", 3),  # 3 is 1.224 times too much, and 2 is 1.225 times too little.
        (7, 0, "free", 7),
        (500, 10, "cheap", 99),
        (500, 99, "cheap", None),
        (F(1, 9), 3, "dear", 1),
        (F(1, 9), 1, "dear", None),
        (F(7, 5), 1, "cheap", None),
        (0, 3, "useless", None),
    ],
)
def test_a_level_price_is_whole_and_in_bounds(worth, price, verdict, level_price):
    offers = [Offer("it", "It", price, F(worth)), *[Offer("usual", "Usual", 2, F(2))] * 3]
    rating = next(each for each in rate(offers) if each.offer.code == "it")
    assert (rating.verdict, rating.level_price) == (verdict, level_price)


def test_type_against_type():
    single = {"like": "wolf", "shots": "1", "needs": {"wolf": 4}}
    pair = [
        {"type": "pair", "title": "Pair", **single, "figures": 2, "shields": 0, "cost": 3},
        {"type": "lone", "title": "Lone", **single, "shields": 0, "cost": 2},
    ]
    house_rules = MechstormHouseRules(name="Small", types=pair)
    found = meetings(house_rules)
    # Two shots at 4+ both miss one time in four. One shot takes two volleys for each hit.
    assert (found.volleys[6][7], found.volleys[7][6]) == pytest.approx((4 / 3, 4))
    assert found.volleys[6][6] == pytest.approx((1 + 1 / 2 * 4 / 3) / (3 / 4))
    assert (found.edges(6)[7], found.edges(7)[6]) == pytest.approx((3 * 2 / 3, 1 / 2))
    assert meetings(house_rules, BY_THE_FIGURE).edges(6)[7] == pytest.approx(3 * 2 / 6)
    assert meetings(house_rules, cover=True).volleys[7][6] == pytest.approx(6)


def test_a_free_type_beats_all_that_cost_something():
    free_pups = meetings(FREE_TYPES.but(types=FREE_TYPES.types[:1]))
    assert free_pups.edges(0) == [None, *[inf] * 5] and free_pups.edges(1)[0] == 0


GAMES = {
    "lines": (SETS["full-mech"], line_offers, lines.repriced),
    "units": (SETS["mechstorm"], lambda rules: meetings(rules).offers, types.repriced),
    "figures": (SETS["mechstorm"], lambda rules: meetings(rules, BY_THE_FIGURE).offers, types.repriced),
}


@pytest.mark.parametrize("priced", GAMES)
@settings(max_examples=15)
@given(data=st.data())
def test_a_tried_price_comes_nearer_to_level_and_changes_nothing_else(priced, data):
    sets, offers_of, repriced = GAMES[priced]
    house_rules = data.draw(sets)

    def astray(rating):
        return max(rating.ratio, 1 / rating.ratio)

    outliers = [each for each in rate(offers_of(house_rules)) if each.level_price]
    for before in outliers[::3]:
        trial = repriced(house_rules, {before.offer.code: before.level_price})
        after = next(each for each in rate(offers_of(trial)) if each.offer.code == before.offer.code)
        assert after.offer.price == before.level_price and astray(after) < astray(before)
        assert after.ratio == before.ratio_after
        ((change,),) = (each.changes for each in trial.differences(house_rules))
        assert change.label in ("points a ton", "cost")
