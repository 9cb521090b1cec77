"""The points limit, and what either side can do with an invitation."""

import json
import re
from copy import deepcopy

import pytest
from django.test import Client

from builder.models import Hangar
from builder.models.hangar import new_key
from builder.models.stowing import stow
from builder.rules.table import GAMES
from games import archive
from games.models import Invitation, Match
from tests.games.seats import url_of
from tests.games.support import sample_armies
from tests.games.views.test_starting import FIRST, NEW, SECOND, acceptance, start
from tests.pages import fields_of

WITH_POINTS = [key for key, game in GAMES.items() if game.has_points]
LIMIT_LEFT_BLANK = {"terms-points_limit": ""}


def answer(visitor, address, **typed):
    fields = {"revision": Invitation.objects.get().revision, **typed}
    return visitor.post(address, fields, follow=True)


@pytest.mark.parametrize("game", WITH_POINTS)
@pytest.mark.parametrize("limit", [None, 5_000])
def test_uneven_sides_start_only_after_a_word(owner, hangar, game, limit):
    large = sample_armies(game)[0].but(points_limit=limit)
    small = large.but(units=[large.units[0].but(count=1).as_json()])
    address = f"/matches/new/?game={game}"
    form = fields_of(owner.get(address).text) | {
        "a-army": stow(hangar, large).id,
        "b-army": stow(hangar, small).id,
    }
    reply, totals = owner.post(address, form), f"{large.check().points} points against {small.check().points}"
    assert totals in reply.text and not Match.objects.exists()
    owner.post(address, form | acceptance(reply))
    assert Match.objects.get().opening.points_limit == limit
    assert totals in owner.get(url_of(Match.objects.get(), "watch", "report/")).text


def test_a_program_that_posts_no_limit_is_not_asked_about_points(owner, hangar):
    small = SECOND.but(units=[SECOND.units[0].but(count=1).as_json()], points_limit=700)
    assert start(owner, b=stow(hangar, small).id).status_code == 302
    assert Match.objects.get().opening.points_limit is None


def test_a_game_without_points_has_no_limit(owner):
    address = "/matches/new/?game=epishell"
    page = owner.get(address).text
    owner.post(address, fields_of(page) | {"terms-points_limit": 5})
    assert "Points limit" not in page and Match.objects.get().opening.points_limit is None


def test_both_totals_show_before_the_start_and_follow_the_choice(owner):
    assert all(f">{total}<" in owner.get(NEW).text for total in (998, 990, 1000))
    part = owner.get(NEW + "&totals&a-army=sample-1&b-army=sample-1&terms-points_limit=900").text
    assert (part.count('bad">990<'), part.count(">900<")) == (2, 1)


def test_the_matchs_limit_replaces_the_armies_own(owner, hangar):
    assert "3 points over the limit of 995" in start(owner, **{"terms-points_limit": 995}).text
    assert "too low" in start(owner, **{"terms-points_limit": -1}).text
    lower = stow(hangar, SECOND.but(points_limit=990)).id
    assert "8 points over the limit of 990" in start(owner, b=lower, **LIMIT_LEFT_BLANK).text
    start(owner, stow(hangar, FIRST.but(points_limit=100)).id, **{"terms-points_limit": 1200})
    match = Match.objects.get()
    assert "agreed limit of 1200" in owner.get(match.get_absolute_url()).text
    file = json.loads(json.dumps(archive.export(match)))
    assert archive.read(file).opening.points_limit == 1200
    del file["points_limit"]
    assert archive.read(file).opening.points_limit is None


def test_a_changed_limit_goes_back_to_the_other_side(owner, stranger):
    address = start(owner, b="invite", **{"terms-points_limit": 1100}).url
    assert "998 of 1100 points" in stranger.get(address).text
    answer(stranger, address, **{"b-army": "sample-1", "terms-points_limit": 1200})
    assert fields_of(owner.get(address).text)["terms-points_limit"] == ["1200"]
    answer(owner, address, **{"terms-points_limit": 1050})
    assert not Match.objects.exists()
    answer(stranger, address)
    assert Match.objects.get().opening.points_limit == 1050


