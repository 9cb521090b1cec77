"""Starting a match against the computer, and how it is listed, counted and carried in files."""

from dataclasses import replace

import pytest

from builder.exchange.reading import Unreadable
from builder.models.stowing import stow
from builder.rules.table import GAMES
from games import archive, log
from games.boards.full_mech._chosen_table import ChosenTable
from games.files.entries import Entry, Rolled
from games.files.match_file import as_json
from games.files.moments import first_moment
from games.models import Match
from games.records import army_records
from games.referees.play import Undo
from tests.games.computer.support import PLAYED, against, moments_of, nudge, page_of, small_opening
from tests.games.seats import head_of, post, seat_of, url_of
from tests.games.support import sample_opening
from tests.page_forms import buttons_of


def press(client, address, name, **typed):
    button = next(
        each for each in buttons_of(client.get(address).text, address) if each.name.startswith(name)
    )
    return client.post(button.address, button.fields | typed)


def start(client, query, **typed):
    return press(client, f"/matches/new/?{query}&against=computer", "Start the match", **typed)


@pytest.mark.parametrize("game", PLAYED)
def test_one_tap_starts_a_fair_match_at_the_persons_own_seat(stranger, game):
    reply = start(stranger, f"game={game}")
    match = Match.objects.get()
    assert reply.url == url_of(match, "A")
    assert (match.name_b, match.computer_b, match.opening.computers) == (
        "Computer",
        "novice",
        {"B": "novice"},
    )
    if GAMES[game].has_points:
        assert min(match.opening.totals) >= 0.9 * max(match.opening.totals)
    assert nudge(match).json()["head"]


def test_an_army_that_no_sample_matches_meets_itself(owner, hangar):
    army = stow(hangar, small_opening("full-mech").armies["A"])
    assert start(owner, f"army={army.id}", level="veteran").status_code == 302
    match = Match.objects.get()
    assert (match.army_a_id, match.army_b_id, match.computer_b) == (army.id, army.id, "veteran")


@pytest.mark.parametrize("against", ["", "&against=computer"])
def test_an_address_may_bring_the_table(stranger, against):
    table = ChosenTable(seed=7)
    press(
        stranger, f"/matches/new/?game=full-mech&table={table.code}&turn_limit=3{against}", "Start the match"
    )
    assert Match.objects.get().opening.setup.table == table.table(3)


def test_uneven_sides_have_to_be_accepted_as_in_any_match(owner, hangar):
    army = stow(hangar, small_opening("full-mech").armies["A"])
    reply = start(owner, f"army={army.id}", **{"b-army": "sample-0"})
    assert "The sides are uneven" in reply.text
    assert not Match.objects.exists()


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ({"level": "ace"}, "Choose the novice or the veteran"),
        ({"b-army": "invite"}, "Choose another"),
        ({"a-army": "fair"}, "Choose another"),
        ({"a-army": "link", "a-link": "oops"}, "Paste the whole share link"),
    ],
)
def test_a_bad_choice_is_named(owner, typed, says):
    assert says in start(owner, "game=full-mech", **typed).text
    assert not Match.objects.exists()


def test_the_totals_name_the_army_that_makes_a_fair_match(stranger):
    query = {"totals": "", "game": "full-mech", "against": "computer", "a-army": "sample-0", "b-army": "fair"}
    assert stranger.get("/matches/new/", query).text.count('class="name"') == 2


def test_a_game_without_a_computer_says_so(stranger):
    for query in ("", "&against=computer"):
        assert (
            "The computer does not play Mechstorm"
            in stranger.get(f"/matches/new/?game=mechstorm{query}").text
        )
    assert stranger.get("/matches/new/").text.count("against=computer") == len(PLAYED)


def test_a_rematch_has_the_same_opening_at_either_level(owner, hangar):
    match = against(hangar, "full-mech")
    assert "Rematch" in post(match, "A", do="concede", side="A")["screen"]
    reply = press(owner, url_of(match, "A"), "Try the veteran")
    again = Match.objects.exclude(pk=match.pk).get(hangar=hangar)
    assert reply.url == url_of(again, "A")
    assert again.opening == replace(match.opening, computers={"B": "veteran"})
    for role in ("B", "both", "watch"):
        assert "Rematch" not in page_of(match, role)
        assert owner.post(url_of(match, role, "rematch/"), {"level": "novice"}).status_code == 404


def test_results_against_the_computer_stand_apart_and_its_own_matches_count_for_nobody(owner, hangar):
    for computers in ({}, {"B": "veteran"}, {"A": "novice", "B": "novice"}):
        match = against(hangar, "full-mech", computers)
        Match.objects.filter(pk=match.pk).update(winner="A")
    assert [(each.won, each.lost) for each in army_records(hangar, Match.objects.all())] == [(1, 0), (0, 1)]
    page = owner.get("/matches/")
    assert [(each.against, each.won, each.lost) for each in page.context["computer_records"]] == [
        ("veteran", 1, 0)
    ]
    assert "Against the veteran computer" in page.text


def test_a_match_between_two_computers_is_only_watched(owner, hangar):
    match = against(hangar, "full-mech", {"A": "novice", "B": "veteran"})
    listed = owner.get("/matches/").text
    assert url_of(match, "watch") in listed
    assert "Play on" not in listed
    assert "The computer played both sides" in page_of(match, "watch", "report/")
    assert {nudge(match, role).status_code for role in ("A", "B", "both", "watch")} == {403}


@pytest.mark.parametrize("game", PLAYED)
def test_a_loaded_match_keeps_its_reasons_and_plays_on(hangar, game):
    match = against(hangar, game, {"A": "veteran"})
    nudge(match, "B")
    checked = archive.read(archive.export(seat_of(match, "B").match))
    assert "Red (veteran computer) v Black" in archive.describe(checked)
    loaded = archive.store(hangar, checked)
    assert [(each.seat, each.lines) for each in moments_of(loaded)] == [
        (each.seat, each.lines) for each in moments_of(match)
    ]
    log.append(seat_of(loaded, "A"), head_of(loaded), log.Request(Entry(Undo(), Rolled())))
    undone = head_of(loaded).number
    assert nudge(loaded, "B").json()["head"] > undone


def test_undo_knows_the_computers_actions_in_a_file_without_a_log(hangar):
    match = against(hangar, "epishell")
    nudge(match)
    file = archive.export(seat_of(match, "A").match)
    del file["log"]
    assert "entered nothing" in post(archive.store(hangar, archive.read(file)), "A", do="undo")["message"]


@pytest.mark.parametrize(
    ("game", "says"), [("full-mech", "only on the app's table"), ("mechstorm", "does not play Mechstorm")]
)
def test_a_file_that_the_computer_cannot_play_is_refused_with_the_cause(game, says):
    opening = replace(sample_opening(game), computers={"B": "novice"})
    with pytest.raises(Unreadable, match=rf"sides\[1\].computer.*{says}"):
        archive.read(as_json(opening, [first_moment(opening.referee)]))
