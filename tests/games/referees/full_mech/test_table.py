"""Full Mech on the app's table."""

import json
from pathlib import Path
from random import Random

import pytest

from builder.exchange.reading import Unreadable
from games.files.entries import Entry, Rolled
from games.referees.dice import Dice
from games.referees.full_mech._setup import generated_table
from games.referees.full_mech.actions import Activate, Attack, RollOff
from games.referees.play import play, random_match
from games.referees.refusals import Refusal
from games.replay_command import report_on
from tests.games.support import cases_in, opening_for, referee_for, sample_armies, step

MECH = {"name": "Lamp", "mass": 50, "body": 8, "armor": 2, "engine": 6}
MECH["weapons"] = [{"type": "laser", "size": "medium"}]
ARMY = {"format": "mechwright/army", "version": 1, "game": "full-mech", "name": "Lamps", "units": [MECH]}
PLACE_A = {"do": "deploy", "unit": "A1", "x": 10, "y": 3, "facing": 0}
PLACE_B = {"do": "deploy", "unit": "B1", "x": 10, "y": 13, "facing": 6}
READY_A, READY_B = ({"do": "ready", "side": side} for side in "AB")
BEGIN = (PLACE_A, PLACE_B, {"do": "initiative", "first": "A"})
STAND, DONE = {"do": "activate", "unit": "A1"}, {"do": "done"}


def block(west, south, east, north):
    return {"kind": "block", "points": [[west, south], [east, south], [east, north], [west, north]]}


def at_table(army=ARMY, **table):
    return referee_for(army, army, setup={"table": {"depth": 16, **table}})


def played(*actions, **table):
    referee = at_table(**table)
    state = referee.start()
    for action in actions:
        last = step(referee, state, **action)
        state = last.state
        referee.check(state)
    return last


def file_of(opening, actions):
    return {"format": "mechwright/match", "version": 1, **opening.as_json(), "actions": actions}


def part_of(expected, found):
    if isinstance(expected, dict):
        return {key: part_of(value, found.get(key)) for key, value in expected.items()}
    return pytest.approx(found, abs=1e-5) if isinstance(expected, float) else found


@pytest.mark.parametrize("case", cases_in(Path(__file__).with_name("table.jsonl")), ids=lambda c: c["name"])
def test_worked_case(case):
    if case["exit"] == 2:
        with pytest.raises(Unreadable, match=case["says"]):
            report_on(case["input"])
        return
    report = json.loads(json.dumps(report_on(case["input"])))
    assert int("refused" in report) == case["exit"], report.get("refused")
    assert part_of(case["expect"], report) == case["expect"]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({"width": 11.9}, r"table\.width: must be at least 12, not 11.9"),
        ({"depth": 121}, r"table\.depth: .*120"),
        ({"turn_limit": 0}, r"table\.turn_limit: .*1"),
        ({"terrain": [block(1, 1, 2, 2)] * 61}, r"table\.terrain: .*60"),
        ({"terrain": [{"kind": "hill", "points": [[n, n * n] for n in range(51)]}]}, r"\.points: .*50"),
        ({"terrain": [{"kind": "hill", "points": [[0, 0], [2, 2], [2, 0], [0, 2]]}]}, "crosses itself"),
        ({"terrain": [{"kind": "hill", "points": [[0, 0], [1, 1], [2, 2]]}]}, "on one line"),
    ],
)
def test_a_table_past_the_limits_is_unreadable_with_the_cause(table, cause):
    with pytest.raises(Unreadable, match=cause):
        at_table(**table)


def test_an_outline_may_end_where_it_began():
    closed = {"kind": "block", "points": [[9, 2], [11, 2], [10, 4], [9, 2]]}
    with pytest.raises(Refusal, match="in a block"):
        played(PLACE_A, terrain=[closed])


@pytest.mark.parametrize(
    ("terrain", "mechs", "cause"),
    [
        ([block(0, 7, 46, 9)], 1, None),
        ([block(0, 7, 48, 9)], 1, "no way to reach"),
        ([block(0, 7, 24, 9), block(24.01, 7, 48, 9)], 1, "no way to reach"),
        ([block(0, 0, 48, 6)], 1, "no room to place 1 mech by the south edge"),
        ([block(1.5, 9, 48, 16)], 10, "no room to place 10 mechs by the north edge"),
    ],
)
def test_no_match_begins_without_room_and_a_way_through(terrain, mechs, cause):
    why = at_table({**ARMY, "units": [{**MECH, "count": mechs}]}, terrain=terrain).unplayable()
    assert cause in why if cause else why is None


