"""Every ordinary form that writes, through each fault that needs no browser. A new one fails until it has a
case in `page_forms`."""

from copy import deepcopy
from html import unescape
from itertools import chain, product

import pytest
from django.db import transaction
from django.test import Client

from builder.models import Hangar
from builder.site._middleware import RefuseMalformed
from tests.games.leagues.pages import league_pages
from tests.games.leagues.rights import RIGHTS
from tests.games.leagues.scenes import Scene
from tests.page_forms import CASES, buttons_of, everything, in_turn
from tests.world import addresses, furnish, pages, routes

pytestmark = pytest.mark.sweep

# They take a post, but no ordinary form's. Editors, seats and live sheets have tests of their own.
OTHER_ROUTES = {"live-marks", "item", "item-fill", "item-photo", "hangar-paste", "seat-computer"}
# A preview stores nothing, and a pasted link only leads to another page.
OTHER_CONTROLS = {"import", "hangar-paste"}
# A seat's own, seen beside the rematch. The sweep of seats has it.
OTHER_CONTROLS |= {"seat note"}
# These only set or clear a mark, and `test_followed_sets.py` sends each twice.
OTHER_CONTROLS |= {"item-following later", "item-following stop"}
# The view and the form of `prices`, at other addresses. The stock has no house rules to show them for.
OTHER_ROUTES |= {"item-prices", "shared-prices", "stock-prices"}
OTHER_CONTROLS |= {"item-prices", "shared-prices"}
# The form of a league's first link, for its other two.
OTHER_CONTROLS |= {"league-replace-link watch_token", "league-replace-link claim_token"}


@pytest.fixture(autouse=True)
def _mail(settings):
    settings.EMAIL_HOST = "mail.example.org"


class Visit:
    """A browser that has the form of one case filled in."""

    def __init__(self, name, hangar):
        self.press, self.hangar = CASES[name](hangar), hangar
        self.client = Client(enforce_csrf_checks=True)
        if self.press.visitor == "owner":
            self.client.cookies["hangar"] = hangar.key
        self.html = self.client.get(self.press.page).text
        if self.press.before:
            self.html = self.send(self.press.before).text

    def button(self, name=""):
        found = buttons_of(self.html, self.press.page)
        return next(each for each in found if (name or self.press.button) in each.name)

    def send(self, name="", **options):
        button = self.button(name)
        return self.client.post(button.address, button.fields | self.press.typed, **options)

    def send_unheard(self):
        cookies = deepcopy(self.client.cookies)
        reply = self.send()
        self.client.cookies = cookies
        return reply

    def assert_done(self, answer):
        assert answer.status_code == 200 and answer.redirect_chain
        assert self.press.done()
        key = getattr(self.client.cookies.get("hangar"), "value", "")
        meant = self.press.holds() if self.press.holds else self.hangar
        assert Hangar.objects.filter(key=key).first() == meant


def test_every_route_that_takes_a_post_has_a_case(owner, hangar):
    world = furnish(hangar, ["full-mech"])
    # The leagues' own sweep shows that their other routes take none.
    taking = {name for name, right in RIGHTS.items() if right.posts}
    for name in routes():
        for address in addresses(world, name):
            owner.cookies["hangar"] = hangar.key
            with transaction.atomic():
                if owner.post(address).status_code != 405:
                    taking.add(name)
                transaction.set_rollback(True)
    assert taking == {each.control.split()[0] for each in CASES.values()} | OTHER_ROUTES


def test_every_button_that_posts_has_a_case(owner, hangar):
    shown = []
    for name in CASES:
        with transaction.atomic():
            visit = Visit(name, Hangar.objects.create())
            assert visit.button().control == CASES[name].control
            shown += buttons_of(visit.html, visit.press.page)
            transaction.set_rollback(True)
    for name, address, reply in chain(pages(furnish(hangar), owner), league_pages(Scene())):
        if "html" in reply["Content-Type"] and name != "seat":
            shown += buttons_of(reply.text, address)
    controls = {button.control for button in shown}
    # The board of an earlier moment is only looked at.
    controls -= {each for each in controls if each.startswith("seat-moment")}
    assert controls == {each.control for each in CASES.values()} | OTHER_CONTROLS


@pytest.mark.parametrize(
    ("fault", "name"), [*product(["twice"], in_turn(0, 3)), *product(["reply lost"], in_turn(1, 3))]
)
def test_sent_again_it_applies_once(hangar, fault, name):
    visit = Visit(name, hangar)
    first = visit.send() if fault == "twice" else visit.send_unheard()
    after_one = everything()
    answer = visit.send(follow=True)
    assert everything() == after_one
    visit.assert_done(answer)
    assert answer.redirect_chain[0][0] == first.url


@pytest.mark.parametrize("name", in_turn(2, 3))
def test_after_a_500_it_can_be_sent_again(hangar, name, monkeypatch):
    def fail(*_):
        raise RuntimeError("The test breaks the view.")

    visit = Visit(name, hangar)
    before = everything()
    with monkeypatch.context() as patch:
        patch.setattr(RefuseMalformed, "process_view", fail)
        broken = Client(raise_request_exception=False)
        broken.cookies, button = visit.client.cookies, visit.button()
        assert broken.post(button.address, button.fields | visit.press.typed).status_code == 500
    assert everything() == before
    visit.assert_done(visit.send(follow=True))


@pytest.mark.parametrize("name", CASES)
def test_after_another_device_it_does_what_was_meant_or_says_why_not(hangar, name):
    visit = Visit(name, hangar)
    visit.press.first()
    before = everything()
    answer = visit.send(follow=True)
    if visit.press.says:
        assert everything() == before
        assert visit.press.says in unescape(answer.text)
    else:
        visit.assert_done(answer)
