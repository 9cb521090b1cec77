from playwright.sync_api import expect

from builder.models.stowing import stow
from builder.views.access import COOKIE
from tests.browser.connection import NOISE
from tests.browser.fingers import tap
from tests.browser.live.sheets import box, checked, open_ready, press, shown, take
from tests.house_rules import CLUB_LANCE
from tests.largest_house_rules import MENAGERIE
from tests.live_games import live_url


def test_house_weapons_and_types_are_played_on_a_phone_with_no_signal(
    new_page, hangar, line, assert_accessible
):
    page = new_page(phone=True, allow=NOISE)
    page.context.add_cookies([{"name": COOKIE, "value": hangar.key, "url": line.url}])
    open_ready(page, line.url + live_url(stow(hangar, MENAGERIE)))
    tap(page.get_by_role("link", name="Unit 0", exact=True))
    take(page, 1)
    expect(shown(page, "fate")).to_have_text("Destroyed")

    open_ready(page, line.url + live_url(stow(hangar, CLUB_LANCE)))
    line.become("down")
    page.reload()
    expect(page.locator(".live-house-rules")).to_have_text("House rules: Club rules")
    tap(page.get_by_role("link", name="Lancer #1", exact=True))
    for shot in range(1, 5):
        tap(box(page, f"Arc lance 1, shots, box {shot}"))
    expect(checked(page)).to_have_count(4)
    expect(shown(page, "weapon1")).to_have_text("Empty")
    press(page, "Rules")
    expect(page.locator("#rules .differences")).to_contain_text("Rail gun")
    assert_accessible(page)
