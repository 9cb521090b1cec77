"""Whole seasons, against the faults that players report of other tools' pairings."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import networkx
import pytest

from games.leagues._pairing import byes_had, round_robin, swiss, times_met
from games.leagues._results import Meeting
from games.leagues._standings import Scoring, standings

SIZES = range(2, 34)
SCORING = Scoring()


def seasons(pair, size, rounds, chance, *, churn=0.25):
    """Yields who is present, what went before, and the new round. Some come late, drop out or come back."""
    everyone, absent, past = list(range(size)), set(), []
    for number in range(1, rounds + 1):
        if chance.random() < churn:
            absent ^= {chance.choice(everyone)}
        if chance.random() < churn / 2:
            everyone.append(len(everyone))
        if len(everyone) - len(absent) < 2:
            absent.clear()
        present = [player for player in everyone if player not in absent]
        meetings = pair(number, everyone, present, past)
        assert sorted(p for each in meetings for p in (each.a, each.b) if p is not None) == present
        assert any(each.b is not None for each in meetings), "The event stops early"
        yield present, past, meetings
        results = chance.choices(("A", "B", "draw"), (4, 4, 1), k=len(meetings))
        past = past + [
            replace(each, result=(each.result or "A") if each.b is None else result)
            for each, result in zip(meetings, results, strict=True)
        ]


def by_swiss(number, everyone, present, past):
    return swiss(number, everyone, present, past, SCORING, "seed")


def fewest_rematches(players, met):
    """By trying every way where they are few, and otherwise by the largest matching of those yet to meet."""

    @cache
    def search(left):
        if not left:
            return 0
        first, *rest = left
        return min(
            bool(met[frozenset((first, other))]) + search(tuple(p for p in rest if p != other))
            for other in rest
        )

    if len(players) <= 12:
        return search(tuple(players))
    graph = networkx.Graph(pair for pair in combinations(players, 2) if not met[frozenset(pair)])
    return len(players) // 2 - len(networkx.max_weight_matching(graph, maxcardinality=True))


@pytest.mark.parametrize("size", SIZES)
def test_a_swiss_season_has_none_of_the_faults(size):
    # The small ones run on until everyone has met, where the faults are.
    for seed in range(4 if size < 12 else 1):
        for present, past, meetings in seasons(
            by_swiss, size, size + 3 if size < 12 else 9, Random(size * 9 + seed)
        ):
            met, byes = times_met(past), byes_had(past)
            points = {line.player: line.points for line in standings(range(99), past, SCORING)}
            rematches = sum(bool(met[frozenset((each.a, each.b))]) for each in meetings)
            resting = [each.a for each in meetings if each.b is None]
            assert len(resting) == len(present) % 2
            if not resting:
                assert not rematches or rematches == fewest_rematches(present, met), "A needless rematch"
                continue
            due = [player for player in present if byes[player] == min(byes[each] for each in present)]
            assert resting[0] in due, "A second bye while others have had none"
            for other in due:
                is_lower = points[other] < points[resting[0]]
                if rematches or is_lower:
                    fewest = fewest_rematches([each for each in present if each != other], met)
                    assert fewest >= rematches, "A needless rematch"
                    assert not is_lower or fewest > rematches, "A bye for a higher player than need be"


def test_swiss_pairs_by_score_and_gives_the_bye_to_the_lowest():
    past = [Meeting(1, 0, 1, "A"), Meeting(1, 2, 3, "A"), Meeting(1, 4, 5, "draw"), Meeting(1, 6, None, "A")]
    past += [Meeting(2, 0, 6, "A"), Meeting(2, 2, 4, "A"), Meeting(2, 5, 1, "A"), Meeting(2, 3, None, "A")]
    meetings = by_swiss(3, range(7), range(7), past)
    assert [{each.a, each.b} for each in meetings][::3] == [{0, 2}, {1, None}]


@pytest.mark.parametrize("size", SIZES)
def test_a_round_robin_takes_the_fewest_rounds_and_one_bye_each(size):
    rounds = [each for _, _, each in seasons(round_robin, size, size - 1 + size % 2, Random(size), churn=0)]
    meetings = [meeting for each in rounds for meeting in each]
    assert times_met(meetings) == dict.fromkeys(map(frozenset, combinations(range(size), 2)), 1)
    assert byes_had(meetings) == dict.fromkeys(range(size * (size % 2)), 1)


@pytest.mark.parametrize("size", SIZES)
def test_a_round_robin_with_comings_and_goings_has_no_rematch_until_all_have_met(size):
    for present, past, meetings in seasons(round_robin, size, min(size + 3, 12), Random(size), churn=0.4):
        met, byes = times_met(past), byes_had(past)
        cycles = min(met[frozenset(pair)] for pair in combinations(present, 2))
        assert all(met[frozenset((each.a, each.b))] == cycles for each in meetings if each.b is not None)
        scoring = [each.a for each in meetings if each.b is None and each.result != "void"]
        assert all(byes[player] <= cycles and len(present) % 2 for player in scoring)


def order_of(*meetings, players=4):
    table = standings(range(players), [Meeting(1, *each) for each in meetings], SCORING)
    return [(line.place, line.player, line.points) for line in table]


def test_a_bye_scores_as_a_win_and_a_void_game_as_nothing():
    assert order_of((2, None, "A"), (0, 1, "void"), players=3) == [(1, 2, 3), (2, 0, 0), (2, 1, 0)]


def test_ties_are_broken_head_to_head_first():
    assert order_of((1, 0, "A"), (0, 2, "A"), (2, 3, "draw"))[:2] == [(1, 1, 3), (2, 0, 3)]
    # Player 0 has the stronger opponents here, and still lost to player 1.
    games = ((1, 0, "A"), (0, 2, "A"), (2, 3, "A"), (2, 3, "A"), (2, 3, "A"))
    assert [player for _, player, _ in order_of(*games)] == [2, 1, 0, 3]


def test_then_by_the_opponents_average_and_then_by_wins():
    assert [player for _, player, _ in order_of((0, 2, "A"), (1, 3, "A"), (3, 4, "draw"), players=5)][:2] == [
        1,
        0,
    ]
    draws = [(0, 2, "draw")] * 3
    assert order_of(*draws, (1, 3, "A"), (3, 4, "A"), players=5)[0] == (1, 1, 3)
