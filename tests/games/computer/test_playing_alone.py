"""The computer's go: nudges, races, undo, corrections and failures."""

import re

import pytest

from builder.rules import limits
from builder.views import throttle
from games import log
from games._computer import deciding, playing
from games._computer._table import side_to_play
from games.files._reasons import reason_in
from games.files.entries import Entry, Rolled
from games.files.moments import standing
from games.models import Match
from games.players._contract import Decision
from games.referees.full_mech.actions import Done, Ready
from games.referees.play import Concede, Correct, End
from tests.games.computer.support import (
    PLAYED,
    against,
    follow_advice,
    moments_of,
    nudge,
    page_of,
    play_until,
    use_player,
)
from tests.games.seats import head_of, post, post_all, seat_of, state_now


def at_its_activation(hangar, units=1):
    """A Full Mech match in which the computer is about to activate a mech."""
    match = against(hangar, "full-mech", units=units)
    play_until(match, lambda state: state.to_act == "B")
    return match


def played_since(match, number):
    return [(each.action, each.lines) for each in moments_of(match)[number + 1 :]]


@pytest.mark.parametrize(("game", "person", "computer"), [(PLAYED[0], "A", "B"), (PLAYED[1], "B", "A")])
def test_a_match_is_played_by_nudges_and_advice(hangar, caplog, game, person, computer):
    match = against(hangar, game, {computer: "novice"})
    play_until(match, lambda state: state.winner or state.turn > 2, person)
    own = [each for each in moments_of(match) if each.seat == computer]
    assert any(map(reason_in, own))
    assert all(each.dice_source in ("", "app dice") for each in own)
    assert "played by the computer (novice)" in page_of(match, person, "log/")
    assert not caplog.records


def test_a_nudge_plays_one_whole_placing_and_a_second_sending_nothing(hangar):
    match = against(hangar, "full-mech", units=2)
    assert "data-computers-go" in page_of(match)
    assert nudge(match, seen=0).json() == nudge(match, seen=0).json() == {"head": 3, "stuck": ""}
    assert state_now(match).on_table.ready == ("B",)
    assert "data-computers-go" not in page_of(match)
    assert nudge(match).json()["head"] == 3


def test_a_long_placing_takes_several_nudges(hangar, monkeypatch):
    monkeypatch.setattr(playing, "MOST_ACTIONS", 2)
    match = against(hangar, "full-mech", units=2)
    assert [nudge(match).json()["head"] for _ in range(3)] == [2, 3, 3]


def test_a_nudge_plays_one_activation_and_the_screen_tells_all_since_the_persons_move(hangar):
    match = at_its_activation(hangar, units=2)
    done = {f"units.A{number}.status": "acted" for number in (1, 2)}
    log.append(seat_of(match, "A"), head_of(match), correction(done))
    start = head_of(match).number
    nudge(match)
    assert [action["do"] for action, _ in played_since(match, start)].count("activate") == 1
    play_until(match, lambda state: state.to_act is None)
    account = re.search(r'id="latest".*id="board"', page_of(match), re.DOTALL)[0]
    news = moments_of(match)[start + 1 :]
    assert [each.action["do"] for each in news].count("activate") == 2
    assert all(each.lines[0] in account and reason_in(each) in account for each in news)
    assert (damage := sum(hit[2] for each in news for hit in each.hits))
    assert sum(map(int, re.findall(r"(\d+) to ", re.search(r"Damage: .*", account)[0]))) == damage


def correction(values):
    return log.Request(Entry(Correct(values=values), Rolled()))


def test_each_side_makes_its_own_checks_and_the_person_rolls_the_initiative(hangar):
    match = against(hangar, "full-mech")
    play_until(match, lambda state: not state.placing)
    opening, state = match.opening, state_now(match)
    assert side_to_play(opening, state) is None
    assert "data-my-go" in page_of(match)
    for unit, side in (("A1", None), ("B1", "B")):
        due = opening.referee.state_type.model_validate(
            state.as_json() | {"check": {"unit": unit, "number": 6}}
        )
        assert side_to_play(opening, due) == side


def test_two_processes_never_double_an_action(hangar):
    match = against(hangar, "full-mech", units=2)
    slow, start = Match.objects.get(pk=match.pk), head_of(match)
    nudge(match)
    assert playing.take_go(slow, start) == start
    assert head_of(match).number == 3


def test_undo_goes_back_to_the_persons_own_entry_and_the_computer_then_repeats_itself(hangar):
    match = at_its_activation(hangar)
    post(match, "A", do="note", text="Here goes")
    noted = head_of(match)
    nudge(match)
    first = played_since(match, noted.number)
    assert any("dice" in action for action, _ in first)

    assert post(match, "A", do="undo", entry="1")["result"] == "done"
    assert head_of(match).depth == noted.depth - 1
    post(match, "A", do="note", text="Again")
    deciding._player.cache_clear()  # As after a restart.
    again = head_of(match).number
    nudge(match)
    assert played_since(match, again) == first


@pytest.mark.parametrize("fields", [{"entry": "1"}, {"steps": 1}])
def test_an_undo_that_the_computer_overtook_still_leads_to_the_same_moment(hangar, fields):
    match = at_its_activation(hangar)
    post(match, "A", do="note", text="A slip")
    seen = head_of(match)
    nudge(match)
    for _ in range(2):
        assert post(match, "A", do="undo", seen=seen.number, **fields)["result"] == "done"
        assert head_of(match).depth == seen.depth - 1


