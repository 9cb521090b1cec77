import re

import pytest
from django.urls import reverse

from games import archive, log, urls
from games.models import Event, Match, Seat
from tests.games.seats import head_of, post, seat_of, start_match, url_of
from tests.games.support import skirmish

SEAT_PAGES = ("", "news/", "log/", "moments/0/", "links/", "report/", "json/", "print/a/?output=page")
# These need a table, a computer or a league, and are tested with those.
OF_SOME_MATCHES = {"seat-advice", "seat-computer", "seat-rematch", "seat-film", "seat-plan", "seat-league"}
HOSTS_ACTIONS = ("delete/", "restore/", "destroy/", "seats/A/replace/")


def test_every_route_of_a_match_is_listed_here():
    names = {route.name for route in urls.urlpatterns}
    assert len({name for name in names if name.startswith("seat")} - OF_SOME_MATCHES) == len(SEAT_PAGES)
    assert len({name for name in names if name.startswith("match-")} - {"match-new"}) == len(HOSTS_ACTIONS)


@pytest.mark.parametrize("role", Seat.Role.values)
def test_a_seat_shows_no_link_but_its_own_and_the_spectators(client, hangar, match, role):
    others = [seat.token for seat in match.seats.exclude(role__in=(role, "watch"))]
    for page in SEAT_PAGES:
        reply = client.get(url_of(match, role, page))
        assert reply.status_code == 200
        assert "noindex" in reply["X-Robots-Tag"] and "no-store" in reply["Cache-Control"]
        assert not [secret for secret in (*others, hangar.key, match.id) if secret in reply.text]
    assert Event.objects.count() == 1


def test_a_spectator_changes_nothing(client, match):
    assert client.post(url_of(match, "watch"), {"do": "end", "winner": "A", "seen": 0}).status_code == 403
    assert 'method="post"' not in client.get(url_of(match, "watch")).text
    assert head_of(match).number == 0


@pytest.mark.parametrize("page", SEAT_PAGES)
def test_a_wrong_or_replaced_link_leads_nowhere(client, owner, match, page):
    old = url_of(match, "A", page)
    owner.post(reverse("match-replace-link", args=[match.id, "A"]))
    assert client.get(old).status_code == 404
    assert client.get(f"/m/{match.id}/{page}").status_code == 404


@pytest.mark.parametrize("page", ["moments/1/", f"moments/{10**30}/", "print/c/"])
def test_what_a_match_lacks_is_not_found(client, match, page):
    assert client.get(url_of(match, "A", page)).status_code == 404


def test_only_the_host_sees_the_seats_or_manages_the_match(owner, stranger, client, match):
    page = owner.get(match.get_absolute_url()).text
    assert all(seat.token in page for seat in match.seats.all())
    before = list(Match.objects.values()), list(Seat.objects.values())
    for visitor in (stranger, client):
        assert visitor.get(match.get_absolute_url()).status_code == 404
        assert str(match) not in visitor.get("/matches/").text
        for action in HOSTS_ACTIONS:
            assert visitor.post(match.get_absolute_url() + action).status_code == 404
    assert (list(Match.objects.values()), list(Seat.objects.values())) == before


def test_deleting_closes_the_links_until_it_is_undone(owner, client, match):
    address = match.get_absolute_url()
    assert owner.post(address + "destroy/").status_code == 404
    owner.post(address + "delete/")
    assert client.get(url_of(match, "A")).status_code == 404
    assert "Bin (1)" in owner.get("/matches/").text
    owner.post(address + "restore/")
    assert client.get(url_of(match, "A")).status_code == 200
    owner.post(address + "delete/")
    owner.post(address + "destroy/")
    assert not (Match.objects.exists() or Event.objects.exists() or Seat.objects.exists())


def _open_seats(client, match):
    return {seat.role for seat in match.seats.all() if client.get(seat.get_absolute_url()).status_code == 200}


def test_a_guest_keeps_a_match_that_its_host_deletes(owner, stranger, client, hangar):
    match = log.begin(hangar, skirmish(), guest=stranger.hangar, by_invitation=True)
    address = match.get_absolute_url()
    for action in ("delete/", "destroy/"):
        owner.post(address + action)
        assert _open_seats(client, match) == {"B", "watch"}
        assert url_of(match, "B") in stranger.get("/matches/").text
        assert len(list(archive.export_all(stranger.hangar))) == 1
        assert not list(archive.export_all(hangar))
    assert post(match, "B", do="concede", side="B")["result"] == "done"
    assert owner.post(address + "restore/").status_code == 404
    stranger.post(address + "delete/")
    assert not (Match.objects.exists() or Event.objects.exists())


def test_the_last_links_close_when_a_guest_leaves_a_binned_match(owner, stranger, client, hangar):
    match = log.begin(hangar, skirmish(), guest=stranger.hangar, by_invitation=True)
    for player in (owner, stranger):
        player.post(match.get_absolute_url() + "delete/")
    assert not _open_seats(client, match)
    owner.post(match.get_absolute_url() + "restore/")
    assert _open_seats(client, match) == set(Seat.Role.values)


@pytest.mark.parametrize("host_first", [True, False])
def test_a_match_goes_with_the_last_hangar_that_holds_it(stranger, hangar, host_first):
    log.begin(hangar, skirmish())
    log.begin(hangar, skirmish(), guest=hangar)
    shared = log.begin(hangar, skirmish(), guest=stranger.hangar)
    first, last = (hangar, stranger.hangar) if host_first else (stranger.hangar, hangar)
    first.delete()
    assert shared in Match.listed_in(last)
    assert Match.objects.count() == (1 if host_first else 3)
    last.delete()
    assert not (Match.objects.exists() or Event.objects.exists() or Seat.objects.exists())


def test_a_players_text_stays_text(owner, hangar):
    markup = '<i id="x">\'{{ 7 }}'
    opening = skirmish(markup, call_signs=[markup])
    opening.names.update(A=markup)
    match = start_match(hangar, opening)
    post(match, do="note", text=markup)
    post(match, do="concede", side="B")
    pages = [url_of(match, "A", page) for page in SEAT_PAGES if page != "json/"]
    for address in (*pages, "/matches/", match.get_absolute_url()):
        assert "<i id" not in owner.get(address).text
    disposition = owner.get(seat_of(match, "A").get_absolute_url() + "json/")["Content-Disposition"]
    assert re.fullmatch(r'attachment; filename="[\w-]+\.json"', disposition)
