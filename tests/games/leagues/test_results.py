"""How a game gets its result: from its match, from both players, or from an organiser."""

import pytest

from builder.rules.table import GAMES
from games.models import Match, Seat
from tests.games.leagues.club import Club, browser, now, text_of
from tests.games.seats import post, url_of
from tests.games.support import sample_armies
from tests.games.test_races import together
from tests.pages import fields_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def club():
    return Club(players=2)


@pytest.fixture
def pairing(club):
    return club.begin_round()[0]


@pytest.mark.parametrize("game", GAMES)
def test_one_tap_starts_the_match_and_its_result_comes_back_and_follows_an_undo(game):
    club = Club(game, players=2)
    pairing = club.begin_round()[0]
    a, b = pairing.a.name, pairing.b.name
    assert f"you play <b><bdi>{b}</bdi></b>" in club.read(a)
    match = club.play(pairing, "B")
    assert match.opening.names == {"A": a, "B": b}
    assert {army.name for army in match.opening.armies.values()} == {
        each.name for each in sample_armies(game)[:2]
    }
    assert club.points() == {b: 3, a: 0}
    assert "The match reported it." in club.read(browser(), "league-game", pairing.pk)
    post(match, "A", do="undo")
    assert club.points() == {a: 0, b: 0}
    assert f"was undone. It had been “{b} won”." in club.read(browser())
    post(match, "B", do="concede", side="B")
    assert f"has ended again, as “{a} won”, in place of “{b} won”." in club.read(browser())
    assert "Changed" in club.read(browser(), "league-round", 1)


def test_the_match_has_the_leagues_terms():
    switch = GAMES["full-mech"].rulings.switches()[0]
    club = Club(
        "full-mech", players=2, points_limit=9000, **{f"ruling_{switch.key}": switch.options[1].value}
    )
    opening = club.start_match(club.begin_round()[0]).opening
    assert (opening.points_limit, getattr(opening.rulings, switch.key)) == (9000, switch.options[1].value)


def test_each_seat_is_its_own_players_alone(club, pairing):
    match = club.start_match(pairing)
    tokens = {seat.role: seat.token for seat in match.seats.all()}
    assert tokens.keys() == {"A", "B", "watch"}
    for side, other in ("AB", "BA"):
        phone = club.phones[pairing.players[side].name]
        assert phone.post(club.url("league-play", pairing.pk)).url == url_of(match, side)
        pages = (
            "/matches/",
            match.get_absolute_url(),
            url_of(match, side, "links/"),
            club.url("league-game", pairing.pk),
        )
        assert all(tokens[other] not in phone.get(page, follow=True).text for page in pages)
        assert phone.get(url_of(match, side, "league/")).url == club.url()
    assert club.press(club.organiser, "league-play", pairing.pk).status_code == 403
    assert browser().get(url_of(match, "A", "league/")).status_code == 404
    assert Match.objects.count() == 1


def test_an_organiser_is_asked_to_confirm_for_a_player_without_a_phone():
    club = Club(players=1)
    club.add_without_phone("Blue")
    pairing = club.begin_round()[0]
    club.press("Red", "league-report", pairing.pk, result="draw")
    assert "has a report to confirm" in club.read(club.organiser)
    assert fields_of(club.organiser.get(club.url("league-game", pairing.pk)).text)["result"] == ["draw"]


def test_a_player_without_a_phone_plays_on_the_opponents():
    club = Club(players=1)
    club.add_without_phone("Blue")
    pairing = club.begin_round()[0]
    assert club.press(club.organiser, "league-play", pairing.pk).status_code == 403
    assert club.press("Red", "league-play", pairing.pk).redirect_chain[0][0] == url_of(
        now(pairing).match, "both"
    )


def test_an_organiser_lends_a_device_to_two_without_phones():
    club = Club()
    club.add_without_phone("Red"), club.add_without_phone("Blue")
    pairing = club.begin_round()[0]
    club.press(club.organiser, "league-play", pairing.pk)
    post(now(pairing).match, do="concede", side="A")
    assert now(pairing).result == "B"


@pytest.mark.parametrize(("first", "second"), ["AB", "BA"])
def test_either_player_reports_and_the_other_confirms(club, pairing, first, second):
    first, second = pairing.players[first].name, pairing.players[second].name
    club.press(first, "league-report", pairing.pk, result="draw")
    assert set(club.points().values()) == {0}
    assert f"{first} reports: <b>Drawn</b>" in club.read(second)
    club.press(second, "league-report", pairing.pk, result="draw")
    assert set(club.points().values()) == {1}
    assert "Only an organiser can change it now" in text_of(
        club.press(first, "league-report", pairing.pk, result="A")
    )
    assert now(pairing).result == "draw"