def test_screens_begin_only_when_both_are_ready():
    referee, state = at_table(), played(PLACE_A, PLACE_B, READY_A).state
    assert referee.go(state).sides == ("B",)
    with pytest.raises(Refusal, match="Black must first finish placing"):
        play(referee, state, RollOff(), Dice([1, 2], live=True))
    state = step(referee, state, **READY_B).state
    assert play(referee, state, RollOff(), Dice([1, 2], live=True)).state.chooser == "B"


def test_a_side_may_place_again_until_both_are_ready():
    assert played(PLACE_A, READY_A, {**PLACE_A, "x": 20}).state.table.ready == ()
    with pytest.raises(Refusal, match="placing is over"):
        played(PLACE_A, PLACE_B, READY_A, READY_B, PLACE_A)
    with pytest.raises(Refusal, match="yet to be placed"):
        played(READY_A)


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ((PLACE_A, {**STAND, "out_of_turn": True}), "Place the mechs"),
        ((PLACE_A, {"do": "correct", "values": {"turn": 1}}), "not something that can be corrected"),
        ((*BEGIN, {"do": "correct", "values": {"turn": 0}}), "from 1 to"),
        ((*BEGIN, {**STAND, "move": "walk", "path": [{"forward": -1}]}), "never moves backward"),
        ((*BEGIN, {**STAND, "move": "walk", "path": [{"forward": 1, "turn": 1}]}), "either a turn or"),
        ((*BEGIN, {**STAND, "move": "walk", "path": [{"turn": 4}, {"turn": -3}]}), "7 turn points"),
        ((*BEGIN, {**STAND, "inches": 0}), "no “inches”"),
        ((*BEGIN, STAND, {"do": "attack", "target": "B1", "weapons": [1], "cover": "none"}), "no “cover”"),
        ((*BEGIN, {"do": "initiative", "first": "B", "out_of_turn": True}), "Turn 1 is the last"),
    ],
)
def test_refusals(actions, cause):
    with pytest.raises(Refusal, match=cause):
        played(*actions, turn_limit=1)


def test_the_log_shows_the_move_and_what_was_measured():
    walk = {**STAND, "move": "walk", "path": [{"turn": 1}, {"forward": 2}]}
    assert played(*BEGIN, walk).lines == (
        'Lamp (A1) walks: 2" + 1 turn point = 3 of 6.',
        "It stops at (11, 4.7), facing north-northeast.",
    )
    shot = played(*BEGIN, walk, {"do": "attack", "target": "B1", "weapons": [1], "dice": [1, 1]})
    assert shot.lines[0] == 'Lamp (A1) attacks Lamp (B1) in the left arc at 8.4".'


def test_a_correction_that_ends_the_last_turn_ends_the_match():
    values = {"units.B1.status": "acted", "units.B1.armor.0": 1}
    last = played(*BEGIN, STAND, DONE, {"do": "correct", "values": values, "strict": True}, turn_limit=1)
    assert last.lines[-3:] == ("Points lost: Red 0, Black 0.", "Boxes lost: Red 0, Black 1.", "Red wins.")


def test_off_the_table_actions_and_states_are_spelled_as_ever():
    assert Activate(unit="A1").as_json().keys() == {"do", "out_of_turn", "unit", "move", "inches", "turns"}
    assert {"distance", "arc", "cover", "higher"} < Attack(target="B1", distance=0).as_json().keys()
    opening = opening_for(ARMY, ARMY)
    assert "table" not in opening.referee.start().as_json() and opening.as_json()["setup"] == {}
    with pytest.raises(Unreadable, match=r"actions\[0\]\.distance: is missing"):
        report_on(file_of(opening, [{"do": "attack", "target": "B1", "weapons": [1]}]))


@pytest.mark.parametrize("seed", range(3))
def test_random_play_ends_and_replays(seed):
    opening = opening_for(
        *sample_armies("full-mech")[:2], setup={"table": generated_table(seed, 3).as_json()}
    )
    referee, actions = opening.referee, []
    for action, dice, last in random_match(referee, Random(seed), 500):
        referee.check(last.state)
        actions.append(Entry(referee.spelled(action), Rolled(dice=dice.results)).as_json())
    assert last.state.winner
    assert report_on(file_of(opening, actions)) == {
        "winner": last.state.winner,
        **referee.summary(last.state),
    }
