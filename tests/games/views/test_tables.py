"""Choosing a table on the start page and at /tables/, inviting to one, and printing its plan."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from builder.models.stowing import stow
from games import log
from games.boards.full_mech._chosen_table import ChosenTable
from games.boards.full_mech._setup_form import TURNS_ALONE, TableForm, described
from games.files.entries import read_entry
from games.models import Invitation, Match
from games.referees.full_mech._setup import FullMechSetup
from games.tabletop._drawing import ground
from tests.games.seats import head_of, seat_of, start_match, url_of
from tests.games.support import opening_for, sample_armies, sample_opening
from tests.pages import fields_of

NEW = "/matches/new/?game=full-mech"
ARMY = sample_armies("full-mech")[0]
NARROW = "1-12x24"
WALLED = f"{NARROW}~3.0.0.0.30"


def army_of(count):
    return ARMY.but(points_limit=None, units=[ARMY.units[0].but(count=count).as_json()])


def choosing(code, **more):
    """The fields of a page that shows this table."""
    first = TableForm(hangar=None, initial={"table": code}).initial
    return {f"setup-{key}": value or "" for key, value in (first | more).items()}


def send(visitor, page, **changes):
    return visitor.post(NEW, fields_of(page.text) | {f"setup-{key}": value for key, value in changes.items()})


def start(visitor, code, a="sample-0", b="sample-1", **more):
    return visitor.post(NEW, {"a-army": a, "b-army": b, **choosing(code, **more)})


def played():
    return Match.objects.get().opening.setup.table


def test_the_players_own_table_is_the_default_whatever_is_out_of_sight(owner):
    assert send(owner, owner.get(NEW), width="5", turn_limit="none", op="show").status_code == 302
    assert played() is None


def test_alone_there_is_always_a_table_with_a_turn_limit():
    form = TableForm({"setup-where": "own"}, prefix="setup", hangar=None, alone=True)
    assert form.is_valid()
    assert (form.setup().table.turn_limit, form.setup().table.width) == (TURNS_ALONE, 48)
    assert form.setup().table.terrain


def test_without_scripts_a_table_is_arranged_and_played_as_pictured(owner):
    page = send(owner, owner.get(NEW), where="app", op="another")
    page = send(owner, page, layout="hogback", turn_limit="8")
    assert "has changed since its picture was drawn" in page.text
    assert "Choose a piece first" in send(owner, page, op="left").text
    page = send(owner, page, op="add block")
    for op in ("left", "move 10 0", "larger"):
        page = send(owner, page, op=op)
    page = send(owner, page, op="remove", piece="0")
    refused = send(owner, page, turn_limit="0")
    assert "the least is 1" in refused.text
    assert not Match.objects.exists()
    send(owner, refused, turn_limit="8")
    assert ground(played()) in page.text
    assert described(FullMechSetup(table=played())) == (
        "On the app's table (Hogback, rearranged): 48″ × 36″ with 11 pieces of terrain, for at most 8 turns"
    )


@pytest.mark.parametrize(
    ("code", "more", "cause"),
    [
        ("1-48x36~4", {"width": "121"}, "the most is 120"),
        ("1-48x36~4", {"depth": "11.5"}, "a whole number from 12 to 120"),
        (WALLED, {}, "no way to reach each other"),
        ("hogback~" + "_".join("0" * 59), {"op": "add hill", "twins": "on"}, "at most 60 pieces"),
    ],
)
def test_a_table_that_will_not_do_says_why_and_is_kept(owner, code, more, cause):
    for rival in ("sample-1", "invite"):
        page = start(owner, code, b=rival, **more)
        assert cause in page.text
        assert fields_of(page.text)["setup-table"] == [code]
    assert not Match.objects.exists()
    assert not Invitation.objects.exists()


def test_an_invitation_shows_its_table_and_takes_no_army_too_large_for_it(owner, hangar, stranger):
    horde, too_narrow = stow(hangar, army_of(73)), "too narrow to place 73 mechs"
    assert too_narrow in start(owner, NARROW, a=horde.id, b="invite").text
    address = start(owner, NARROW, b="invite").url
    assert too_narrow in owner.post(address, {"do": "army", "own-army": horde.id}).text
    assert ground(ChosenTable.read(NARROW).table()) in stranger.get(address).text

    share = horde.shares.create().get_absolute_url()
    page = stranger.post(address, {"b-army": "link", "b-link": share, "terms-points_limit": "999999"})
    accepted = re.search(r'name="terms-accept" value="(\w+)"', page.text)[1]
    assert too_narrow in stranger.post(address, fields_of(page.text) | {"terms-accept": accepted}).text
    assert not Invitation.objects.get().name_b
    stranger.post(address, {"b-army": "sample-1"})
    assert played() == ChosenTable.read(NARROW).table()


def test_a_table_is_browsed_arranged_and_sent_onward(client, db):
    assert '/tables/?table=tanglewood"' in client.get("/tables/").text
    fields = fields_of(client.get("/tables/?table=tanglewood&turn_limit=9").text)
    fields = fields_of(client.get("/tables/", fields | {"setup-op": "remove", "setup-piece": "0"}).text)
    query = f"table={fields['setup-table'][0]}&turn_limit=9"
    assert "tanglewood~6_7" in query
    assert client.get("/tables/", fields | {"to": "print"}).url == f"/tables/plan/?{query}"
    assert client.get("/tables/", fields | {"to": "match"}).url == f"{NEW}&{query}"
    for address in ("/tables/?table=1-9x36", "/tables/plan/?table=1-9x36"):
        reply = client.get(address)
        assert (reply.status_code, "12 to 120 inches, not 9" in reply.text) == (400, True)


@pytest.mark.parametrize("size", ["120x120", "12x120"])
def test_a_plan_of_sixty_pieces_is_one_page(client, db, pango, size):
    moves = "_".join(f"{n % 4}.{n % 3 * 30 - 30}.{n * 18 - 540}.0.6" for n in range(60))
    reply = client.get(f"/tables/plan/?table=1-{size}~{moves}&turn_limit=17&paper=letter&output=pdf")
    (page,) = PdfReader(BytesIO(reply.getvalue())).pages
    assert "17" in page.extract_text().partition("TURN LIMIT")[2][:5]
    assert page.extract_text().count("Heavy cover") == 15 + 1


def test_a_matchs_plan_has_the_mechs_where_they_were_placed(client, hangar):
    army = ARMY.but(units=[ARMY.units[0].but(name="<b>Rook", count=1).as_json()])
    match = start_match(hangar, opening_for(army, army, setup={"table": {}}))
    placing = [{"do": "deploy", "unit": unit, "x": 40, "y": y} for unit, y in (("A1", 2), ("B1", 33))]
    ready = [{"do": "ready", "side": side} for side in "AB"]
    walk = {"do": "activate", "unit": "A1", "move": "walk", "path": [{"forward": 1}]}
    for action in (*placing, *ready, {"do": "initiative", "first": "A"}, walk):
        entry = read_entry(type(match.opening.referee), action)
        log.append(seat_of(match, "both"), head_of(match), log.Request(entry, app_dice=True, app_deck=True))
    page = client.get(url_of(match, "watch", "plan/?output=page")).text
    for words in (
        "&lt;b&gt;Rook",
        "8.0 E",
        "2.0 S",
        "3.0 N",
        "faces 180°",
        "Size or facing",
        "plan-list roomy",
    ):
        assert words in page
    for game in ("full-mech", "mechstorm"):
        assert client.get(url_of(start_match(hangar, sample_opening(game)), "A", "plan/")).status_code == 404
