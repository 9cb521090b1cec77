"""An entry that arrives after the match has moved on. The page names each of its entries in `entry`."""

from itertools import count
from random import Random

import pytest

from builder.rules.epishell.samples import ARMIES
from builder.rules.epishell.scenarios import RELAY_MARSH
from games import log
from games.files.entries import read_entry
from games.files.moments import state_of
from games.models import Event
from games.referees.play import random_match
from games.table import PARTS
from tests.games.seats import head_of, play_at_random, post, post_all, start_match, state_now, url_of
from tests.games.support import READY_TO_SHOOT, SHOOT, opening_for, sample_opening

_names = count()
ATTACK = {"do": "attack", "unit": "B3", "target": "A1", "distance": 6, "weapons": 1, "by_app": "dice"}
B3_ACTIVE = ({"do": "initiative", "first": "B"}, {"do": "activate", "unit": "B3"})


def enter(match, role, seen, **fields):
    return post(match, role, seen=seen, **{"entry": next(_names), **fields})


def started(hangar, game, *actions):
    match = start_match(hangar, sample_opening(game))
    post_all(match, actions)
    return match


@pytest.fixture
def deploying(hangar):
    return start_match(hangar, opening_for(*ARMIES, setup={"map": RELAY_MARSH.as_json()}))


def test_an_attack_that_another_phone_entered_is_dropped_and_never_falls_to_the_next_mech(hangar):
    match = started(hangar, "full-mech", *B3_ACTIVE)
    post_all(match, [ATTACK | {"distance": 5}, {"do": "done"}])
    post_all(match, [{"do": "activate", "unit": "B2", "insist": "turn"}])
    for agreed in (0, 5):
        reply = enter(match, "B", 2, **ATTACK, dice=[4, 5], agreed=agreed)
        assert reply["result"] == "dropped"
        assert reply["message"].startswith("Already logged: ")
        assert reply["message"].endswith("Yours (dice 4, 5) was not used.")
    assert head_of(match).number == 5


def test_an_attack_whose_mech_is_no_longer_active_is_dropped_in_words(hangar):
    match = started(hangar, "full-mech", *B3_ACTIVE, {"do": "done"}, {"do": "activate", "unit": "A2"})
    assert enter(match, "B", 2, **ATTACK, agreed=4)["result"] == "refused"
    reply = enter(match, "B", 2, **ATTACK)
    assert reply["result"] == "dropped"
    assert "(B3) attacks" in reply["message"] and "(A2) is the active mech" in reply["message"]
    assert head_of(match).number == 4


def test_an_action_with_no_unit_of_its_own_is_dropped_once_its_step_is_over(match):
    post_all(match, [*READY_TO_SHOOT, {"do": "move", "unit": "A1"}, {"do": "draw", "card": "3H"}])
    reply = enter(match, "A", 3, do="pass")
    assert reply["message"].startswith("Not logged: Pass up the card. Its moment has passed.")
    assert state_now(match).activations == 1


def test_after_a_correction_the_player_is_asked_and_the_answer_covers_only_that_news(match):
    post_all(match, [*READY_TO_SHOOT, {"do": "correct", "set:units.B1.shields": 3}])
    shot = SHOOT | {"dice": [1, 6]}
    reply = enter(match, "A", 3, **shot)
    assert (reply["result"], reply["head"]) == ("ask", 4)
    assert reply["message"].splitlines() == [
        "Your entry: Wolf #1 (A1) shoots at Wolf #1 (B1) (dice 1, 6).",
        "Since you began it:",
        "Correction: Wolf #1 (B1), Shields: 6 → 3.",
    ]
    post(match, do="correct", **{"set:units.B1.shields": 2})
    assert enter(match, "A", 3, **shot, agreed=4)["result"] == "ask"
    assert enter(match, "A", 3, **shot, agreed=5)["result"] == "done"
    assert state_now(match).units["B1"].shields == 1


@pytest.mark.parametrize(
    "news",
    [
        [{"do": "note", "text": "Hurry"}],
        [{"do": "objective", "square": "A-1", "holder": "B"}],
        [{"do": "pass"}, {"do": "undo"}],
    ],
    ids=["a note", "an objective", "something undone again"],
)
def test_news_with_no_bearing_lets_an_entry_in_once(match, news):
    post_all(match, [*READY_TO_SHOOT, *news])
    for _ in range(2):
        assert enter(match, "A", 3, **SHOOT, by_app="dice", entry="same")["result"] == "done"
    assert head_of(match).number == 4 + len(news)


def test_a_late_correction_changes_only_what_the_player_changed(match):
    post_all(match, [*READY_TO_SHOOT, SHOOT | {"dice": [2, 6, 6]}])
    form = {"set:units.B1.shields": 6, "set:units.B1.activated": "false"}
    assert enter(match, "A", 3, do="correct", **form, agreed=4)["result"] == "done"
    unit = state_now(match).units["B1"]
    assert (unit.shields, unit.activated) == (4, False)


