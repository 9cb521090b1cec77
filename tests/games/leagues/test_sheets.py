"""A league's games on paper and on live sheets."""

import re
from html import unescape

import pytest
from django.test import Client
from django.urls import reverse

from builder.exchange._live_games import pack_game, read_game
from builder.exchange.reading import parse_json
from builder.models import LiveGame
from builder.printing import document
from builder.rules._table import RULES
from builder.rules.table import GAMES
from games._seasons import campaign, results
from games.leagues._force import Force
from games.models import Pairing, Player
from games.views._leagues.paper import records
from tests.games.leagues.club import Club, browser, now, text_of
from tests.live_games import Device, marked
from tests.pages import fields_of
from tests.paper import pages_of, squeezed

pytestmark = pytest.mark.django_db
CAMPAIGN = {"is_campaign": "on"}
TRACKS = {"full-mech": "armor1", "mechstorm": "shields", "delayed-damage": "clicks", "epishell": "structure"}


def sheets_at(client, url, **options):
    """The HTML of each page, which is what the PDF is set from."""
    reply = client.get(url, {"output": "page", **options})
    assert reply.status_code == 200, text_of(reply)
    return reply.context["sheets"]


def words(html):
    return " ".join(unescape(re.sub("<[^>]+>", " ", html)).split())


def owners(sheets):
    found = (re.search(r'(?s)<div class="owner">.*?<p>(.*?)</bdi>', sheet) for sheet in sheets)
    return list(dict.fromkeys(words(each[1]) for each in found if each))


def after_a_battle(game, **more):
    """Red's second game. One unit was destroyed in the first, and another lost a box."""
    club, track = Club(game, 2, **CAMPAIGN), TRACKS[game]
    (first,) = club.begin_round()
    results.rule(club.league, first, "A", "")
    units = club.career("Red").force.units
    hurt = next(unit for unit in units[1:] if any(part.key == track for part in unit.parts))
    damage = [{} for _ in units]
    damage[0], damage[hurt.index] = units[0].wrecked, {track: 1, **more}
    for battle in first.battles.all():
        after = damage if battle.player.name == "Red" else battle.before
        campaign.settle(club.league, battle, after, [0] * len(after))
    (second,) = club.begin_round()
    return club, second, second.side_of(club.player("Red").pk), units[0], hurt


def open_live(club, pairing, name="Red"):
    phone = club.phones[name]
    return Device(phone, phone.post(club.url("league-live", pairing.pk)).url)


@pytest.mark.parametrize("game", TRACKS)
def test_the_next_sheets_have_the_damage_and_lack_the_destroyed(game, monkeypatch):
    # A mech's armor is drawn, so a lost weapon is easier to count.
    club, second, side, fallen, hurt = after_a_battle(game, **{"weapon1": 1} if game == "full-mech" else {})
    url = club.url("league-game-print", second.pk)
    paper = "".join(sheets_at(Client(), url, side=side.lower()))
    assert hurt.copy.name in words(paper) and fallen.copy.name not in words(paper)
    assert "not legal" not in words(paper).lower()
    # The same units, unhurt.
    force = campaign.force_in(second, side)
    monkeypatch.setattr(campaign, "force_in", lambda *_: Force(force.fielded))
    fresh = "".join(sheets_at(Client(), url, side=side.lower()))
    assert (paper.count("☒"), fresh.count("☒")) == (1, 0)
    # Old damage does not put a unit on the table.
    assert paper.count("●") == fresh.count("●")


@pytest.mark.parametrize("game", TRACKS)
def test_live_sheets_start_damaged_and_come_back_into_the_form(game):
    club, second, side, fallen, hurt = after_a_battle(game)
    device, track = open_live(club, second), TRACKS[game]
    assert set(device.marks) == {f"{hurt.index}.{track}.1"}
    assert sum(unit.get("count", 1) for unit in device.state["army"]["units"]) == hurt.army.size - 1
    # Pending damage lands, and a rubbed-out box stays so when the sheets are opened again.
    device.mark(f"{hurt.index}.{track}.1", 0)
    for box in (2, 3):
        device.mark(f"{hurt.index}.{'pending' if track == 'clicks' else track}.{box}")
    device.mark("turn", 2)
    last = campaign.force_in(now(second), side).standing[-1]
    part = next(part for part in last.parts if last.index != hurt.index or part.key != track)
    device.mark(f"{last.index}.{part.key}.1")
    assert device.sync(opening=True)["isGone"] is False
    assert open_live(club, second).marks == device.marks and LiveGame.objects.count() == 1

    club.report(second)
    url = club.url("league-damage", second.pk, side.lower())
    form = club.phones["Red"].get(url)
    assert "filled in from your live sheets" in text_of(form)
    assert "live sheets" not in club.organiser.get(url).context["source"]
    club.mark(second, side)
    damage = [unit.damage for unit in club.career("Red").force.units]
    assert damage[hurt.index][track] == 2 and damage[last.index][part.key] == 1
    assert club.career("Red").force.units[fallen.index].is_destroyed


def test_old_damage_asks_for_no_new_threshold_check():
    army = RULES[GAMES["full-mech"]].sample_armies[0]
    boxes = next(part.boxes for part in Force(army).units[1].parts if part.key == "body1")
    club, second, *_ = after_a_battle("full-mech", body1=boxes)
    open_live(club, second)
    assert {box for box in marked(LiveGame.objects.get()) if "checked" in box} == {"1.checked.1"}


