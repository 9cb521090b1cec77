import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from builder.models import Share
from builder.models.stowing import stow
from builder.rules.table import GAMES
from games import log
from tests.games.support import sample_opening
from tests.pages import fields_of

NEW = {"new_password": "six legs good", "again": "six legs good"}
PAGES = ("", "sign-up/", "sign-in/", "password/", "email/", "delete/", "forgotten/", "reset/1.none/")


def row_counts():
    return {model: model._base_manager.count() for model in apps.get_models()}


@pytest.mark.parametrize("who", ["client", "owner", "member"])
def test_looking_stores_nothing_and_takes_few_queries(request, db, who):
    visitor = request.getfixturevalue(who)
    for page in PAGES:
        with CaptureQueriesContext(connection) as queries:
            response = visitor.get(f"/account/{page}")
        assert response.status_code in (200, 302, 404) and "no-store" in response["Cache-Control"]
        assert len(queries) <= 9 and all(query["sql"].lstrip("(").startswith("SELECT") for query in queries)


def test_replacing_the_link_shuts_others_out_and_survives_a_lost_reply(owner, client_of, held_by):
    same_browser, other_device = client_of(owner.hangar), client_of(owner.hangar)
    form, others_form = (fields_of(each.get("/account/").text) for each in (owner, other_device))
    owner.post("/account/replace-link/", form)
    assert held_by(owner) == owner.hangar and held_by(owner).key != owner.hangar.key
    assert other_device.get(f"/hangar/open/{owner.hangar.key}/").status_code == 404

    for attempt in (others_form, {}):
        other_device.post("/account/replace-link/", attempt)
    same_browser.post("/account/replace-link/", form)
    assert (held_by(other_device), held_by(same_browser)) == (None, owner.hangar)
    assert other_device.get(f"/hangar/open/{held_by(owner).key}/").status_code == 302


def test_a_new_password_takes_the_old_and_signs_other_devices_out(member, client_of, password, held_by):
    other_device = client_of(member.hangar)
    assert "not your password" in member.post("/account/password/", NEW | {"password": "guess"}).text
    assert held_by(other_device) == member.hangar
    member.post("/account/password/", NEW | {"password": password})
    assert (held_by(member), held_by(other_device)) == (member.hangar, None)
    assert User.objects.get().check_password(NEW["again"])


def test_the_private_link_alone_cannot_change_the_address_or_delete_the_account(member, password):
    before = member.hangar.items.count()
    for page in ("email", "delete"):
        member.post(f"/account/{page}/", {"email": "new@example.org", "password": "guess", "word": "delete"})
    assert (User.objects.get().email, member.hangar.items.count()) == ("rook@example.org", before)
    member.post("/account/email/", {"email": "new@example.org", "password": password})
    assert User.objects.get().email == "new@example.org"


@pytest.mark.parametrize("who", ["owner", "member"])
def test_deleting_removes_every_row_of_theirs_and_nobody_elses(request, stranger, password, held_by, who):
    stow(stranger.hangar, GAMES["full-mech"].part("builder.rules.{}.samples").ARMIES[0])
    theirs = log.begin(stranger.hangar, sample_opening("full-mech"))
    before = row_counts()
    player = request.getfixturevalue(who)
    type(theirs).objects.update(guest=player.hangar)
    log.begin(player.hangar, sample_opening("full-mech"))
    shared = log.begin(player.hangar, sample_opening("full-mech"), guest=stranger.hangar)
    for game in GAMES.values():
        samples = game.part("builder.rules.{}.samples")
        for record in (*samples.ARMIES, *samples.DESIGNS[-1:]):
            Share.objects.create(item=stow(player.hangar, record))
    player.post("/account/delete/", {"word": "keep", "password": "guess"})
    assert held_by(player) == player.hangar
    player.post("/account/delete/", {"word": "Delete", "password": password})
    assert stranger.post(f"{shared.get_absolute_url()}delete/").status_code == 302
    assert row_counts() == before
    assert player.cookies["hangar"].value == ""
