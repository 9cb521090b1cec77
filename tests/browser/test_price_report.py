from playwright.sync_api import expect

from builder.models import Item
from games.referees.full_mech import _refits
from tests.browser.fingers import tap


def test_the_duels_fill_in_and_a_price_is_tried_by_touch(new_page, assert_accessible, monkeypatch):
    monkeypatch.setattr(_refits, "MOST_FIGHTS", _refits.FEWEST_FIGHTS)
    page = new_page(phone=True)
    page.goto("/rules/full-mech/prices/")
    expect(page.get_by_text("Best wins")).to_have_count(8)
    expect(page.get_by_role("progressbar")).to_have_count(0)

    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(table := page.get_by_role("table", name="One attack, for a ton")).to_be_visible()
    assert_accessible(page)
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(table).to_be_hidden()

    tap(page.get_by_role("button", name="Try 6 for Large laser"))
    expect(page.get_by_text("Large laser 3 → 6 points a ton")).to_be_visible()
    expect(page.get_by_role("row", name="Large laser Level 1.00×")).to_be_visible()
    expect(page.get_by_text("Best wins")).to_have_count(8)
    assert Item.objects.get().name == "New prices (trial 1)"