def test_live_sheets_lead_back_print_and_go_into_an_archive():
    club = Club(players=3)
    pairing, bye = club.begin_round()
    phone = club.phones[pairing.a.name]
    page = club.press(phone, "league-live", pairing.pk)
    assert page.context["back_url"] == club.url("league-game", pairing.pk)
    game = phone.hangar.live_games.get()
    assert phone.get(game.get_absolute_url(), {"next": "//elsewhere"}).context["back_url"] == "/leagues/"
    assert (
        phone.get(reverse("live-print", args=[game.id])).context["printout"].back_url == f"/live/{game.id}/"
    )
    assert read_game(parse_json(pack_game(game))).source == game.source
    for who, key in ((club.organiser, pairing.pk), (bye.a.name, pairing.pk), (bye.a.name, bye.pk)):
        assert club.press(who, "league-live", key).status_code == 403
    club.report(pairing)
    assert "This game has its result" in text_of(club.press(pairing.b.name, "league-live", pairing.pk))
    assert LiveGame.objects.count() == 1


def test_a_hidden_list_is_on_no_paper_and_no_live_sheet():
    club = Club(lists_are_hidden="on", lists="changing")
    sample = RULES[GAMES["mechstorm"]].sample_armies[0]
    for name in ("Red", "Blue"):
        club.join(name, sample.model_copy(update={"name": f"Secret of {name}"}))
    club.pair()
    (draft,) = club.season.draft
    for client in (club.organiser, club.phones["Red"], Client()):
        assert client.get(club.url("league-game-print", draft.pk), {"output": "page"}).status_code == 404
        assert client.get(club.url("league-round-print", 1), {"part": "all"}).status_code == 400
        (page,) = sheets_at(client, club.url("league-round-print", 1))
        assert "Blue" in page and "A draft" in page and "Secret" not in page
    assert "has not begun" in text_of(club.press("Red", "league-live", draft.pk))

    (pairing,) = club.begin_round()
    club.report(pairing)
    phone, url = club.phones["Red"], club.url("league-hand-in", club.player("Red").pk)
    phone.post(url, {**fields_of(phone.get(url).text), "list-army": "sample-1"})
    hidden = club.player("Red").army
    assert hidden.is_hidden
    for url in (club.url("league-round-print", 1), club.url("league-game-print", pairing.pk)):
        paper = words("".join(sheets_at(phone, url)))
        assert "Secret of Red" in paper and hidden.name not in paper


def test_a_round_is_one_pdf_in_table_order(pango):
    club = Club(players=2)
    name = '<b>"Q" & {{ x }}</b>'
    club.add_without_phone(name)
    Player.objects.filter(name="Red").update(name="W" * 80)
    pairing, _ = club.begin_round()
    url = reverse("league-round-print", args=[club.league.watch_token, 1])
    sheets = sheets_at(Client(), url)
    pages = pages_of(Client().get(url, {"output": "pdf", "paper": "letter"}).content)
    assert len(pages) == len(sheets_at(Client(), url, paper="letter"))
    assert squeezed(name) in squeezed(pages[0]) and "BYE" in pages[0]
    assert [owner[:11] for owner in owners(sheets)] == [
        f"Table 1 {each.name[:3]}" for each in (pairing.a, pairing.b)
    ]
    # The link that lets people join is on no paper, whoever prints it.
    for paper in (sheets, sheets_at(club.organiser, club.url("league-round-print", 1))):
        assert club.league.watch_token in paper[0] and club.league.token not in "".join(paper)


def test_a_large_round_prints_in_parts(monkeypatch):
    club = Club(players=1)
    handed = club.player("Red").army
    Player.objects.bulk_create(
        Player(league=club.league, name=f"Player {n}", army=handed) for n in range(2, 45)
    )
    pairings, url = club.begin_round(), club.url("league-round-print", 1)
    first, second = sheets_at(club.organiser, url, part="pairings")
    assert all(player.name in first + second for player in club.season.present)
    assert owners(sheets_at(club.organiser, url, part="17-22")) == [
        f"Table {table} {player}"
        for table in range(17, 23)
        for player in pairings[table - 1].players.values()
    ]
    assert owners(sheets_at(club.organiser, club.url("league-game-print", pairings[9].pk), side="b")) == [
        f"Table 10 {pairings[9].b}"
    ]
    monkeypatch.setattr(records, "MOST_SHEETS", 3)
    assert str(document.TooLong()) in text_of(club.organiser.get(url, {"output": "page"}))


def test_a_ladder_prints_by_the_game():
    club = Club(players=2, format="ladder")
    club.press("Red", "league-games", b=club.player("Blue").pk)
    url = club.url("league-game-print", Pairing.objects.get().pk)
    assert url in club.read("Red", "league-game", Pairing.objects.get().pk)
    assert owners(sheets_at(browser(), url)) == ["Red", "Blue"]
    assert club.organiser.get(club.url("league-round-print", 0)).status_code == 404


def test_the_print_page_says_whose_damage_is_not_marked():
    club = Club(players=2, **CAMPAIGN)
    (first,) = club.begin_round()
    club.report(first)
    club.mark(first, "A")
    club.begin_round()
    assert f"is not marked yet: {first.b}." in club.read("Red", "league-round-print", 2)
