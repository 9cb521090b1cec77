import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from builder.exchange.reading import parse_json
from builder.rules import limits
from games import archive
from games.models import Event
from tests.games.seats import head_of, post, post_all, seat_of, start_match, state_now, url_of
from tests.games.support import READY_TO_SHOOT, SHOOT, skirmish


@pytest.fixture
def ready(match):
    post_all(match, READY_TO_SHOOT)
    return match


def test_real_dice_are_asked_for_batch_by_batch_and_stored_only_when_whole(ready):
    assert "1d6" in post(ready, **SHOOT)["pad"]
    assert "3d6" in post(ready, **SHOOT, dice=[3])["pad"]
    assert head_of(ready).number == 3
    assert "real dice" in post(ready, **SHOOT, dice=[3, 6, 6, 1])["screen"]
    assert state_now(ready).units["B1"].shields == 4


def test_the_outcome_alone_can_be_entered(ready):
    assert "data-figures" in post(ready, **SHOOT, outcome="")["pad"]
    assert "outcome entered" in post(ready, **SHOOT, outcome=["", 5])["screen"]
    assert state_now(ready).units["B1"].shields == 1


def test_the_app_can_finish_a_roll_that_real_dice_began(ready):
    assert "real dice and app dice" in post(ready, **SHOOT, dice=[4], by_app="dice")["screen"]


def test_app_dice_leave_the_deck_to_the_players(match):
    assert "K♥" in post(match, do="draw", by_app="dice")["pad"]
    assert post(match, do="draw", by_app="deck")["result"] == "done"
    assert head_of(match).dice_source == "app's deck"


def test_undoing_an_app_roll_grants_no_new_one_even_in_a_loaded_copy(hangar, ready):
    post(ready, **SHOOT, by_app="dice")
    first = head_of(ready).action["dice"]
    for _ in range(3):
        post_all(ready, [{"do": "undo"}, {"do": "note", "text": "Again"}, SHOOT | {"by_app": "dice"}])
        assert head_of(ready).action["dice"] == first
    post(ready, do="undo", steps=2)
    loaded = archive.store(hangar, archive.read(archive.export(seat_of(ready, "A").match)))
    post(loaded, **SHOOT, by_app="dice")
    assert head_of(loaded).action["dice"] == first


def test_undo_goes_back_to_the_start_and_only_appends(ready):
    before = list(Event.objects.order_by("number").values())
    assert post(ready, do="undo", steps=4)["message"] == "Only 3 can be undone, not 4."
    post_all(ready, [{"do": "undo"}, {"do": "undo", "steps": 2}])
    assert head_of(ready).state == before[0]["state"]
    assert list(Event.objects.order_by("number").values())[:4] == before
    assert post(ready, do="undo")["message"] == "There is nothing to undo."


def test_a_retry_applies_once_however_late(match):
    for text in ("First", "Second"):
        post(match, "A", do="note", text=text)
    assert post(match, "A", do="note", text="First", seen=0)["result"] == "done"
    assert head_of(match).number == 2


def test_an_action_for_an_old_state_gets_the_new_one_and_changes_nothing(match):
    post(match, "A", do="note", text="First")
    reply = post(match, "B", do="note", text="First", seen=0)
    assert (reply["result"], reply["message"]) == ("overtaken", "Another screen was quicker: Note: First")
    assert 'data-seen="1"' in reply["screen"]


def test_acting_out_of_turn_is_asked_about_and_logged(ready):
    move = {"do": "move", "unit": "B2"}
    reply = post(ready, **move)
    assert (reply["result"], reply["on"]) == ("insist", "turn")
    assert "out of turn" in post(ready, **move, insist="turn")["screen"]


def test_entering_the_other_sides_action_is_asked_about_and_logged(ready):
    assert post(ready, "B", **SHOOT)["on"] == "seat"
    assert "entered by Black" in post(ready, "B", **SHOOT, insist="seat", by_app="dice")["screen"]


def test_a_correction_logs_what_changed_and_can_decide_the_match(match):
    post(match, do="correct", **{"set:units.B1.shields": "2", "set:units.B1.figures": "1"})
    assert head_of(match).lines == ["Correction: Wolf #1 (B1), Shields: 6 → 2."]
    assert "from 0 to 6" in post(match, do="correct", **{"set:units.B1.shields": "7"})["message"]
    post(match, do="correct", **{"set:units.B1.figures": "0", "set:units.B2.figures": "0"})
    assert state_now(match).winner == "A"


@pytest.mark.parametrize(
    ("action", "winner"), [({"do": "end", "winner": "draw"}, "draw"), ({"do": "concede", "side": "A"}, "B")]
)
def test_an_ended_match_takes_only_notes_and_undo(match, action, winner):
    post(match, **action)
    assert seat_of(match, "A").match.winner == winner
    assert "has ended" in post(match, do="draw", card="2H")["message"]
    post_all(match, [{"do": "note", "text": "Good game"}, {"do": "undo", "steps": 2}])
    assert seat_of(match, "A").match.winner == ""


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"do": "fly"},
        {"do": "move"},
        {"do": "move", "unit": "A9"},
        {"do": "note", "text": " "},
        {"do": "note", "text": "\0"},
        {"do": "note", "text": "x" * 4_001},
        {"do": "undo", "steps": "many"},
        {"do": "undo", "dice": "3"},
        {"do": "correct", "set:units.A1.shields": ""},
        SHOOT | {"dice": "x"},
        SHOOT | {"dice": "1.5"},
        SHOOT | {"dice": "9" * 500},
        SHOOT | {"dice": [1, 6], "card": "\0"},
    ],
)
def test_a_bad_entry_is_refused_and_changes_nothing(ready, fields):
    reply = post(ready, **fields)
    assert reply["result"] == "refused" and reply["message"]
    assert head_of(ready).number == 3


@pytest.mark.parametrize(
    ("limit", "most"), [("EVENTS_A_MATCH", 6), ("FILE_BYTES", 40_000), ("UNPACKED_BYTES", 40_000)]
)
def test_a_full_log_can_still_be_ended_and_loaded(client, hangar, monkeypatch, limit, most):
    match = start_match(hangar, skirmish())
    monkeypatch.setattr(limits, limit, most)
    while (reply := post(match, do="note", text="é" * 200))["result"] == "done":
        pass
    assert "log is full" in reply["message"]
    assert post(match, do="end", winner="A")["result"] == "done"
    loaded = archive.read(parse_json(client.get(url_of(match, "A", "json/")).content))
    assert archive.describe(loaded).endswith("Red won")


def test_pages_make_as_many_queries_late_as_early(client, ready, django_assert_num_queries):
    def counts():
        for page in ("", "log/", "moments/2/", "report/", "json/"):
            address = url_of(ready, "A", page)
            with CaptureQueriesContext(connection) as queries:
                client.get(address)
            yield len(queries)
        with CaptureQueriesContext(connection) as queries:
            post_all(ready, [SHOOT | {"by_app": "dice"}, {"do": "undo"}])
        yield len(queries)

    early = list(counts())
    post_all(ready, [{"do": "note", "text": "More"}] * 20)
    assert list(counts()) == early
    address = url_of(ready, "watch", "news/")
    with django_assert_num_queries(1):
        assert client.get(address).text == "27"