def test_both_sides_of_an_invitation_accept_uneven_totals(owner, stranger):
    address = start(owner, b="invite").url
    small = {"b-army": stow(stranger.hangar, SECOND.but(units=[SECOND.units[0].but(count=1).as_json()])).id}
    small |= LIMIT_LEFT_BLANK
    answer(stranger, address, **small, **acceptance(answer(stranger, address, **small)))
    asked = answer(owner, address)
    assert "The sides are uneven" in asked.text and not Match.objects.exists()
    answer(owner, address, **acceptance(asked))
    assert Match.objects.get().opening.points_limit == 1000


@pytest.fixture
def proposed(owner, stranger):
    """The host's address and the guest's, with terms for the host to answer."""
    address = start(owner, b="invite", **{"a-name": "Rook"}).url
    form = {"b-army": "sample-1", "b-name": "Wren", "terms-points_limit": 1100}
    return address, stranger.post(address, form).url


def test_a_guest_declines_and_keeps_no_way_to_the_next_guests_seat(owner, stranger, client, proposed):
    address, guests = proposed
    stranger.post(guests, {"do": "decline"})
    for page in (address, "/matches/"):
        assert "Wren declined the terms" in owner.get(page).text
    client.post(address, {"b-army": "sample-1"})
    assert Match.objects.get().opening.points_limit == 1000
    assert (stranger.get(guests).status_code, stranger.get(address).status_code) == (404, 409)


@pytest.mark.parametrize("side", ["A", "B"])
def test_after_a_change_of_army_both_agree_again(owner, stranger, proposed, side):
    changer, other = (owner, stranger) if side == "A" else (stranger, owner)
    army = stow(changer.hangar, FIRST.but(name="Second thoughts"))
    answer(changer, proposed[0], do="army", **{"own-army": army.id})
    assert "changed army, to “Second thoughts”" in other.get(proposed[0]).text
    answer(other, proposed[0])
    assert not Match.objects.exists()
    answer(changer, proposed[0])
    opening = Match.objects.get().opening
    assert (opening.armies[side].name, opening.points_limit) == ("Second thoughts", 1100)


def test_a_guest_does_not_accept_an_army_that_they_have_not_seen(owner, stranger):
    address = start(owner, b="invite").url
    form = fields_of(stranger.get(address).text)
    answer(owner, address, do="army", **{"own-army": "sample-1"})
    assert "changed before your answer" in stranger.post(address, form).text and not Match.objects.exists()


def test_open_pages_hear_that_an_invitation_is_withdrawn(owner, stranger, proposed):
    address, guests = proposed
    watched = [
        re.search(r'data-watch\s+hx-get="([^"]*)"', stranger.get(page).text)[1]
        for page in (guests, "/matches/")
    ]
    assert not any("HX-Refresh" in stranger.get(each) for each in watched)
    owner.post(address + "withdraw/")
    assert all("HX-Refresh" in stranger.get(each) for each in watched)
    assert "host has withdrawn it" in stranger.get(guests).text


@pytest.mark.parametrize("closed", [False, True])
def test_a_first_visitor_whose_accept_was_not_answered_opens_the_link_again(owner, client, settings, closed):
    settings.CLOSED = closed
    address, onlooker = start(owner, b="invite").url, Client()
    form = fields_of(client.get(address).text)
    onlooker.get(address)
    cookies = deepcopy(client.cookies)
    client.post(address, form)
    client.cookies = deepcopy(cookies)
    seat = url_of(Match.objects.get(), "B")
    assert client.get(address).url == seat
    assert closed or seat in client.get("/matches/").text
    assert onlooker.get(address).status_code == Client().get(address).status_code == 409
    if not closed:
        Hangar.objects.exclude(pk=owner.hangar.pk).update(key=new_key())
        client.cookies = cookies
        assert client.get(address).status_code == 409