@pytest.mark.parametrize(("facing", "lands_after"), [(0, "activate"), (6, "initiative")])
def test_undo_goes_past_the_end_of_an_activation_only_if_nothing_could_be_fired(hangar, facing, lands_after):
    match = against(hangar, "full-mech")
    actions = [
        {"do": "deploy", "unit": "A1", "x": 6, "y": 4, "facing": facing},
        {"do": "deploy", "unit": "B1", "x": 6, "y": 12, "insist": "seat"},
        *({"do": "ready", "side": side, "insist": "seat"} for side in "AB"),
        {"do": "initiative", "first": "A"},
        {"do": "activate", "unit": "A1"},
        {"do": "done"},
    ]
    post_all(match, actions, "A")
    nudge(match)
    post(match, "A", do="undo")
    assert standing(moments_of(match))[-1].action["do"] == lands_after


def test_the_computers_opening_moves_alone_cannot_be_undone(hangar):
    match = against(hangar, "full-mech")
    nudge(match)
    assert 'value="undo" disabled' in page_of(match)
    assert "entered nothing" in post(match, "A", do="undo")["message"]


def test_it_plays_on_from_a_correction(hangar):
    match = at_its_activation(hangar, units=2)
    log.append(seat_of(match, "A"), head_of(match), correction({"units.B1.status": "acted"}))
    start = head_of(match).number
    nudge(match)
    assert played_since(match, start)[0][0]["unit"] == "B2"


@pytest.mark.parametrize(
    ("game", "fields"),
    [
        ("full-mech", {"do": "deploy", "advised": '{"do": "deploy", "unit": "A1", "x": 3, "y": 3}'}),
        ("full-mech", {"do": "concede", "side": "A"}),
        ("epishell", {"do": "ready", "side": "A"}),
    ],
)
def test_a_late_entry_is_not_upset_by_the_computers_placing(hangar, game, fields):
    match = against(hangar, game)
    assert nudge(match).json()["head"]
    assert post(match, "A", seen=0, entry="1", **fields)["result"] == "done"
    assert head_of(match).action["do"] == fields["do"]


def _breaks(self, state, side, chance):
    raise ZeroDivisionError


FAULTS = {
    "an exception": _breaks,
    "a refused action": lambda *_: Decision(Done()),
    "the other side's action": lambda *_: Decision(Ready(side="A")),
    "no move of the game": lambda *_: Decision(End(winner="B")),
    "no decision": lambda *_: None,
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_failing_player_is_logged_and_something_legal_is_played(hangar, monkeypatch, caplog, fault):
    use_player(monkeypatch, "full-mech", "novice", FAULTS[fault])
    match = against(hangar, "full-mech")
    assert nudge(match).json()["stuck"] == ""
    assert state_now(match).on_table.ready == ("B",)
    assert "at random" in reason_in(head_of(match))
    assert "The novice failed" in caplog.text


def test_a_player_may_give_up_and_advise_it(hangar, monkeypatch):
    for level in ("novice", "veteran"):
        use_player(
            monkeypatch, "epishell", level, lambda _, state, side, chance: Decision(Concede(side=side))
        )
    first, second = against(hangar, "epishell"), against(hangar, "epishell")
    nudge(first)
    follow_advice(second)
    assert (head_of(first).winner, head_of(second).winner) == ("A", "B")


def test_the_novice_stands_in_for_a_failing_veteran(hangar, monkeypatch):
    use_player(monkeypatch, "full-mech", "veteran", _breaks)
    match = against(hangar, "full-mech", {"B": "veteran"})
    assert nudge(match).json()["head"] == 2
    assert "at random" not in page_of(match)


def test_with_no_legal_move_it_says_so_and_the_person_may_enter_one(hangar, monkeypatch):
    use_player(monkeypatch, "epishell", "novice", _breaks)
    match = against(hangar, "epishell")
    monkeypatch.setattr(type(match.opening.referee), "random_action", lambda *_: End(winner="B"))
    assert "no legal move" in nudge(match).json()["stuck"]
    assert post(match, "A", do="ready", side="B", insist="seat")["result"] == "done"


def test_a_full_log_stops_it_with_the_cause_and_the_match_can_be_ended(hangar, monkeypatch):
    monkeypatch.setattr(limits, "EVENTS_A_MATCH", 2)
    match = against(hangar, "full-mech")
    assert "The log is full" in nudge(match).json()["stuck"]
    assert post(match, "A", do="end", winner="draw")["result"] == "done"


def test_a_full_hangar_stops_it_until_there_is_room(hangar, monkeypatch):
    match = against(hangar, "full-mech")
    with monkeypatch.context() as patch:
        patch.setattr(log._room, "may_grow", lambda *_: False)
        assert "can only be ended" in nudge(match).json()["stuck"]
    assert nudge(match).json() == {"head": 2, "stuck": ""}


def test_nudges_are_rate_limited(hangar, settings):
    settings.RATE_LIMITS = {"computer": (1, 60)}
    match = against(hangar, "full-mech")
    assert [nudge(match, seen=9).status_code for _ in range(2)] == [200, 429]
    throttle.forget()
    assert nudge(match).json()["head"] == 2


def test_a_spectator_and_an_ended_match_move_nothing(hangar):
    match = against(hangar, "full-mech")
    assert nudge(match, "watch").status_code == 403
    assert "data-computer=" not in page_of(match, "watch")
    follow_advice(match)
    post(match, "A", do="concede", side="A")
    assert nudge(match).json()["head"] == 2
