"""Terms, players, lists and rounds, through the pages."""

import csv
import io

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from builder.models import ArmyList, Hangar, Refused
from builder.models.stowing import stow
from builder.rules._table import RULES
from builder.rules.epishell.catalogue import starter_set
from builder.rules.table import GAMES
from builder.views._holdings import Holdings
from games._seasons import entering, rounds
from games.leagues._terms import MOST_PLAYERS, MOST_ROUNDS
from games.models import League, Match, Pairing, Player
from tests.games.leagues.club import Club, browser, now, submit, text_of
from tests.games.support import sample_armies
from tests.pages import fields_of

pytestmark = pytest.mark.django_db
ARMY = sample_armies("mechstorm")[0]
POINTS = ARMY.check().points


def hand_in(club, name, army):
    phone = club.phones[name]
    return submit(
        phone, club.url("league-hand-in", club.player(name).pk), list__army=stow(phone.hangar, army).pk
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_name_is_all_that_a_new_league_needs_and_a_sample_can_join_it(game):
    league = submit(Client(), f"/leagues/new/?game={game}", name="Winter").context["league"]
    assert "Win 3, draw 1, loss 0, bye 3." in Client().get(league.get_absolute_url()).text
    submit(Client(), league.get_absolute_url() + "join/", name="Red", list__army="sample-0")
    assert league.players.get().army.name == RULES[GAMES[game]].sample_armies[0].name


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"win": 0}, "A win has to score more than a loss."),
        ({"draw": 5}, "A draw has to score between"),
        ({"is_campaign": "on", "lists": "changing"}, "A campaign needs fixed lists"),
        ({"figures": "gone"}, "no longer in your hangar"),
        ({"points_limit": "lots"}, "Enter a whole number"),
    ],
)
def test_bad_terms_say_why_and_keep_what_was_typed(owner, typed, cause):
    reply = submit(owner, "/leagues/new/?game=mechstorm", name="Winter", notes="Tuesdays", **typed)
    assert cause in text_of(reply) and fields_of(reply.text)["notes"] == ["Tuesdays"]
    assert not League.objects.exists()


def test_a_list_is_checked_against_the_terms_with_reasons():
    club = Club(points_limit=POINTS - 1)
    reply = club.join("Red", ARMY)
    assert f"1 point over the limit of {POINTS - 1}." in text_of(reply)
    assert fields_of(reply.text)["name"] == ["Red"] and not Player.objects.exists()


def test_a_list_is_frozen_as_handed_in():
    club = Club()
    club.join("Red", ARMY)
    item = ArmyList.loaded().get()
    item.commit(item.content.but(name="Changed", lines=[]), item.revision)
    assert club.player("Red").army.army.units == ARMY.units


def test_the_organisers_catalogue_is_copied_and_a_player_can_build_under_it(hangar):
    catalogue = starter_set().but(name="Club set")
    design = stow(hangar, catalogue)
    club = Club(
        "epishell", players=1, hangar=hangar, figures=design.pk, squad_size=sample_armies("epishell")[0].size
    )
    design.delete()
    club.change_terms(notes="Tuesdays")
    assert club.player("Red").army.army.catalogue == club.league.current_rules().army.catalogue == catalogue
    club.press("Red", "league-build")
    assert ArmyList.loaded().get(hangar=club.phones["Red"].hangar).to_record().catalogue == catalogue


def test_house_rules_reach_the_match(hangar):
    house_rules = GAMES["mechstorm"].house_rules.model_validate({"name": "Club rules"})
    club = Club(players=2, hangar=hangar, figures=stow(hangar, house_rules).pk)
    assert club.start_match(club.begin_round()[0]).opening.house_rules == house_rules


def test_two_players_cannot_share_a_name_and_one_browser_joins_once():
    club = Club(players=1)
    assert "There is a player called RED already" in text_of(club.join("RED"))
    club.press("Red", "league-join", name="Blue", **{"list-army": "later"})
    assert club.league.players.count() == 1


