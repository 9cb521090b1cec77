from pathlib import Path
from random import Random

import pytest

from builder.rules.mechstorm.army import MechstormArmy, Unit
from games.referees.play import random_match
from games.referees.refusals import OutOfTurn, Refusal
from tests.games.support import assert_case, cases_in, referee_for, sample_armies, step


def army(*types):
    return MechstormArmy(name="Test", units=[Unit(name=kind.title(), type=kind) for kind in types])


class Table:
    """Red has a wolf, a bomber and pups; Black has dogs, a fighter and a titan."""

    def __init__(self):
        self.referee = referee_for(army("wolf", "bomber", "pup"), army("dog", "fighter", "titan"))
        self.state = self.referee.start()

    def __call__(self, do, **keys):
        done = step(self.referee, self.state, do=do, **keys)
        self.state, self.hits = done.state, done.hits
        return list(done.lines)


@pytest.fixture
def table():
    return Table()


@pytest.fixture
def engaged(table):
    """The dogs and the fighter are on the table, and Red has an ace."""
    table("draw", card="KS")
    table("jump", unit="B1")
    table("move", unit="B2")
    table("draw", card="AH")
    return table


@pytest.mark.parametrize("case", cases_in(Path(__file__).with_name("cases.jsonl")), ids=lambda c: c["name"])
def test_worked_cases(case):
    assert_case(case)


def test_a_volley_shows_its_arithmetic(engaged):
    assert engaged("shoot", unit="A1", target="B1", cover=True, dice=[4, 3, 4, 6, 1]) == [
        "Wolf (A1) shoots at Dog (B1) in cover for 2 damage.",
        "Wolf (A1) came on from the home edge.",
        "4 shots (D6) on 4+: rolled 3, 4, 6, 1.",
        "Dog (B1) loses 2 shields: 4 shields, 3 figures left.",
    ]


def test_just_the_outcome_is_held_to_what_the_dice_could_do(engaged):
    with pytest.raises(Refusal, match="from 0 to 6"):
        engaged("shoot", unit="A1", target="B1", outcome=[7])
    engaged("shoot", unit="A1", target="B1", outcome=[6])
    engaged("bomb", unit="A2", targets=["B1", "A1"], outcome=[2, 1])
    assert (engaged.state.units["B1"].figures, engaged.state.units["A1"].shields) == (1, 5)


def test_the_report_counts_only_damage_that_the_target_could_take(engaged):
    engaged("correct", values={"units.B2.shields": 0})
    engaged("shoot", unit="A3", target="B2", outcome=[4])
    assert [(hit.target, hit.damage) for hit in engaged.hits] == [("B2", 1)]


def test_a_bombing_run_hits_a_unit_once(engaged):
    with pytest.raises(Refusal, match="each unit once"):
        engaged("bomb", unit="A2", targets=["B1", "B1"], dice=[1, 1])


def test_a_gamble_comes_first_and_once(engaged):
    engaged("gamble", dice=[5])
    with pytest.raises(OutOfTurn):
        engaged("gamble", dice=[6])
    assert engaged.state.activations == 5


def test_acting_out_of_turn_leaves_the_card_to_its_side(engaged):
    with pytest.raises(OutOfTurn):
        engaged("recharge", unit="B1", dice=[1])
    engaged("recharge", unit="B1", dice=[1], out_of_turn=True)
    assert (engaged.state.activations, engaged.state.may_gamble) == (3, True)


def test_insisting_never_breaks_another_rule(engaged):
    with pytest.raises(Refusal, match="cannot jump"):
        engaged("jump", unit="B3", out_of_turn=True)


def test_a_round_ends_with_the_counters_and_the_next_starts_with_an_action(engaged):
    engaged("move", unit="A1")
    engaged("move", unit="A2")
    assert "all counters come off" in engaged("move", unit="A3")[-1]
    assert engaged.state.turn == 1
    engaged("draw", card="2C")
    assert engaged.state.turn == 2


def test_the_roll_off_goes_again_on_a_tie_and_gives_the_edges(table):
    assert table("roll-off", dice=[3, 3, 2, 5]) == ["Black wins the roll-off, 3 to 3, then 5 to 2."]
    with pytest.raises(OutOfTurn):
        table("edge", side="A", edge="north")
    table("edge", side="B", edge="east")
    table("draw", card="2H")
    assert table("move", unit="A1")[-1] == "Wolf (A1) moves on from the west edge."


@pytest.mark.parametrize(("holders", "winner"), [("", "draw"), ("AB", "draw"), ("ABB", "B"), ("A", "A")])
def test_objectives_decide_a_match_that_the_players_end(table, holders, winner):
    for column, holder in zip("ABC", holders, strict=False):
        table("objective", square=f"{column}-1", holder=holder)
    table("end")
    assert table.state.winner == winner


def test_objectives_follow_the_size_of_the_table(table):
    table("objective", square="D-3", holder="A")
    table("battlefield", width=4, depth=3, seed=7)
    assert table.state.held("A") == 1
    table("battlefield", width=2, depth=2)
    assert table.state.objectives == (None,) * 4
    with pytest.raises(Refusal, match="from A-1 to B-2"):
        table("objective", square="D-3", holder="A")


def test_a_shuffle_returns_the_cards_drawn(engaged):
    engaged("shuffle")
    assert (len(engaged.state.deck), engaged.state.activations) == (54, 3)


def test_a_correction_brings_its_consequences(engaged):
    engaged("correct", values={"units.B3.figures": 0})
    assert engaged.state.ready("B") == ["B1", "B2"]
    engaged("correct", values={"card": "JOKER"})
    assert engaged.state.activations == 0
    engaged("correct", values={"units.B1.figures": 0, "units.B2.figures": 0})
    assert engaged.state.winner == "A"


@pytest.mark.parametrize("spare", ["carry-on", "lost"])
def test_random_matches_end_and_every_state_is_sound(spare):
    referee = referee_for(*sample_armies("mechstorm")[1:], rulings={"spare_activations": spare})
    for _, _, done in random_match(referee, Random(4), 3000):
        referee.check(done.state)
        assert done.state.winner or referee.settle(done.state) == done.state
    assert done.state.winner in ("A", "B")
