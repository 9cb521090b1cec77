"""The editor of a set of house rules, with one thumb and by keyboard."""

from playwright.sync_api import expect

from builder.models.stowing import stow
from builder.rules.full_mech._house_rules import FullMechHouseRules
from tests.browser.editing import button, saved
from tests.browser.fingers import tap
from tests.pages import stored


def test_a_weapon_is_invented_and_a_figure_put_back(new_page, hangar, assert_accessible):
    item = stow(hangar, FullMechHouseRules(name="Club", prices={"armor": 3}))
    page = new_page(phone=True, hangar=hangar)
    page.goto(item.get_absolute_url())
    page.get_by_label("Start from a copy of").select_option(label="Large autocannon")
    page.get_by_label("Title of a new weapon").fill("Rail gun")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Rail gun", expanded=True)).to_be_focused()

    tap(page.get_by_label("d8", exact=True))
    page.get_by_label("Face 8").fill("12")
    expect(page.get_by_label("Face 9")).to_be_hidden()
    tap(page.get_by_label("Unlimited"))
    expect(page.locator(".set-open tbody tr").first).to_contain_text("5.25")
    tap(button(page, "Put “Armor” back to Standard 2"))
    expect(page.locator("#id_armor")).to_have_value("2")
    saved(page)
    expect(page.get_by_label("Face 8")).to_have_value("12")
    assert_accessible(page)

    gun = {"type": "rail-gun", "size": "large", "title": "Rail gun", "mass": 6, "points_per_ton": 4}
    gun |= {"bands": 3, "damage": [6, 6, 6, 3, 3, 3, 3, 12]}
    assert stored(item).content == FullMechHouseRules(name="Club", weapons=[gun])