def test_ending_as_it_stands_says_how_it_stands_now(match):
    post(match, do="objective", square="A-1", holder="B")
    assert "The players end the match. Black wins." in enter(match, "A", 0, do="end")["message"]


def test_of_two_undos_at_once_the_slower_is_dropped(match):
    post_all(match, READY_TO_SHOOT)
    assert enter(match, "A", 3, do="undo")["result"] == "done"
    reply = enter(match, "B", 3, do="undo")
    assert reply["result"] == "dropped" and reply["message"].startswith("Already logged: Undo: The ")
    assert head_of(match).depth == 2


def test_a_late_undo_takes_back_nothing_else(match):
    post_all(match, READY_TO_SHOOT)
    assert enter(match, "B", 2, do="undo", agreed=0)["result"] == "dropped"
    assert head_of(match).depth == 3


@pytest.mark.parametrize(
    "send", [enter, lambda match, role, seen, **keys: post(match, role, seen=seen, **keys)]
)
def test_both_sides_deploy_and_seal_at_the_same_moment(deploying, send):
    for action in ({"do": "deploy", "turn": "left"}, {"do": "ready"}, {"do": "allot"}):
        seen = head_of(deploying).number
        for side in "AB":
            own = {"side": side, "unit": f"{side}1", "fire": f"{side}1"}
            assert send(deploying, side, seen, **action, **own)["result"] == "done"
    assert (head_of(deploying).number, state_now(deploying).counting) == (6, True)


def test_an_entry_that_loses_the_race_to_the_database_is_weighed_again(deploying, monkeypatch):
    append = log.append

    def slower(*arguments):
        monkeypatch.setattr(log, "append", append)
        post(deploying, "B", do="ready", side="B")
        return append(*arguments)

    monkeypatch.setattr(log, "append", slower)
    assert enter(deploying, "A", 0, do="ready", side="A")["result"] == "done"
    assert state_now(deploying).turn == 1


def test_a_late_guess_at_the_rivals_allotment_learns_nothing(hangar):
    match = started(hangar, "epishell", {"do": "allot", "side": "A", "fire": "A1"})
    for role in ("B", "both"):
        right, wrong = (enter(match, role, 0, do="allot", side="A", fire=unit) for unit in ("A1", "A2"))
        assert right == wrong and right["result"] == "dropped"


@pytest.mark.parametrize(("role", "asked"), [("A", False), ("B", True), ("both", True)])
def test_undoing_another_sides_allotment_is_asked_about(client, hangar, role, asked):
    match = started(hangar, "epishell", {"do": "allot", "side": "A", "fire": "A1"})
    warning = "Red will have to enter it again."
    assert (warning in client.get(url_of(match, role, "moments/0/")).text) == asked
    if asked:
        reply = enter(match, role, 1, do="undo")
        assert reply["on"] == "undo" and reply["message"].endswith(warning)
        assert state_now(match).sealed
    assert enter(match, role, 1, do="undo", insist=["undo"] * asked)["result"] == "done"
    assert not state_now(match).sealed


def test_undoing_the_rivals_deployment_is_asked_about_past_undone_events(deploying):
    post_all(deploying, [{"do": "deploy", "unit": "B1", "turn": "left"}], "B")
    post_all(deploying, [{"do": "deploy", "unit": "A1", "turn": "left"}], "A")
    assert enter(deploying, "A", 2, do="undo")["result"] == "done"
    assert "(B1) deploys" in enter(deploying, "A", 3, do="undo")["message"]


def test_a_seat_does_not_concede_for_the_other_unasked(match):
    assert post(match, "A", do="concede", side="B")["result"] == "insist"
    assert not state_now(match).winner


@pytest.mark.parametrize("game", PARTS)
def test_every_action_of_a_game_is_put_in_words_that_name_its_units(game):
    referee, board = sample_opening(game).referee, PARTS[game].board
    for action, _, _ in random_match(referee, Random(1), 200):
        words = board.describe(referee, action)
        named = [getattr(action, key, None) for key in ("unit", "target")]
        assert " " in words and all(f"({unit})" in words for unit in named if unit), words


@pytest.mark.parametrize("game", PARTS)
def test_however_late_an_entry_is_logged_as_it_was_made_or_not_at_all(hangar, game):
    match, chance = started(hangar, game), Random(4)
    referee, results = match.opening.referee, set()
    for _ in range(40):
        then = head_of(match)
        if then.winner:
            break
        action = referee.random_action(state_of(referee, then), chance)
        fields = {key: value for key, value in action.as_json().items() if value is not None}
        head = play_at_random(match, chance, chance.randint(1, 3))
        reply = enter(match, "both", then.number, **fields, by_app=["dice", "deck"])
        results.add(reply["result"])
        added = list(Event.objects.filter(match=match, number__gt=head.number))
        assert len(added) == (reply["result"] == "done"), reply
        assert all(read_entry(type(referee), each.action).action == action for each in added)
    assert "dropped" in results and results <= {"done", "dropped", "ask"}
