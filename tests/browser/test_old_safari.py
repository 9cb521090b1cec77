"""A stand-in for iOS 15.4 on plain HTTP: Chromium without the script APIs and headers that it lacks."""

import json

import pytest
from django.core.signals import request_started
from playwright.sync_api import expect

from builder.models import MechDesign
from builder.models.stowing import stow
from tests.browser import test_designer, test_epishell_match, test_taps
from tests.browser.connection import NOISE, NextPost, hold
from tests.browser.editing import LANCE, MECH, button
from tests.browser.fingers import tap
from tests.browser.table import Phone
from tests.compatibility import gaps
from tests.games.seats import head_of, start_match
from tests.games.support import sample_opening

TAKE_AWAY = """(features) => {
  for (const feature of features) {
    const [owner, member] = feature.replace(/^(api|javascript\\.builtins)\\.|_static$/g, "").split(".");
    const [holder, isStatic] = [window[owner], feature.endsWith("_static")];
    if (!member) delete window[owner];
    else if (owner === "Window") delete window[member];
    else if (holder) {
      if (isStatic || feature.startsWith("javascript")) delete holder[member];
      if (!isStatic) delete holder.prototype?.[member];
    }
  }
}"""


@pytest.fixture(scope="module")
def absent(needs):
    needs(gaps.is_installed(), gaps.HOW_TO_INSTALL)
    return gaps.absent_from_oldest_iphone()


@pytest.fixture
def new_page(new_page, absent):
    def drop_fetch_metadata(environ, **_):
        for name in [name for name in environ if name.startswith("HTTP_SEC_FETCH_")]:
            del environ[name]

    def make(**options):
        page = new_page(**{"phone": True, **options})
        page.context.add_init_script(f"({TAKE_AWAY})({json.dumps(absent)})")
        return page

    request_started.connect(drop_fetch_metadata)
    yield make
    request_started.disconnect(drop_fetch_metadata)


@pytest.fixture
def assert_accessible():
    """The borrowed journeys have had this check already."""
    return lambda page: None


match = test_epishell_match.match
test_from_a_design_to_its_pdf = test_designer.test_design_a_mech_build_an_army_print_it_and_share_it
test_a_match_on_the_map = test_epishell_match.test_two_phones_play_to_a_winner
test_a_tap_before_the_scripts = test_taps.test_a_tap_before_the_scripts_have_come_waits_for_them


def test_the_stand_in_lacks_what_safari_lacks(new_page):
    page = new_page()
    page.goto("/health")
    names = "[].toSorted, Object.groupBy, AbortSignal.timeout, HTMLFormElement.prototype.requestSubmit"
    assert page.evaluate(f"[{names}, navigator.clipboard].map(each => typeof each)") == ["undefined"] * 5


def test_a_form_waits_for_the_last_save_and_is_then_sent(new_page, hangar):
    page = new_page(hangar=hangar, service_workers="block")
    page.goto(stow(hangar, MECH).get_absolute_url())
    release = hold(page)
    page.get_by_label("Name").fill("Hinny")
    tap(page.locator(".item-head .menu > summary"))
    tap(button(page, "Clone"))
    with page.expect_navigation():
        release()
    assert [design.name[:5] for design in MechDesign.objects.all()] == ["Hinny"] * 2


def test_a_form_is_sent_to_a_server_of_ones_own_with_no_network(new_page):
    page = new_page()
    page.add_init_script("Object.defineProperty(navigator, 'onLine', { value: false })")
    page.goto("/")
    tap(button(page, "Design a mech"))
    expect(page.locator("#editor")).to_be_visible()


def test_an_entry_that_gets_no_answer_is_sent_again(new_page, hangar):
    match = start_match(hangar, sample_opening("full-mech"))
    page = Phone(new_page, match, "both", allow=NOISE, service_workers="block").page
    # Playwright's clock brings an AbortSignal.timeout of its own.
    ours = page.evaluate_handle("({ timeout: AbortSignal.timeout })")
    page.clock.install()
    ours.evaluate("(ours) => void Object.assign(AbortSignal, ours)")
    unanswered = NextPost(page, lambda route: None)
    tap(page.locator("#screen button[name=first]").first)
    unanswered.wait()
    with page.expect_request(lambda request: request.method == "POST"):
        page.clock.fast_forward(11_000)
    expect(button(page, "Undo")).to_be_enabled()
    assert head_of(match).number == 1


def test_a_refused_pdf_says_why(pango, new_page, hangar):
    page = new_page(hangar=hangar)
    page.goto(f"{stow(hangar, LANCE.but(units=[])).get_absolute_url()}print/?summary=no")
    tap(button(page, "Download PDF"))
    expect(page.locator("#print-news")).to_contain_text("nothing to print")
