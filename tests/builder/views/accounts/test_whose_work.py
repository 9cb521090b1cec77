"""Nobody's hangar is taken or lost unasked."""

import pytest
from django.contrib.auth.models import User

from builder.models import Hangar
from builder.models.hangar import new_key
from builder.models.stowing import stow
from builder.rules.full_mech.samples import DESIGNS
from builder.views.accounts.resetting import reset_path
from games import log
from tests.games.support import sample_opening
from tests.pages import fields_of


@pytest.fixture
def friends(hangar):
    """The design of a friend, whose browser is `owner`."""
    log.begin(hangar, sample_opening("full-mech"))
    return stow(hangar, DESIGNS[0])


@pytest.fixture(params=["sign in", "sign up", "reset"])
def enter(request, owner, account, password):
    new = {"new_password": password, "again": password}
    address, typed = {
        "sign in": ("/account/sign-in/", {"name": "rook", "password": password}),
        "sign up": ("/account/sign-up/", {"name": "wren", **new}),
        "reset": (reset_path(account.user), new),
    }[request.param]

    def send(**answer):
        page = owner.get(address).text
        assert DESIGNS[0].name in page and "The match Red v Black" in page
        return owner.post(address, fields_of(page) | typed | answer, follow=True)

    return send


def test_nothing_moves_until_the_question_is_answered(owner, friends, enter, held_by):
    assert "Say whose work" in enter(whose="").text
    assert held_by(owner) == owner.hangar and held_by(owner).user is None
    enter(whose="mine")
    assert held_by(owner).user and held_by(owner).items.filter(pk=friends.pk).exists()


@pytest.mark.parametrize("leaving", ["sign-out", "delete"])
def test_work_that_is_left_comes_back(owner, friends, enter, held_by, password, leaving):
    assert "Another hangar is set aside" in enter(whose="other").text
    assert held_by(owner).user and not held_by(owner).items.filter(pk=friends.pk).exists()
    assert (
        "earlier hangar again" in owner.post(f"/account/{leaving}/", {"password": password}, follow=True).text
    )
    assert held_by(owner) == owner.hangar and held_by(owner).user is None
    assert held_by(owner).items.get().pk == friends.pk and held_by(owner).matches.count() == 1
    assert "set aside" not in owner.get("/hangar/").text


def test_a_closed_site_makes_no_hangar_for_one_who_leaves_the_work(owner, friends, password, settings):
    settings.CLOSED = True
    form = {"name": "wren", "new_password": password, "again": password, "whose": "other"}
    assert "closed to new hangars" in owner.post("/account/sign-up/", form).text
    assert (Hangar.objects.count(), User.objects.count()) == (1, 0)


def test_just_opening_a_private_link_keeps_a_way_back(owner, friends, stranger):
    link, way_back = (f"/hangar/open/{each.hangar.key}/" for each in (stranger, owner))
    assert DESIGNS[0].name in owner.get(link).text
    owner.post(link)
    assert way_back in owner.get("/hangar/").text
    assert friends.id in owner.get(way_back, follow=True).text


def test_an_account_is_never_set_aside(member, stranger):
    member.post(f"/hangar/open/{stranger.hangar.key}/")
    assert member.hangar.key not in str(member.cookies)


def test_a_device_whose_link_was_replaced_says_so(owner, client, friends):
    Hangar.objects.update(key=new_key())
    for page in ("/", "/hangar/", "/hangar/link/", "/matches/", "/account/", friends.get_absolute_url()):
        text = owner.get(page).text
        assert text.count("private link no longer works") and "Nothing here yet" not in text, page
        assert "no longer works" not in client.get(page).text
    owner.get(f"/hangar/open/{Hangar.objects.get().key}/")
    assert "no longer works" not in owner.get("/hangar/").text
