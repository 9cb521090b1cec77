"""What the computer and a person may know of each other's secrets, and "What would you do?"."""

import json

import pytest

from games import archive
from games.players._contract import Decision
from games.referees.epishell.state import Allot
from tests.games.computer.support import (
    PLAYED,
    against,
    ask_advice,
    follow_advice,
    moments_of,
    nudge,
    page_of,
    use_player,
)
from tests.games.seats import head_of, post, post_all, seat_of, start_match, state_now
from tests.games.support import sample_opening

ROLES = ("A", "B", "both", "watch")


@pytest.fixture
def shown(monkeypatch):
    """Every state that a player is given. Each gives FIRE to its first unit."""
    states = []

    def decide(self, state, side, chance):
        states.append(state)
        return Decision(Allot(side=side, fire=(f"{side}1",)), "A cunning plan.")

    for level in ("novice", "veteran"):
        use_player(monkeypatch, "epishell", level, decide)
    return states


def at_the_allotment(hangar, computers=None):
    match = against(hangar, "epishell", computers)
    post_all(match, [{"do": "ready", "side": side, "insist": "seat"} for side in "AB"], "A")
    return match


def test_the_computer_does_not_see_the_persons_allotment(hangar, shown):
    match = at_the_allotment(hangar)
    post(match, "A", do="allot", side="A", move="A1")
    nudge(match)
    assert [state.sealed for state in shown] == [{}]
    assert state_now(match).counting


def test_its_allotment_reaches_no_page_file_or_link_and_its_reason_is_not_stored(owner, hangar, shown):
    match = at_the_allotment(hangar)
    nudge(match)
    assert state_now(match).sealed["B"].fire == ("B1",)
    assert "cunning" not in str(moments_of(match))
    files = [*archive.export_all(hangar), *(json.loads(page_of(match, role, "json/")) for role in ROLES)]
    assert all(
        file["actions"][-1]["do"] == "note" and "sealed" not in str(file["log"]["events"]) for file in files
    )
    for role in ROLES:
        assert owner.get(seat_of(match, role).get_absolute_url()).context["view"].state.sealed == {}
    pages = [owner.get(address).text for address in ("/matches/", match.get_absolute_url())]
    offered = "".join([*pages, page_of(match, "A", "links/"), page_of(match, "watch", "links/")])
    assert [role for role in ROLES if seat_of(match, role).token in offered] == ["A", "watch"]


def test_a_late_allotment_and_advice_are_not_upset_or_informed_by_the_computers(hangar, shown):
    match = at_the_allotment(hangar)
    seen = head_of(match).number
    nudge(match)
    assert "A cunning plan." in ask_advice(match).json()["html"]
    assert shown[-1].sealed == {}
    assert post(match, "A", do="allot", side="A", move="A1", seen=seen, entry="1")["result"] == "done"


def test_undoing_ones_allotment_takes_the_computers_later_one_without_a_question(hangar, shown):
    match = at_the_allotment(hangar)
    post(match, "A", do="allot", side="A", move="A1")
    nudge(match)
    assert post(match, "A", do="undo", entry="1")["result"] == "done"
    assert (state_now(match).sealed, state_now(match).counting) == ({}, False)


def test_the_screen_says_when_an_undo_follows_a_sight_of_the_computers_allotment(hangar, shown):
    match, seen = at_the_allotment(hangar), "You have seen the computer's allotment"
    post_all(match, [{"do": "allot", "side": "A", "move": "A1"}, {"do": "undo"}], "A")
    nudge(match)
    assert seen not in page_of(match)
    post_all(match, [{"do": "allot", "side": "A", "move": "A1"}, {"do": "undo"}], "A")
    assert seen in page_of(match)
    post(match, "A", do="allot", side="A", fire="A1")
    assert seen not in page_of(match)


def test_a_shared_device_gets_secret_advice_only_for_the_side_that_holds_it(hangar, shown):
    match = at_the_allotment(hangar, {})
    post(match, "both", do="allot", side="A", move="A1")
    for picks in ({}, {"side": "A"}):
        assert "secret" in ask_advice(match, "both", **picks).json()["message"]
    assert ask_advice(match, "both", side="B").json()["picks"]["side"] == "B"
    assert all(state.sealed == {} for state in shown)
    assert ask_advice(match, "A", side="B").json()["message"] == "It is not your go."


@pytest.mark.parametrize("game", PLAYED)
def test_advice_between_two_people_changes_nothing_until_it_is_followed(hangar, game):
    match = against(hangar, game, {})
    assert "What would you do?" in page_of(match, "B")
    assert ask_advice(match, "B").json() == ask_advice(match, "B").json()
    assert head_of(match).number == 0
    follow_advice(match, "B")
    assert (head_of(match).seat, len(head_of(match).lines)) == ("B", 1)
    assert "moved on" in ask_advice(match, "A", seen=0).json()["message"]
    assert ask_advice(match, "watch").status_code == 403


@pytest.mark.parametrize("game", ["full-mech", "mechstorm"])
def test_there_is_no_advice_where_the_computer_could_not_play(hangar, game):
    match = start_match(hangar, sample_opening(game))
    assert "What would you do?" not in page_of(match)
    assert "There is no advice" in ask_advice(match).json()["message"]


def test_advice_is_rate_limited_and_survives_a_failing_player(hangar, monkeypatch, settings):
    settings.RATE_LIMITS = {"computer": (1, 60)}
    use_player(monkeypatch, "epishell", "veteran", lambda *_: 1 / 0)
    match = against(hangar, "epishell")
    assert ask_advice(match).json()["message"] == "The computer has no advice here."
    assert ask_advice(match).status_code == 429


@pytest.mark.parametrize("text", ["", "[]", "{", "[" * 5_000, '{"do": "fly"}', '{"do": "deploy", "x": NaN}'])
def test_advice_that_was_tampered_with_is_refused(hangar, text):
    assert post(against(hangar, "full-mech"), "A", do="deploy", advised=text)["result"] == "refused"