@pytest.mark.parametrize(("lists", "next_list"), [("fixed", "First"), ("changing", "Second")])
def test_lists_are_fixed_once_played_or_change_from_the_next_round(lists, next_list):
    club = Club(players=2, lists=lists)
    hand_in(club, "Red", ARMY.but(name="First"))
    first = club.begin_round()[0]
    club.press(
        "Red",
        "league-hand-in",
        club.player("Red").pk,
        **{"list-army": stow(club.phones["Red"].hangar, ARMY.but(name="Second")).pk},
    )
    second, red = club.begin_round()[0], club.player("Red").pk
    assert [now(each).list_of(each.side_of(red)).name for each in (first, second)] == ["First", next_list]


def test_a_hidden_list_shows_once_its_round_begins_and_no_change_of_terms_shows_it_sooner():
    club = Club(players=1, lists_are_hidden="on")
    club.join("Blue", ARMY.but(name="Secret plan"))
    page = ("league-list", club.player("Blue").army_id)
    assert "Secret plan" in club.read("Blue", *page)
    club.change_terms(lists_are_hidden=None)
    assert "Blue" not in str(*club.change_terms(points_limit=1).context["messages"])
    club.change_terms(points_limit="")
    club.pair()
    assert all("Secret plan" not in club.read(who, *page) for who in ("Red", club.organiser))
    club.begin_round()
    assert "Secret plan" in club.read(browser(), *page)


def test_new_terms_are_announced_spare_a_begun_game_and_let_an_unfit_list_be_replaced():
    club = Club(players=2)
    pairing = club.begin_round()[0]
    assert "The lists of Red, Blue no longer meet" in text_of(club.change_terms(points_limit=20))
    assert "An organiser changed the terms. Armies: 20 points." in club.read(browser())
    assert "Hand in a list" in club.read("Red")
    assert club.start_match(pairing).opening.points_limit is None
    assert "The format cannot change" in text_of(club.change_terms(format="ladder"))
    assert "too late to begin or end a campaign" in text_of(club.change_terms(is_campaign="on"))


def test_terms_from_a_stale_page_do_not_silently_undo_another_organisers():
    club = Club()
    stale = fields_of(club.organiser.get(club.url("league-edit")).text)
    club.change_terms(win=5)
    assert "changed while you were editing" in club.organiser.post(club.url("league-edit"), stale).text
    assert club.league.terms.scoring.win == 5


def test_a_list_that_comes_late_goes_into_the_open_game():
    club = Club(players=1)
    club.join("Blue", "later")
    pairing = club.begin_round()[0]
    assert "Blue has not handed in a list yet" in text_of(club.press("Red", "league-play", pairing.pk))
    hand_in(club, "Blue", ARMY)
    assert club.start_match(pairing)


def test_an_organiser_swaps_pairings_before_a_round_and_not_after():
    club = Club(players=3)
    seen = club.pair()
    game, bye = club.season.draft
    assert "Choose the two" in text_of(
        club.press(club.organiser, "league-swap", 1, seen=seen, player=game.a_id)
    )
    club.press(club.organiser, "league-swap", 1, seen=seen, player=[game.a_id, bye.a_id])
    assert (now(game).a, now(bye).a) == (bye.a, game.a)
    assert "you have the bye" in club.read(game.a.name)
    assert "Another organiser has changed" in text_of(
        club.press(club.organiser, "league-start", 1, seen=seen)
    )
    seen = rounds.stamp_of(club.season.draft)
    club.press(club.organiser, "league-start", 1, seen=seen)
    club.press(club.organiser, "league-swap", 1, seen=seen, player=[game.a_id, bye.a_id])
    assert (club.league.round, now(bye).a, club.points()[game.a.name]) == (1, game.a, 3)


