"""A mech that is opened from an army, and an army's clone, by touch."""

from playwright.sync_api import expect

from builder.models import ArmyList, MechDesign
from builder.models.stowing import stow
from tests.browser.connection import NOISE, lose_reply
from tests.browser.editing import LANCE, MECH, button, saved
from tests.browser.fingers import double_tap, tap
from tests.pages import stored


def test_from_a_shared_clone_to_a_variant_that_fills_the_army_and_back(new_page, hangar, assert_accessible):
    first = stow(hangar, LANCE.but(points_limit=400, units=[{**dict(MECH), "count": 2}]))
    page = new_page(phone=True, hangar=hangar, allow=NOISE, service_workers="block")
    page.goto(first.get_absolute_url())
    tap(page.get_by_label("More", exact=True))
    tap(button(page, "Clone"))
    expect(button(page, "Clone, copying")).to_be_visible()
    assert_accessible(page)
    tap(button(page, "Clone, sharing"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Lance (copy)")
    army = ArmyList.objects.latest("created")

    page.goto(f"/mech/{MechDesign.objects.get().id}/?army={army.id}")
    strip = page.locator("#army-strip")
    expect(strip).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    tap(button(page, "Make a variant"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Mule (variant)")
    expect(strip).to_contain_text("40 left")

    lost = lose_reply(page)
    double_tap(button(page.locator("#weapons-1"), "Count: more"))
    lost.wait()
    expect(strip).to_contain_text("16 left")
    expect(strip).to_be_in_viewport(ratio=1)
    saved(page)
    page.reload()
    tap(page.get_by_role("link", name="Fill it for me"))
    tap(button(page, "Find the best loadout"))
    tap(button(page, "Add th"))
    expect(strip).not_to_contain_text("16 left")
    tap(page.get_by_role("link", name="Back to Lance (copy)"))
    expect(page.locator("#army-total")).to_have_text(str(stored(army).report.points))
    assert 384 < stored(army).report.points <= 400
    assert stored(first).to_record() == first.to_record()
