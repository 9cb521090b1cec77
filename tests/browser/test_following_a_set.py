"""A club member follows house rules, by touch."""

from playwright.sync_api import expect

from builder.models import Hangar, Share
from builder.models.stowing import stow
from tests.browser.fingers import tap
from tests.house_rules import CLUB_LANCE, CLUB_RULES


def test_follow_take_and_undo(new_page, hangar, assert_accessible):
    source = stow(Hangar.objects.create(), CLUB_RULES)
    stow(hangar, CLUB_LANCE)
    page = new_page(phone=True, hangar=hangar, service_workers="block")
    page.goto(Share.objects.create(item=source).get_absolute_url())
    tap(page.get_by_role("button", name="Follow"))
    expect(page.get_by_text("It is just the same.")).to_be_visible()
    assert_accessible(page)
    tap(page.get_by_role("button", name="Follow with this one"))
    expect(page.get_by_text("are up to date")).to_be_visible()

    source.commit(CLUB_RULES.but(prices={"armor": 9}), source.revision)
    page.reload()
    tap(see := page.get_by_role("link", name="See the change"))
    expect(page.get_by_text("Becomes illegal")).to_have_count(1)
    tap(page.get_by_role("button", name="Take the change"))
    expect(page.get_by_text("are up to date")).to_be_visible()
    tap(page.locator("#editor").get_by_role("button", name="Undo"))
    expect(see).to_be_visible()
