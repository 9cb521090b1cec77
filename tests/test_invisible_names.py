"""A name must show something where it is typed. One that is already stored goes on working."""

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from builder.exchange.reading import Unreadable
from builder.exchange.spreadsheets.armies import read_sheet, write_csv, write_xlsx
from builder.models.stowing import stow
from builder.rules.full_mech.samples import ARMIES, DESIGNS
from builder.rules.table import GAMES
from games.models import Match
from tests.games.leagues.club import submit
from tests.games.leagues.scenes import enter, found
from tests.page_forms import everything
from tests.pages import Tab, stored

UNSEEN = "\u200b"
SAYS = "only invisible characters"
ARMY = ARMIES[0].but(name=UNSEEN, units=[ARMIES[0].units[0].but(name=UNSEEN, call_signs=[UNSEEN])])


@pytest.fixture
def mech(hangar):
    return stow(hangar, DESIGNS[0])


@pytest.mark.parametrize("name", [UNSEEN, "\u2060 \ufeff", "\u3164", "\u2800", "\xad\ufe0f", "\U000e0041"])
def test_the_designer_refuses_one(owner, mech, name):
    assert SAYS in Tab(owner, mech).send(name=name)
    assert stored(mech).name == DESIGNS[0].name


@pytest.mark.parametrize("name", ["👩\u200d🚀", "❤\ufe0f", "می\u200cرود"])
def test_invisible_characters_may_be_part_of_a_name(owner, mech, name):
    Tab(owner, mech).send(name=name)
    assert stored(mech).name == name


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("field", ["name", "units__0__call_signs"])
def test_an_armys_editor_refuses_one(owner, hangar, game, field):
    army = stow(hangar, game.part("builder.rules.{}.samples").ARMIES[0])
    assert SAYS in Tab(owner, army).send(**{field: UNSEEN})
    assert stored(army).revision == 1


def test_a_side_of_a_match_cannot_have_one(owner):
    typed = {"a-army": "sample-0", "b-army": "sample-1", "a-name": UNSEEN}
    assert SAYS in owner.post("/matches/new/?game=full-mech", typed).text
    assert not Match.objects.exists()


def test_nor_can_a_league_its_players_or_its_organisers(owner, stranger, hangar):
    league = found(hangar)
    red, before = enter(league, "Red"), everything()
    for client, url in (
        (owner, "/leagues/new/?game=mechstorm"),
        (owner, reverse("league-edit", args=[league.token])),
        (owner, reverse("league-add", args=[league.token])),
        (owner, reverse("league-player", args=[league.token, red.pk])),
        (stranger, reverse("league-join", args=[league.token])),
        (stranger, reverse("league-claim", args=[league.claim_token])),
    ):
        assert SAYS in submit(client, url, name=UNSEEN).text, url
    assert everything() == before


def test_nor_can_a_new_account(client, db):
    typed = {"name": "\u3164", "new_password": "walking tank parade", "again": "walking tank parade"}
    assert SAYS in client.post("/account/sign-up/", typed).text
    assert not User.objects.exists()


def test_a_player_cannot_pass_for_another_by_adding_one(stranger, hangar):
    league = found(hangar)
    enter(league, "Red")
    reply = submit(stranger, reverse("league-join", args=[league.token]), name=f"Re{UNSEEN}d")
    assert "already. Add an initial" in reply.text and league.players.count() == 1


@pytest.mark.parametrize("write", [write_csv, write_xlsx])
@pytest.mark.parametrize(
    ("army", "column"),
    [
        (ARMY, "Name"),
        (ARMY.but(units=ARMIES[0].units), "Army name"),
        (ARMY.but(units=[ARMY.units[0].but(name="Imp")]), "Call signs"),
    ],
)
def test_a_spreadsheet_with_one_is_refused(write, army, column):
    with pytest.raises(Unreadable, match=rf"row 2, column . \({column}\): .*{SAYS} \(U\+200B\)"):
        read_sheet(write(army), None, "")


def test_a_file_with_such_a_name_does_not_pass_it_on():
    assert read_sheet(b"Name,Mass,Body,Armor,Engine\nImp,20,4,8,3", None, "\u3164").name == "Imported army"


def test_what_is_stored_with_one_can_still_be_edited(owner, hangar):
    mech, army = stow(hangar, DESIGNS[0].but(name=UNSEEN)), stow(hangar, ARMY)
    Tab(owner, mech).send(armor="3")
    Tab(owner, army).send(points_limit="77")
    assert stored(mech).content == DESIGNS[0].but(name=UNSEEN, armor=3)
    assert stored(army).to_record() == ARMY.but(points_limit=77)


@pytest.mark.parametrize("whole_hangar", [True, False])
def test_and_travels_as_json_and_in_an_archive(owner, stranger, hangar, whole_hangar):
    army = stow(hangar, ARMY)
    address = reverse("hangar-export") if whole_hangar else reverse("item-json", args=["army", army.id])
    content = owner.get(address).content

    def bring(**more):
        return stranger.post(reverse("import"), {"file": SimpleUploadedFile("list", content), **more})

    bring(confirm=bring().context["fingerprint"])
    assert list(stranger.hangar.items.values_list("name", flat=True)) == [UNSEEN] * 2