def test_players_arrive_late_drop_out_and_keep_their_results():
    club = Club(players=2)
    first = club.begin_round()[0]
    club.report(first, "A")
    seen = club.pair()
    club.join("Green")
    club.press(first.a.name, "league-drop", first.a_id)
    assert "Pair it again" in text_of(club.press(club.organiser, "league-start", 2, seen=seen))
    assert {player.name for player in club.begin_round()[0].players.values()} == {first.b.name, "Green"}
    assert "can only drop out" in text_of(club.press(club.organiser, "league-remove", first.a_id))
    assert club.points()[first.a.name] == 3


def test_in_a_ladder_anyone_plays_anyone_and_a_hidden_list_waits_for_its_owner():
    club = Club(players=3, format="ladder", lists_are_hidden="on")
    blue = club.player("Blue")
    for _ in range(2):
        club.press("Red", "league-games", b=blue.pk)
    pairing = Pairing.objects.get()
    assert not pairing.began and club.player("Blue").army.is_hidden
    assert club.press("Red", "league-accept", pairing.pk).status_code == 403
    club.press("Blue", "league-accept", pairing.pk)
    club.play(now(pairing))
    assert "An organiser can make it void" in text_of(club.press("Blue", "league-call-off", pairing.pk))
    club.press("Green", "league-games", b=blue.pk)
    second = Pairing.objects.latest("pk")
    assert second.began and club.points() == {"Red": 3, "Blue": 0, "Green": 0}
    club.press("Blue", "league-call-off", second.pk)
    assert Pairing.objects.count() == 1
    assert "Green v Blue was called off, after its lists were shown." in club.read("Red")


def test_an_organiser_who_plays_in_a_ladder_cannot_open_a_rivals_list():
    club = Club(players=1, format="ladder", lists_are_hidden="on")
    submit(club.organiser, club.url("league-join"), name="Blue")
    club.press(club.organiser, "league-games", a=club.player("Red").pk, b=club.player("Blue").pk)
    assert club.press(club.organiser, "league-accept", Pairing.objects.get().pk).status_code == 403
    assert club.player("Red").army.is_hidden


def test_an_organiser_cannot_open_two_hidden_lists_by_pairing_them_in_a_ladder():
    club = Club(players=2, format="ladder", lists_are_hidden="on")
    reply = club.press(club.organiser, "league-games", a=club.player("Red").pk, b=club.player("Blue").pk)
    assert "one of the two has to ask the other" in reply.text and not Pairing.objects.exists()


def test_a_hidden_list_waits_for_the_opponents():
    club = Club(lists_are_hidden="on", is_campaign="on")
    club.join("Red", ARMY.but(name="Secret plan", units=[ARMY.units[0].but(name="Secret unit")]))
    club.join("Blue", "later")
    pairing = club.begin_round()[0]
    club.press("Blue", "league-report", pairing.pk, result="draw")
    pages = [("league",), ("league-game", pairing.pk), ("league-board",), ("league-file",)]
    assert not any("Secret" in club.read(who, *page) for page in pages for who in ("Blue", club.organiser))
    hand_in(club, "Blue", ARMY)
    assert "Secret unit" in club.read("Blue", "league-game", pairing.pk)


def test_a_second_organiser_and_a_new_phone_each_come_by_a_link_that_works_once():
    club, second, phone = Club(), browser(), browser()
    club.add_without_phone("Red")
    links = [reverse("league-claim", args=[each.claim_token]) for each in (club.league, club.player("Red"))]
    assert "You organise this league" in submit(second, links[0], name="Blue").text
    assert "You play as <bdi>Red</bdi>" in submit(phone, links[1]).text
    assert [browser().post(link, {"name": "Green"}).status_code for link in links] == [404, 404]
    founder, blue = club.league.organisers.order_by("pk")
    club.press(second, "league-dismiss", organiser=founder.pk)
    assert club.organiser.get(club.url("league-organise")).status_code == 403
    assert "A league needs an organiser" in text_of(club.press(second, "league-dismiss", organiser=blue.pk))


