import re

import pytest
from django.urls import reverse

from games import urls
from games.models import Event, Match, Seat
from tests.games.seats import head_of, post, seat_of, start_match, url_of
from tests.games.support import skirmish

SEAT_PAGES = ("", "news/", "log/", "moments/0/", "links/", "report/", "json/", "print/a/?output=page")
HOSTS_ACTIONS = ("delete/", "restore/", "destroy/", "seats/A/replace/")


def test_every_route_of_a_match_is_listed_here():
    names = {route.name for route in urls.urlpatterns}
    assert len({name for name in names if name.startswith("seat")}) == len(SEAT_PAGES)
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
