"""axe-core over every page, and the things that a phone needs."""

import pytest
from playwright.sync_api import expect

from builder.rules.table import GAMES
from tests.benchmarks import first_visit
from tests.browser.fingers import tap
from tests.world import furnish, pages

# Parts of other pages, which are checked where they appear.
FRAGMENTS = ("moves", "firepower", "strength", "fill", "duel", "seat-news", "live-link")


@pytest.mark.parametrize("game", GAMES)
def test_axe_finds_nothing_serious(new_page, assert_accessible, owner, hangar, game):
    phone, desktop = new_page(phone=True, dark=True, hangar=hangar), new_page(hangar=hangar)
    world = furnish(hangar, [game])
    is_first_game = game == next(iter(GAMES))
    faults = []
    for name, url, reply in list(pages(world, owner)):
        is_page = "html" in reply["Content-Type"] and not name.endswith(FRAGMENTS) and "?as=" not in url
        # What looks the same in every game is checked once.
        is_shared = name.startswith(
            ("account", "home", "offline", "import", "compare", "shared-", "live-", "stock-live", "follow")
        ) or name.endswith(("-share", "-export", "-link", "-links"))
        if not is_page or (is_shared and not is_first_game) or (":" in name and not name.startswith(game)):
            continue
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
