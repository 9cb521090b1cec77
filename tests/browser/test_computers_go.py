from playwright.sync_api import expect

from tests.browser.connection import NOISE, fail_with_500, lose_reply
from tests.browser.fingers import tap
from tests.games.computer.support import against, moments_of
from tests.games.seats import url_of


def test_the_computers_go_outlasts_a_fault_a_reload_and_a_lost_reply(new_page, hangar, assert_accessible):
    match = against(hangar, "epishell")
    page = new_page(phone=True, allow=NOISE, service_workers="block")
    fail_with_500(page)
    page.goto(url_of(match, "A"))
    expect(page.locator("#computer-trouble")).to_contain_text("The server could not answer")
    lost = lose_reply(page)
    page.reload()
    lost.wait()
    expect(page.locator("#latest")).to_contain_text("Black has deployed")
    expect(page.locator("#computer-trouble")).to_be_hidden()
    expect(page.get_by_role("switch", name="App dice")).to_be_checked()

    tap(page.get_by_role("button", name="What would you do?"))
    expect(page.locator("#advice")).to_be_visible()
    assert_accessible(page)
    assert "?" in page.url
    tap(page.get_by_role("button", name="Do it"))
    expect(page.locator("#advice")).to_be_hidden()
    # The picks of an allotment would give it away on a shared device.
    assert "?" not in page.url
    entered = [(each.seat, each.action["do"]) for each in moments_of(match)[1:]]
    assert entered.count(("B", "ready")) == [seat for seat, _ in entered].count("A") == 1
