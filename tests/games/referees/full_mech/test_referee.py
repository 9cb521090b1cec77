from pathlib import Path

import pytest

from games.referees.full_mech.actions import Threshold
from games.referees.refusals import OutOfTurn, Refusal
from tests.games.support import assert_case, cases_in, referee_for, step

WEAPONS = [
    {"type": "laser", "size": "large"},
    {"type": "autocannon", "size": "medium"},
    {"type": "missile", "size": "small", "arcs": ["left"]},
]
MECH = {"name": "Anvil", "count": 2, "mass": 60, "body": 8, "armor": 4, "engine": 5, "weapons": WEAPONS}
ARMY = {"format": "mechwright/army", "version": 1, "game": "full-mech", "name": "Anvils", "units": [MECH]}
FIRST = {"do": "initiative", "first": "A"}
STAND = {"do": "activate", "unit": "A1"}
SHOOT = {"do": "attack", "target": "B1", "distance": 10, "weapons": [1]}


def played(*actions):
    referee = referee_for(ARMY, ARMY)
    state = referee.start()
    for action in actions:
        last = step(referee, state, **action)
        state = last.state
        referee.check(state)
    return last


def correction(**values):
    return {"do": "correct", "values": {path.replace("__", "."): value for path, value in values.items()}}


@pytest.mark.parametrize("case", cases_in(Path(__file__).with_name("matches.jsonl")), ids=lambda c: c["name"])
def test_worked_case(case):
    assert_case(case)


def test_a_tied_roll_off_is_rolled_again_and_its_winner_may_defer():
    roll = {"do": "roll_off", "dice": [3, 3, 2, 5]}
    assert played(roll).lines[0] == "Black wins the initiative."
    last = played(roll, FIRST)
    assert last.lines == ("Black defers, so Red goes first.",)
    assert (last.state.turn, last.state.to_act) == (1, "A")


def test_the_initiative_is_not_rolled_twice():
    with pytest.raises(Refusal, match="has been rolled"):
        played({"do": "roll_off", "outcome": [0]}, {"do": "roll_off", "outcome": [1]})


def test_the_log_shows_the_arithmetic_of_an_attack():
    run = {**STAND, "move": "run", "inches": 7.5, "turns": 2}
    assert played(FIRST, run).lines == ('Anvil #1 (A1) runs: 7.5" + 2 turn points = 9.5 of 10.',)
    last = played(FIRST, run, {**SHOOT, "weapons": [1, 2], "dice": [6, 4, 1, 4, 5]})
    assert last.lines == (
        'Anvil #1 (A1) attacks Anvil #1 (B1) in the front arc at 10" + 12" (ran) = 22" effective.',
        "Large laser 1 rolls 6→4, 1: 2 + 1 damage, each a row deeper.",
        "Medium autocannon 2 needs 4+, rolls 4: a hit. The d6 shows 5: 2 damage.",
        "Anvil #1 (B1) takes 5 damage (armor 1: 2 − 2 = 0; armor 2: 2 − 2 = 0; body 1: 2 − 1 = 1).",
    )
    assert [(hit.source, hit.target, hit.damage) for hit in last.hits] == [("A1", "B1", 5)]


def test_an_outcome_lands_as_its_dice_would_and_spends_ammunition():
    both = {**SHOOT, "weapons": [1, 2]}
    rolled = played(FIRST, STAND, {**both, "dice": [6, 6, 4, 1, 1, 1]})
    told = played(FIRST, STAND, {**both, "outcome": [2, 2, 1, 0, 0]})
    assert told.state == rolled.state
    assert told.state.units["A1"].ammo == (None, 2, 4)


def test_a_threshold_outcome_names_the_systems_lost():
    hit = {**SHOOT, "outcome": [6, 0, 0, 0, 0]}
    mech = played(FIRST, STAND, hit, {"do": "threshold", "outcome": [0, 1, 0, 0, 1]}).state.units["B1"]
    assert (mech.weapons_lost, mech.fcs, mech.engine_hits) == ([2], 1, 1)


def test_the_order_of_play_can_be_overridden_but_the_engine_cannot():
    early = {"do": "activate", "unit": "B2"}
    with pytest.raises(OutOfTurn, match="Red's go"):
        played(FIRST, early)
    assert played(FIRST, {**early, "out_of_turn": True}, {"do": "done"}).state.to_act == "A"
    with pytest.raises(Refusal, match="can walk 5"):
        played(FIRST, {**early, "out_of_turn": True, "move": "walk", "inches": 5.5})


def test_correcting_away_the_active_mech_passes_the_go():
    state = played(FIRST, STAND, correction(units__A1__power_core=False)).state
    assert (state.active, state.to_act) == (None, "B")


def test_a_correction_can_bring_back_a_wreck_or_decide_the_match():
    wreck = correction(units__B1__power_core=False)
    assert played(FIRST, wreck, correction(units__B1__power_core=True)).state.ready("B") == ["B1", "B2"]
    assert played(FIRST, wreck, correction(units__B2__power_core=False)).state.winner == "A"


def test_a_state_with_another_mechs_rows_is_refused():
    referee = referee_for(ARMY, ARMY)
    state = referee.start()
    with pytest.raises(Refusal, match="do not fit"):
        referee.check(state.with_unit("A1", state.units["A1"].changed(armor=(1,))))


def test_a_won_match_leaves_nobody_to_act():
    last_mechs = correction(units__A2__power_core=False, units__B2__power_core=False)
    state = played(last_mechs, FIRST, STAND, {**SHOOT, "outcome": [12, 0, 0, 0, 0]}).state
    assert (state.winner, state.to_act) == ("A", None)


def test_an_action_that_names_its_mech_is_refused_for_any_other():
    hit = {**SHOOT, "unit": "A1", "outcome": [6, 0, 0, 0, 0]}
    check = {"do": "threshold", "unit": "B1", "outcome": [0, 0, 0, 0, 0]}
    assert played(FIRST, STAND, hit, check, {"do": "done", "unit": "A1"}).state.to_act == "B"
    with pytest.raises(Refusal, match=r"for Anvil #2 \(A2\), but Anvil #1 \(A1\) is the active mech"):
        played(FIRST, STAND, {**hit, "unit": "A2", "out_of_turn": True})
    with pytest.raises(Refusal, match="is the active mech"):
        played(FIRST, STAND, {"do": "done", "unit": "A2"})
    with pytest.raises(Refusal, match=r"for Anvil #2 \(B2\), but Anvil #1 \(B1\) has the check to make"):
        played(FIRST, STAND, hit, {**check, "unit": "B2"})


def test_either_side_may_enter_a_threshold_check_that_names_its_mech():
    state = played(FIRST, STAND, {**SHOOT, "outcome": [6, 0, 0, 0, 0]}).state
    assert referee_for(ARMY, ARMY).actor(state, Threshold(unit="B1")) is None