def test_a_league_outlives_its_organiser_and_goes_with_the_last_hangar():
    club = Club(players=2)
    assert "has an organiser" in text_of(club.press("Red", "league-take-over"))
    club.organiser.hangar.delete()
    assert "You organise this league" in club.press("Red", "league-take-over").text
    club.phones["Red"].hangar.delete()
    assert League.objects.exists()
    club.phones["Blue"].hangar.delete()
    assert not League.objects.exists()


def test_signing_in_takes_a_players_place_along():
    club, account = Club(players=2), Hangar.objects.create()
    assert "A place in the league “Winter”" in Holdings(club.phones["Red"].hangar).names
    account.absorb(club.phones["Red"].hangar)
    assert "You play as <bdi>Red</bdi>" in club.read(browser(account))


def test_an_ended_season_takes_no_reports_until_it_is_reopened_and_deleting_it_spares_the_matches():
    club = Club(players=2)
    pairing = club.begin_round()[0]
    match = club.start_match(pairing)
    club.press(club.organiser, "league-end")
    club.report(pairing)
    assert not now(pairing).result
    club.press(club.organiser, "league-reopen")
    club.report(pairing)
    assert now(pairing).result == "A"
    assert "Tick the box" in club.press(club.organiser, "league-delete").text
    club.press(club.organiser, "league-delete", sure="on")
    assert not League.objects.exists() and not Match.objects.get(pk=match.pk).in_league


def test_the_standings_as_csv_keep_a_name_as_text():
    club = Club(players=1, win=5)
    club.join("=1+1")
    pairing = club.begin_round()[0]
    club.rule(pairing, pairing.side_of(club.player("=1+1").pk))
    rows = list(csv.reader(io.StringIO(browser().get(club.url("league-csv")).content.decode("utf-8-sig"))))
    assert [row[:5] for row in rows[1:]] == [["1", "'=1+1", "5", "1", "1"], ["2", "Red", "0", "1", "0"]]


def test_the_largest_league_is_full_ends_at_its_last_round_and_makes_no_more_queries():
    club, visitor = Club(players=2), browser()
    club.begin_round()
    league, pages = club.league, [club.url(name) for name in ("league", "league-board", "league-csv")]

    def queries():
        with CaptureQueriesContext(connection) as made:
            assert all(
                each.get(page).status_code == 200 for page in pages for each in (visitor, club.phones["Red"])
            )
            return len(made)

    with_two = queries()
    for number in range(2, MOST_PLAYERS):
        entering.join(league, visitor.hangar, f"Player {number}", None, has_phone=False)
    assert f"it takes {MOST_PLAYERS} players" in club.read(browser(), "league-join")
    players, began = list(league.players.all()), league.created
    Pairing.objects.bulk_create(
        Pairing(league=league, round=number, a=players[index], b=players[-1 - index], began=began, ruling="A")
        for number in range(2, MOST_ROUNDS + 1)
        for index in range(MOST_PLAYERS // 2)
    )
    League.objects.update(round=MOST_ROUNDS)
    assert queries() == with_two
    last = visitor.get(club.url("league-board") + "?screen=7")
    assert last.text.count('scope="row"') == 8 and "?screen=1" in last.text
    with pytest.raises(Refused, match=f"at most {MOST_ROUNDS} rounds"):
        rounds.pair(club.league, MOST_ROUNDS + 1)


def test_an_open_page_hears_of_a_change_and_costs_one_query_until_then(django_assert_num_queries):
    club, visitor = Club(players=2), Client(headers={"HX-Request": "true"})
    url = f"{club.url()}?seen={club.league.revision}"
    with django_assert_num_queries(1):
        assert visitor.get(url)["HX-Reswap"] == "none"
    club.begin_round()
    assert "Round 1" in visitor.get(url).text
