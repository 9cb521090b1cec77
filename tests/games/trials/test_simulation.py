import json
import re
from contextlib import closing
from dataclasses import replace

import pytest

from builder.rules.epishell.samples import ARMIES as SQUADS
from builder.rules.epishell.scenarios import SCENARIOS
from builder.rules.full_mech._house_rules import PRICE_LABELS, FullMechHouseRules
from builder.rules.table import GAMES
from games._simulation.crew import Crew, Failed
from games._simulation.outcome import Deeds, Outcome, _Ledger, play_match
from games._simulation.tally import Tally, in_percent, tally_of, telling
from games._simulation.worker import Task
from games.players._table import OPPONENTS
from games.referees.contract import Hit
from games.referees.full_mech.duel import Share
from games.replay_command import report_on
from tests.games.trials.support import STRONG, WEAK, series_for


def test_the_builder_knows_which_games_have_a_computer():
    assert all(game.has_computer == bool(OPPONENTS[game]) for game in GAMES.values())


def test_each_table_is_played_from_both_ends_and_levels_stay_with_their_armies():
    series = series_for(levels=("veteran", "novice"))
    first, second, third = map(series.opening_of, range(3))
    assert first.setup == second.setup != third.setup != replace(series, seed=2).opening_of(2).setup
    assert (first.armies["A"], first.computers["A"], first.names["A"]) == (STRONG, "veteran", "Strong")
    assert (second.armies["B"], second.computers["B"], second.names["B"]) == (STRONG, "veteran", "Strong")
    assert series.dice_seed(0) != series.dice_seed(1)


def test_squads_take_the_scenarios_in_turn_and_every_unit_is_worth_one():
    first, second = (squad.but(units=squad.units[:1]) for squad in SQUADS[:2])
    series = series_for(first, second)
    assert {series.opening_of(n).setup.map.name for n in range(2 * len(SCENARIOS))} == {
        each.name for each in SCENARIOS
    }
    outcome = play_match(series, 1, with_file=True)
    assert (
        report_on(json.loads(outcome.file))["winner"] == {"A": "B", "B": "A", "draw": "draw"}[outcome.winner]
    )
    tally = tally_of(series, [outcome])
    assert not tally.in_points and [unit.worth for unit in tally.units["A"]] == [1]


def test_a_tally_follows_the_armies_and_not_the_ends():
    series = series_for()
    outcomes = [play_match(series, number) for number in range(4)]
    tally = tally_of(series, outcomes)
    assert tally == tally_of(series, outcomes[::-1]) and tally.wins == {"A": 4, "B": 0, "draw": 0}
    [strong], [weak] = tally.units.values()
    assert (strong.dealt, strong.taken, strong.survival) == (weak.taken, weak.dealt, 1)
    assert strong.kills + weak.survival == 1
    assert (strong.worth, weak.worth) == (STRONG.check().points, WEAK.check().points)
    assert weak.earned == pytest.approx(strong.worth * strong.taken / 26, abs=0.01)
    assert telling(outcomes).keys() == {"win", "closest"}


def test_a_side_that_costs_nothing_is_weighed_by_number():
    lines = [{"type": "laser", "size": "large", "points_per_ton": 0}]
    free = FullMechHouseRules(name="Free", prices=dict.fromkeys(PRICE_LABELS, 0), weapons=lines)
    series = series_for(STRONG.under(free), WEAK.under(free))
    assert series.prices is None and series.worth("A", 0) == 1


def test_worth_is_shared_by_damage_and_the_last_blow_gets_the_rest():
    full = {"A1": 10, "A2": 10, "B1": 10, "B2": 10}
    hits = [Hit("A1", "B1", 4), Hit("A2", "B1", 1), Hit("A1", "B1", 0), Hit("A1", "A2", 3)]
    hits += [Hit("A1", "B2", 5), Hit(None, "B2", 5)]
    ledger, worth = _Ledger(full, {"A1": 10, "A2": 7, "B1": 0, "B2": 0}, hits), {"B1": 100, "B2": 20}
    assert (ledger.earned(["A1"], worth), ledger.earned(["A2"], worth)) == (50, 60)
    assert (ledger.kills, ledger.dealt["A1"], ledger.taken["A2"]) == ({"A2": 1}, 9, 3)


@pytest.mark.parametrize(
    ("wins", "leader"), [((59, 41, 0), None), ((61, 39, 0), "A"), ((2, 20, 78), "B"), ((0, 0, 100), None)]
)
def test_a_side_leads_only_beyond_the_margin(wins, leader):
    assert (
        Tally.model_construct(matches=100, wins=dict(zip(("A", "B", "draw"), wins, strict=True))).leader
        == leader
    )


def verdicts(army, *earnings):
    """Each of `earnings` is one match's, by entry."""
    outcomes = [
        Outcome(0, "A", "", 1, {}, {"A": [Deeds(0, 0, 0, 0, n) for n in match], "B": [Deeds(0, 0, 0, 0, 0)]})
        for match in earnings
    ]
    return [unit.verdict for unit in tally_of(series_for(army), outcomes).units["A"]]


def test_a_unit_is_judged_against_its_share_of_what_its_own_army_earned():
    [mech] = WEAK.units
    army = WEAK.but(units=[mech.but(name=name, count=n) for name, n in (("X", 1), ("Y", 1), ("Z", 2))])
    assert verdicts(army, (1, 1, 2), (9, 9, 18)) == ["even"] * 3
    assert verdicts(army, (8, 2, 10), (9, 1, 11), (7, 3, 9)) == ["earned", "short", "even"]
    assert verdicts(army, (8, 2, 10)) == verdicts(army, (0, 0, 0), (0, 0, 0)) == [None] * 3
    assert verdicts(WEAK, (5,), (6,)) == [None]


def test_an_ending_gives_the_score_that_decided_it_with_the_first_army_first():
    series = series_for(*SQUADS[:2])
    outcome = next(
        each for each in (play_match(series, n) for n in range(1, 20, 2)) if "objectives held" in each.ending
    )
    ours, theirs = map(int, re.findall(r"\d+", outcome.ending))
    assert outcome.winner == ("A" if ours > theirs else "B")


def test_a_rate_has_the_true_ends_of_its_interval():
    assert [in_percent(Share(count, 20)) for count in (15, 20)] == [(75, 53, 89), (100, 84, 100)]


def test_a_share_is_never_rounded_to_none_or_all():
    assert [in_percent(Share(count, 500))[0] for count in (0, 1, 499, 500)] == [0, 1, 99, 100]


def test_a_crew_takes_turns_kills_what_is_cancelled_and_outlives_faults():
    series = series_for()
    with closing(Crew(1)) as crew:
        [worker] = crew.workers
        endless = crew.play([Task(series.text, 0)] * 100_000)
        next(filter(None, endless))
        short = filter(None, crew.play([Task(series.text, 3)]))
        assert list(short) == [play_match(series, 3)]

        busy = worker.process
        endless.close()
        assert not crew._runs and busy.wait(30)

        with pytest.raises(Failed, match="Match 8 met a fault"):
            list(crew.play([Task("no series", 7)]))
        last = worker.process
    assert last.poll() is not None
