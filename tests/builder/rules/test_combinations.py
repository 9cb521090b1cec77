import random
from itertools import combinations_with_replacement

import pytest

from builder.rules import _combinations, limits
from builder.rules._combinations import EXACT_POINTS, HANDFUL, combinations


def checked(prices, budget, room):
    found = combinations(prices, budget, room)
    for each in found:
        assert each.points == sum(prices[key] * count for key, count in each.counts) <= budget
        assert 0 < sum(count for _, count in each.counts) <= room
    assert [each.points for each in found] == sorted((each.points for each in found), reverse=True)
    assert len({frozenset(each.counts) for each in found}) == len(found) <= HANDFUL
    return found


def test_each_is_the_closest_with_a_unit_not_offered_before():
    dice = random.Random(14)
    for _ in range(400):
        prices = {key: dice.randint(0, dice.choice((6, 60))) for key in range(dice.randint(0, 7))}
        budget, room = dice.randint(-5, 150), dice.randint(0, 5)
        priced = [key for key in prices if prices[key]]
        every = (keys for size in range(room) for keys in combinations_with_replacement(priced, size + 1))
        fitting = {keys: total for keys in every if (total := sum(map(prices.get, keys))) <= budget}

        found, offered = checked(prices, budget, room), set()
        for each in found:
            assert each.points == max(total for keys, total in fitting.items() if set(keys) - offered)
            offered |= dict(each.counts).keys()
        assert len(found) == HANDFUL or offered == {key for keys in fitting for key in keys}


def test_it_does_not_just_take_the_dearest_first():
    assert combinations({"big": 100, "small": 70}, 140, 200)[0].counts == (("small", 2),)


def test_a_varied_hangar_gives_combinations_that_share_no_design():
    found = checked({number: 90 + number for number in range(200)}, 600, 200)
    keys = [key for each in found for key, _ in each.counts]
    assert [each.points for each in found] == [600] * HANDFUL and len(set(keys)) == len(keys)


@pytest.mark.parametrize(
    "costs", [range(5001, 10_001), [1, *range(5002, 10_001)], range(1, 5001), [7] * 5000]
)
def test_the_work_is_bounded_at_every_limit(monkeypatch, costs):
    steps = []
    monkeypatch.setattr(_combinations, "paced", lambda things: (steps.append(1) or each for each in things))
    found = checked(dict(enumerate(costs)), limits.POINTS, limits.UNITS_AN_ARMY)
    assert len(steps) <= EXACT_POINTS + 1
    assert found[0].points == min(limits.POINTS, limits.UNITS_AN_ARMY * max(costs))
