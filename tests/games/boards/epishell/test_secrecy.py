"""Until both sides have allotted, nothing that others can fetch depends on the first allotment."""

import re

import pytest
from django.test import Client
from django.utils import timezone

from builder.rules.epishell.samples import ARMIES
from games.models import Event, Match
from games.urls import urlpatterns
from tests.games.seats import post, seat_of, start_match, state_now, url_of
from tests.games.support import opening_for

pytestmark = pytest.mark.django_db

ONE = {"move": ["A1", "A2"], "fire": ["A3", "A4"]}
ANOTHER = {"move": ["A4"], "fire": ["A1"]}
ROUTES = ("", "news/", "log/", "links/", "report/", "json/", "invitation/", "invitation/withdraw/")
# What advice says varies by match, so tests/games/computer checks that it uses no secret.
ROUTES += ("advice/", "computer/", "rematch/", "film/", "plan/", "league/")
PAGES = (*ROUTES, "?side=A", "?unit=A1", "?correcting=A1", "news/?seen=0", "print/a/?output=page")
AFTERWARDS = {
    "nothing": [],
    "a note": [{"do": "note", "text": "Hm."}],
    "a correction": [{"do": "correct", "set:units.A1.structure": 1}],
    "an undo": [{"do": "undo"}],
    "a concession": [{"do": "concede", "side": "B"}],
}
# Each match has its own links, and so its own QR codes; each page has its own CSRF token.
_BY_CHANCE = re.compile(r'<svg[^>]* class="qr".*?</svg>|\b[A-Za-z0-9]{64}\b', re.DOTALL)


def all_that_is_seen(hangar, allotment, afterwards, role, moment):
    match = start_match(hangar, opening_for(*ARMIES))
    assert post(match, "A", do="allot", side="A", **allotment)["result"] == "done"
    replies = [post(match, "B", **action) for action in afterwards]
    assert all(reply["result"] == "done" for reply in replies)
    replies.append(post(match, "B", do="allot", side="A", fire=["A1"]))
    Event.objects.update(at=moment)
    Match.objects.update(created=moment, updated=moment)
    pages = [*PAGES, *(f"moments/{number}/" for number in range(len(afterwards) + 2))]
    seen = {page: Client().get(url_of(match, role, page)).getvalue().decode() for page in pages}
    seen["replies"] = str(replies) if role == "B" else ""
    tokens = "|".join(seat_of(match, each).token for each in ("A", "B", "both", "watch"))
    return {page: re.sub(tokens, "", _BY_CHANCE.sub("", text)) for page, text in seen.items()}


@pytest.mark.parametrize(
    ("role", "afterwards"), [*(("B", each) for each in AFTERWARDS), ("watch", "a note"), ("both", "nothing")]
)
def test_two_different_allotments_look_exactly_alike(hangar, role, afterwards):
    now = timezone.now()
    one, another = (
        all_that_is_seen(hangar, each, AFTERWARDS[afterwards], role, now) for each in (ONE, ANOTHER)
    )
    assert "allots for Circuit 1" in one["log/"]
    assert [page for page in one if one[page] != another[page]] == []


def test_its_own_seat_does_see_the_difference(hangar):
    now = timezone.now()
    one, another = (all_that_is_seen(hangar, each, [], "A", now) for each in (ONE, ANOTHER))
    assert one[""] != another[""]
    assert one["json/"] != another["json/"]


def test_every_page_of_a_seat_is_covered():
    routes = {
        str(each.pattern).partition("token>/")[2]
        for each in urlpatterns
        if str(each.pattern).startswith("m/")
    }
    assert routes == {*ROUTES, "moments/<int:number>/", "print/<slug:letter>/"}


def test_a_seat_cannot_allot_for_the_other_side(hangar):
    match = start_match(hangar, opening_for(*ARMIES))
    assert post(match, "B", do="allot", side="A", insist="seat", **ONE)["result"] == "refused"
    assert state_now(match).sealed == {}


def test_both_allotments_are_shown_once_both_are_made(hangar):
    match = start_match(hangar, opening_for(*ARMIES))
    post(match, "A", do="allot", side="A", **ANOTHER)
    post(match, "B", **{"do": "allot", "side": "B", "order-B2": "fire", "order-B3": "none"})
    log = Client().get(url_of(match, "watch", "log/")).content.decode()
    assert "Red gave MOVE to Sconce (A4); FIRE to Wick (A1)." in log
    assert "Black gave FIRE to Seawall (B2)." in log
