import re

import pytest
from django.contrib.auth.models import User

from builder.models import Hangar
from builder.models.stowing import stow
from builder.rules.full_mech.samples import DESIGNS
from builder.site.command import main

PASSWORD = "walking tank parade"


@pytest.fixture
def command(db, capsys, monkeypatch):
    # The test database is open and migrated already.
    monkeypatch.setattr("builder.site.database.open_for_queries", lambda: None)

    def run(*words):
        assert main(words) == 0
        return capsys.readouterr().out

    return run


def path_in(output):
    return re.search(r"https?://[^/]+(/\S+)", output)[1]


def test_a_closed_site_takes_only_players_whom_the_host_admits(command, client, settings):
    settings.CLOSED, settings.PUBLIC_URL = True, "https://mechs.example.org"
    sign_up = {"name": "rook", "new_password": PASSWORD, "again": PASSWORD}
    for path in ("/games/full-mech/new/mech/", "/account/sign-up/"):
        assert "closed" in client.post(path, sign_up).text
    assert not Hangar.objects.exists() and not User.objects.exists()

    links = command("admit", "2").split()
    assert len(set(links)) == 2 and links[0].startswith("https://mechs.example.org/hangar/open/")
    client.get(path_in(links[0]))
    client.post("/games/full-mech/new/mech/")
    client.post("/account/sign-up/", sign_up)
    assert Hangar.objects.get(user__username="rook").items.count() == 1


def test_hangars_lists_without_keys_and_gives_one_link(command, hangar):
    stow(hangar, DESIGNS[0])
    listing = command("hangars")
    assert DESIGNS[0].name in listing and hangar.key not in listing
    assert path_in(command("hangars", f"--link={hangar.pk}")) == f"/hangar/open/{hangar.key}/"


def test_reset_password_gives_a_link_that_signs_the_player_in(command, client):
    hangar = Hangar.objects.create(user=User.objects.create_user("rook"))
    client.post(path_in(command("reset-password", "Rook")), {"new_password": PASSWORD, "again": PASSWORD})
    hangar.refresh_from_db()
    assert client.cookies["hangar"].value == hangar.key
    assert User.objects.get().check_password(PASSWORD)


@pytest.mark.parametrize("words", [("reset-password", "nobody"), ("hangars", "--link=999999")])
def test_an_unknown_name_or_number_is_one_line(command, capsys, words):
    with pytest.raises(SystemExit, match="2"):
        command(*words)
    assert capsys.readouterr().err.startswith("mechwright: There is no")
