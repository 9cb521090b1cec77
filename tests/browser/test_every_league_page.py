"""axe-core over every page of a league, with names as long as they can be."""

import pytest

from builder.rules import limits
from builder.views.access import COOKIE
from tests.browser.sweeping import IS_WHOLE
from tests.games.leagues.pages import league_pages
from tests.games.leagues.scenes import Scene

pytestmark = pytest.mark.sweep


def worth_checking(replies):
    """In a usual run, the first of each route, and any that draws a template that none before it has."""
    drawn = set()
    for name, url, reply in replies:
        templates = {name, *(template.name for template in reply.templates)}
        if "html" in reply["Content-Type"] and (IS_WHOLE or not templates <= drawn):
            drawn |= templates
            yield url, reply.client.hangar


@pytest.mark.long
@pytest.mark.parametrize("device", ["phone", "desktop"] if IS_WHOLE else ["phone"])
def test_axe_finds_nothing_serious(new_page, assert_accessible, live_server, device):
    is_phone, faults = device == "phone", []
    page = new_page(phone=is_phone, dark=is_phone, service_workers="block")
    scene = Scene(reword=lambda text: text.ljust(limits.NAME_LENGTH, "m"))
    addresses = list(worth_checking(league_pages(scene)))
    assert len(addresses) > 15
    for url, hangar in addresses:
        if is_phone and "output=page" in url:
            continue
        page.context.add_cookies([{"name": COOKIE, "value": hangar.key, "url": live_server.url}])
        assert page.goto(url).ok
        page.evaluate("document.querySelectorAll('details:not(.menu)').forEach((each) => (each.open = true))")
        try:
            assert_accessible(page)
        except AssertionError as fault:
            faults.append(str(fault))
    assert not faults, "\n\n".join(faults)