def test_a_dispute_counts_for_nothing_until_somebody_settles_it(club, pairing):
    for side in "AB":
        club.press(pairing.players[side].name, "league-report", pairing.pk, result=side)
    assert now(pairing).is_disputed and set(club.points().values()) == {0}
    assert f"{pairing} is in dispute" in club.read(club.organiser)
    club.press(pairing.a.name, "league-report", pairing.pk, result="B")
    assert (now(pairing).is_disputed, now(pairing).result) == (False, "B")


def test_one_player_cannot_overturn_the_match(club, pairing):
    club.play(pairing, "A")
    club.press(pairing.b.name, "league-report", pairing.pk, result="B")
    assert (now(pairing).is_disputed, now(pairing).result) == (True, "A")


def test_a_correction_shows_and_says_what_it_affects(club, pairing):
    a, b = pairing.a.name, pairing.b.name
    match = club.play(pairing, "A")
    later = club.start_match(club.begin_round()[0])
    said = text_of(club.rule(pairing, "B", note="Wrong seat."))
    assert f"{b} goes from 0 to 3 points, and from place 2 to 1." in said
    assert "Later rounds stay as they were paired and played." in said
    assert Match.objects.get(pk=later.pk).opening_json == later.opening_json
    assert f"corrected it from “{a} won”. Reason: Wrong seat." in club.read(
        browser(), "league-game", pairing.pk
    )
    assert "Corrected" in club.read(browser(), "league-round", 1)
    post(match, "B", do="undo")
    assert now(pairing).result == "B"
    club.press(club.organiser, "league-rule", pairing.pk, withdraw="")
    assert now(pairing).result == ""


def test_a_ruling_from_a_stale_page_asks_again_and_keeps_its_note(club, pairing):
    club.report(pairing, "A")
    reply = club.rule(pairing, "B", seen="", note="They told me")
    assert "The result has changed" in reply.text and "They told me" in reply.text
    assert now(pairing).result == "A"


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("reports", "result", "is_disputed"), [("AA", "A", False), ("AB", "", True)])
def test_two_reports_at_once_give_one_result_or_a_dispute(club, pairing, reports, result, is_disputed):
    url, hangars = club.url("league-report", pairing.pk), [pairing.a.hangar, pairing.b.hangar]
    replies = together(lambda n: browser(hangars[n % 2]).post(url, {"result": reports[n % 2]}).status_code)
    assert set(replies) == {302}
    assert (now(pairing).result, now(pairing).is_disputed) == (result, is_disputed)


@pytest.mark.django_db(transaction=True)
def test_both_players_tapping_at_once_start_one_match(club, pairing):
    url, hangars = club.url("league-play", pairing.pk), [pairing.a.hangar, pairing.b.hangar]
    seats = together(lambda n: browser(hangars[n % 2]).post(url).url)
    assert seats == [url_of(Match.objects.get(), side) for side in "ABAB"]


def test_deleting_an_army_a_match_or_a_hangar_leaves_the_standings_whole():
    club = Club()
    for name, army in zip(("Red", "Blue"), sample_armies("mechstorm"), strict=False):
        club.join(name, army)
    pairing = club.begin_round()[0]
    match, pages = (
        club.play(pairing),
        [("league",), ("league-game", pairing.pk), ("league-list", pairing.army_a_id)],
    )
    points = club.points()
    for player in (pairing.a, pairing.b):
        player.hangar.items.filter(kind="army").delete()
        for step in ("delete/", "destroy/"):
            club.phones[player.name].post(match.get_absolute_url() + step)
    assert not Match.objects.exists() and club.points() == points
    pairing.a.hangar.delete(), pairing.b.hangar.delete()
    assert club.points() == points
    assert all(browser().get(club.url(*page)).status_code == 200 for page in pages)


@pytest.mark.parametrize("side", "AB")
def test_a_player_who_deleted_a_match_in_play_gets_their_seat_back(club, pairing, side):
    match = club.start_match(pairing)
    for player in (pairing.b, pairing.a):
        club.phones[player.name].post(match.get_absolute_url() + "delete/")
    assert Seat.objects.get(match=match, role=side).closed
    reply = club.press(pairing.players[side].name, "league-play", pairing.pk)
    assert (reply.status_code, reply.redirect_chain[0][0]) == (200, url_of(match, side))
