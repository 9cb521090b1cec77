import re

import pytest

from builder.models import Hangar, Share
from builder.models.stowing import stow
from builder.rules.table import GAMES
from games import log
from games.models import Invitation, Match
from tests.games.seats import seat_of
from tests.games.support import sample_armies
from tests.pages import fields_of

NEW = "/matches/new/?game=full-mech"
FIRST, SECOND = sample_armies("full-mech")[:2]


def start(visitor, a="sample-0", b="sample-1", **fields):
    return visitor.post(NEW, {"a-army": a, "b-army": b, **fields})


def acceptance(reply):
    return {"terms-accept": re.search(r'name="terms-accept" value="(\w+)"', reply.text)[1]}


@pytest.mark.parametrize("game", GAMES)
def test_a_first_visitor_can_start_with_the_form_as_it_comes(client, db, game):
    address = f"/matches/new/?game={game}"
    fields = fields_of(client.get(address).text)
    assert not Hangar.objects.exists()
    assert 'id="screen"' in client.post(address, fields, follow=True).text
    assert Match.objects.get().name_a == sample_armies(game)[0].name


def test_the_match_keeps_frozen_copies(owner, hangar):
    army = stow(hangar, FIRST)
    assert f'value="{army.id}" selected' in owner.get(f"/matches/new/?army={army.id}").text
    reply = start(owner, army.id, devices="two", **{"a-name": "Rook"})
    army.commit(army.content.but(lines=[]), army.revision)
    match = Match.objects.get()
    assert reply.url == match.get_absolute_url()
    assert (match.name_a, match.opening.armies["A"]) == ("Rook", FIRST)


def test_another_hangars_army_needs_its_share_link(stranger, hangar):
    army = stow(hangar, SECOND)
    assert stranger.get(f"/matches/new/?army={army.id}").status_code == 404
    assert "no longer in your hangar" in start(stranger, b=army.id).text
    link = f" https://club.example{Share.objects.create(item=army).get_absolute_url()}print/ "
    assert start(stranger, b="link", **{"b-link": link}).status_code == 302
    assert Match.objects.get().opening.armies["B"] == SECOND


def test_a_link_that_will_not_do_says_why_and_is_kept(owner, hangar):
    def shared(record):
        return Share.objects.create(item=stow(hangar, record)).get_absolute_url()

    for link, cause in {
        "hello": "Paste the whole share link",
        "/s/aaaaaaaaaaaaaaaa/": "no such link",
        shared(sample_armies("mechstorm")[0]): "is for Mechstorm",
        shared(GAMES["full-mech"].part("builder.rules.{}.samples").DESIGNS[0]): "one mech",
        shared(FIRST.but(units=[])): "has no mechs",
    }.items():
        page = start(owner, b="link", **{"b-link": link}).text
        assert cause in page and f'value="{link}"' in page
    assert not Match.objects.exists()


def test_differing_rulings_and_an_illegal_army_are_agreed_first(owner, hangar):
    army = stow(hangar, FIRST.but(rulings={"band_step": 6}, points_limit=100))
    reply = start(owner, army.id)
    assert "Choose one for this match" in reply.text and "over the limit of 100" in reply.text
    start(owner, army.id, **acceptance(reply))
    start(owner, army.id, **{"terms-band_step": "6", "terms-accept": "on"})
    assert not Match.objects.exists()
    start(owner, army.id, **{"terms-band_step": "6", "terms-core_systems": "off"}, **acceptance(reply))
    rulings = Match.objects.get().opening.rulings
    assert (rulings.band_step, rulings.core_systems) == (6, "off")


def test_starting_is_limited(owner, settings, monkeypatch):
    monkeypatch.setattr(log.limits, "MATCHES_A_HANGAR", 1)
    settings.RATE_LIMITS = {"create": (2, 60)}
    replies = [start(owner) for _ in range(3)]
    assert [reply.status_code for reply in replies] == [302, 200, 429]
    assert "at most 1 matches" in replies[1].text and Match.objects.count() == 1


def test_an_invited_guest_gets_seat_b_and_nobody_else_does(owner, stranger, client):
    address = start(owner, b="invite").url
    assert "Waiting for your opponent" in owner.get(address).text
    assert "HX-Refresh" not in owner.get(address + "?revision=0")
    army = stow(stranger.hangar, SECOND)
    joined = stranger.post(address, {"b-army": army.id}, follow=True)
    match = Match.objects.get()
    seat_b = seat_of(match, "B")
    assert joined.redirect_chain[-1][0] == seat_b.get_absolute_url()
    assert owner.get(address + "?revision=0")["HX-Refresh"] == "true"
    assert owner.get(address).url == seat_of(match, "A").get_absolute_url()
    assert client.post(address, {"b-army": "sample-0"}).status_code == 409
    assert seat_b.token not in owner.get(match.get_absolute_url()).text + owner.get("/matches/").text
    assert owner.post(match.get_absolute_url() + "seats/B/replace/").status_code == 404
    assert seat_b.token in stranger.get("/matches/").text
    assert stranger.post(match.get_absolute_url() + "seats/A/replace/").status_code == 404
    stranger.post(match.get_absolute_url() + "delete/")
    assert Match.objects.filter(guest=None, deleted=None).exists()


def test_an_invitation_begins_only_on_terms_that_both_have_accepted(owner, stranger):
    address = start(owner, b="invite", **{"terms-band_step": "6"}).url
    assert "Agree before play" in stranger.post(address, {"b-army": "sample-1"}).text
    guests = stranger.post(address, {"b-army": "sample-1", "terms-band_step": "12"}).url

    def answer(visitor, page, step, revision=None):
        revision = revision or Invitation.objects.get().revision
        visitor.post(page, {"terms-band_step": step, "revision": revision})
        return Match.objects.exists()

    assert "proposes these terms" in owner.get(address).text
    assert not answer(stranger, guests, "12")
    assert not answer(owner, address, "12", revision=1)
    assert not answer(owner, address, "6")
    assert answer(stranger, guests, "6")
    assert Match.objects.get().opening.rulings.band_step == 6


def test_a_guest_needs_no_hangar_on_a_closed_site(owner, client, settings):
    settings.CLOSED = True
    assert (
        'id="screen"' in client.post(start(owner, b="invite").url, {"b-army": "sample-1"}, follow=True).text
    )
    assert Hangar.objects.count() == 1


@pytest.mark.parametrize(("hosts", "offered"), [("sample-0", "sample-1"), ("sample-1", "sample-0")])
def test_a_guest_is_first_offered_another_army_than_the_hosts(owner, stranger, hosts, offered):
    address = start(owner, a=hosts, b="invite").url
    assert stranger.get(address).context["form"]["army"].value() == offered


def test_only_its_host_withdraws_an_invitation(owner, stranger):
    address = start(owner, b="invite").url
    assert stranger.post(address + "withdraw/").status_code == 404
    owner.post(address + "withdraw/")
    assert stranger.get(address).status_code == 404
