"""axe-core over every page, and the things that a phone needs."""

import re
from collections import defaultdict

import pytest
from playwright.sync_api import expect

from builder.rules.table import GAMES
from tests.benchmarks import first_visit
from tests.browser.fingers import tap
from tests.world import furnish, pages

# Parts of other pages, which are checked where they appear.
FRAGMENTS = ("moves", "firepower", "strength", "fill", "duel", "seat-news", "live-link", "tables-drawn")
# What looks the same in every game is checked in the first.
ALIKE = re.compile(
    "(account|home|offline|import|compare|shared-|live-|stock-live|follow|hangar-|matches).*"
    "|.*-(share|export|links?|clone|enlist)"
)
# They draw again what `item-print` and `item-live` do.
REPEATS = ("shared-print", "stock-print", "live-print", "shared-live", "stock-live")


def worth_checking(game, replies):
    """One address of a route stands for those that draw no other template."""
    drawn = defaultdict(set)
    for name, url, reply in replies:
        is_page = "html" in reply["Content-Type"] and not name.endswith(FRAGMENTS) and "?as=" not in url
        is_done = name in REPEATS or (ALIKE.fullmatch(name) and game != next(iter(GAMES)))
        if not is_page or is_done or (":" in name and not name.startswith(game)):
            continue
        templates = {template.name for template in reply.templates}
        if not templates <= drawn[name]:
            drawn[name] |= templates
            yield url


@pytest.mark.long
@pytest.mark.sweep
@pytest.mark.parametrize("game", GAMES)
def test_axe_finds_nothing_serious(new_page, assert_accessible, owner, hangar, game):
    options = {"hangar": hangar, "service_workers": "block"}
    phone, desktop = new_page(phone=True, dark=True, **options), new_page(**options)
    addresses, faults = list(worth_checking(game, pages(furnish(hangar, [game]), owner))), []
    assert len(addresses) > 15
    for url in addresses:
        for page in (desktop,) if "output=page" in url else (phone, desktop):
            page.goto(url)
            expect(page.locator(".htmx-request")).to_have_count(0)
            page.evaluate(
                "document.querySelectorAll('details:not(.menu)').forEach((each) => (each.open = true))"
            )
            try:
                assert_accessible(page)
            except AssertionError as fault:
                faults.append(str(fault))
    assert not faults, "\n\n".join(faults)


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ("last.style.color = '#ddd'", "color-contrast"),
        ("last.parentElement.style.background = '#222'", "color-contrast"),
        ("spans.forEach((span) => (span.style.color = '#ddd'))", "color-contrast"),
        ("last.append(document.createElement('button'))", "button-name"),
    ],
    ids=["its colour", "its background", "all of them", "no name"],
)
def test_axe_finds_a_fault_in_the_last_of_many_like_lines(page, assert_accessible, change, rule):
    lines = "".join(f"<p><span>{text}</span></p>" for text in ["1"] * 5 + ["..."] * 5 + ["Word"] * 5)
    page.set_content(f'<html lang="en"><title>Lines</title>{lines}')
    assert_accessible(page)
    page.evaluate(f"const spans = [...document.querySelectorAll('span')], last = spans.at(-1); {change}")
    with pytest.raises(AssertionError, match=rule):
        assert_accessible(page)


def test_a_missing_page_helps(new_page, assert_accessible):
    page = new_page(phone=True)
    page.goto("/s/aaaaaaaaaaaaaaaa/")
    expect(page.locator("main a").first).to_be_visible()
    assert_accessible(page)


def test_it_can_go_on_a_home_screen_and_says_when_the_connection_is_lost(new_page):
    page = new_page(phone=True, allow="ERR_INTERNET_DISCONNECTED|ERR_FAILED")
    page.goto("/")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert not manifest["errors"] and manifest["manifest"]["display"] == "kStandalone"
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    page.reload()
    page.context.set_offline(True)
    expect(page.locator("#offline")).to_be_visible()
    page.context.route("**/hangar/", lambda route: route.abort())
    tap(page.get_by_role("link", name="Hangar", exact=True))
    expect(page.get_by_role("heading", level=1)).to_have_text("The connection is lost")


def test_a_first_visit_is_light(chromium, tmp_path):
    home, with_designer = first_visit.transferred(chromium, tmp_path)
    assert 50_000 < home < with_designer < first_visit.MOST_BYTES
