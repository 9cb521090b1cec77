from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.db.models import F
from django.test import Client

from builder.models import Hangar, Share, SignInAttempt
from builder.models.stowing import stow
from builder.rules.full_mech.samples import ARMIES, DESIGNS
from builder.views.accounts import attempts
from games import log
from tests.games.support import sample_opening

SIGN_UP, SIGN_IN = "/account/sign-up/", "/account/sign-in/"


def test_signing_up_keeps_the_hangar_and_opens_it_elsewhere(owner, client, password, held_by):
    stow(owner.hangar, DESIGNS[0])
    owner.post(SIGN_UP, {"name": " Żółw ", "new_password": password, "again": password})
    client.post(SIGN_IN, {"name": "ŻÓŁW", "password": password})
    assert held_by(client) == held_by(owner) == owner.hangar
    assert DESIGNS[0].name in client.get("/hangar/").text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"name": "ROOK"}, "That name is taken"),
        ({"name": "<b>x</b>"}, "Use letters"),
        ({"name": "x\0"}, "Null characters"),
        ({"name": "ß" * 80}, "at most 80"),
        ({"new_password": "password", "again": "password"}, "too common"),
        ({"new_password": "x" * 257}, "at most 256"),
        ({"again": "another"}, "differ"),
    ],
)
def test_a_bad_sign_up_says_why_and_stores_nothing(client, account, password, change, message):
    response = client.post(SIGN_UP, {"name": "wren", "new_password": password, "again": password, **change})
    assert message in response.text
    assert "<b>x" not in response.text and password not in response.text
    assert User.objects.count() == Hangar.objects.count() == 1


def test_signing_in_brings_the_work_and_its_links_along(owner, account, password, held_by):
    Hangar.objects.filter(pk=owner.hangar.pk).update(is_home=True)
    share = Share.objects.create(item=stow(owner.hangar, ARMIES[1]))
    everything = {item.pk for hangar in (account, owner.hangar) for item in hangar.items.all()}
    owner.post(SIGN_IN, {"name": "rook", "password": password})
    assert held_by(owner) == Hangar.objects.get(is_home=True) == Hangar.objects.get() == account
    assert {item.pk for item in account.items.all()} == everything
    assert Client().get(share.get_absolute_url()).status_code == 200


def test_signing_in_brings_matches_along_as_host_and_as_guest(owner, stranger, account, password):
    hosted = log.begin(owner.hangar, sample_opening("full-mech"))
    joined = log.begin(stranger.hangar, sample_opening("full-mech"), guest=owner.hangar)
    owner.post(SIGN_IN, {"name": "rook", "password": password})
    assert (account.matches.get(), account.guest_matches.get()) == (hosted, joined)


def test_changing_accounts_mixes_nothing(member, account, password, held_by):
    other = Hangar.objects.create(user=User.objects.create_user("wren", password=password))
    member.post(SIGN_UP, {"name": "third", "new_password": password, "again": password})
    member.post(SIGN_IN, {"name": "wren", "password": password})
    assert held_by(member) == other
    assert account.has_work() and not other.has_work() and User.objects.count() == 2


def test_a_wrong_password_and_an_unknown_name_look_alike(owner, account, held_by):
    for name in ("rook", "nobody"):
        assert "do not match" in owner.post(SIGN_IN, {"name": name, "password": "guess"}).text
    assert held_by(owner) == owner.hangar
    assert not SignInAttempt.objects.filter(name__in=["rook", "nobody"]).exists()


def test_only_an_account_can_sign_out(member, owner, held_by):
    for client in (member, owner):
        assert client.get("/account/sign-out/").status_code == 405
        client.post("/account/sign-out/")
    assert (held_by(member), held_by(owner)) == (None, owner.hangar)


def test_guesses_are_limited_for_a_while_without_locking_the_owner_out(client, account, password, held_by):
    right = {"name": "rook", "password": password}
    for _ in range(attempts.MOST_FOR_A_NAME_FROM_AN_ADDRESS):
        assert client.post(SIGN_IN, right | {"password": "guess"}).status_code == 200
    refusal = client.post(SIGN_IN, right)
    assert (refusal.status_code, held_by(client)) == (429, None)
    assert 0 < int(refusal["Retry-After"]) <= 900 and "Too many attempts" in refusal.text
    assert Client().post(SIGN_IN, right, REMOTE_ADDR="192.0.2.8").status_code == 302

    SignInAttempt.objects.update(at=F("at") - attempts.WINDOW)
    assert client.post(SIGN_IN, right).status_code == 302
    assert not SignInAttempt.objects.exists()


@pytest.mark.parametrize(
    ("limit", "attempt"),
    [
        ("MOST_FOR_A_NAME", lambda n: ("rook", f"192.0.2.{n}")),
        ("MOST_FROM_AN_ADDRESS", lambda n: (n, "192.0.2.1")),
    ],
)
def test_spreading_guesses_over_addresses_or_names_is_limited_too(client, db, monkeypatch, limit, attempt):
    monkeypatch.setattr(attempts, limit, 3)
    replies = [
        client.post(SIGN_IN, {"name": name, "password": "guess"}, REMOTE_ADDR=address)
        for name, address in map(attempt, range(1, 5))
    ]
    assert [reply.status_code for reply in replies] == [200, 200, 200, 429]


def race(count, act):
    def run(number):
        try:
            return act(number)
        finally:
            connection.close()

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(run, range(count)))


def test_a_burst_of_guesses_stays_within_the_limit(transactional_db):
    statuses = race(16, lambda _: Client().post(SIGN_IN, {"name": "rook", "password": "guess"}).status_code)
    assert set(statuses) <= {200, 429}
    assert statuses.count(200) <= attempts.MOST_FOR_A_NAME_FROM_AN_ADDRESS


def test_of_two_who_want_one_name_one_gets_it(transactional_db, password):
    form = {"name": "rook", "new_password": password, "again": password}
    assert sorted(race(4, lambda _: Client().post(SIGN_UP, form).status_code)) == [200, 200, 200, 302]
    assert User.objects.count() == Hangar.objects.count() == 1


def test_a_double_tap_on_sign_in_merges_once(transactional_db, client_of, hangar, account, password):
    mech = stow(hangar, DESIGNS[0])
    form = {"name": "rook", "password": password}
    assert (
        race(3, lambda _: client_of(hangar).post(SIGN_IN, form).cookies["hangar"].value) == [account.key] * 3
    )
    assert account.items.filter(pk=mech.pk).exists()
