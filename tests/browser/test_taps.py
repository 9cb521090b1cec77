"""A double tap counts once, on any page."""

import pytest
from playwright.sync_api import expect

from builder.models.stowing import stow
from builder.rules.full_mech.samples import DESIGNS
from tests.browser.fingers import double_tap, spot_of, tap


@pytest.fixture
def designer(new_page, hangar):
    page = new_page(phone=True, hangar=hangar)
    page.goto(stow(hangar, DESIGNS[3]).get_absolute_url())
    return page


def settled(page):
    page.wait_for_timeout(300)
    expect(page.locator("#save-status")).to_have_text("Saved")


def test_the_second_half_does_not_press_what_took_the_place_of_the_first(designer):
    weapons, left = designer.locator(".weapon"), len(DESIGNS[3].weapons) - 1
    double_tap(designer.locator("#weapons-0-remove"), between=lambda: expect(weapons).to_have_count(left))
    settled(designer)
    assert weapons.count() == left
    tap(designer.locator("#weapons-1-remove"))
    expect(weapons).to_have_count(left - 1)


def test_a_stepper_counts_every_tap(designer):
    double_tap(designer.get_by_role("button", name="Armor: more"))
    expect(designer.locator("#id_armor")).to_have_value(str(DESIGNS[3].armor + 2))


def test_a_control_that_arrives_under_a_late_second_tap_is_not_pressed(new_page):
    page = new_page(phone=True)
    page.goto("/")
    switch = page.get_by_role("button", name="Light or dark")
    spot = spot_of(switch)
    page.touchscreen.tap(*spot)
    page.wait_for_timeout(600)
    page.evaluate("""() => {
        const button = document.querySelector("[data-theme-switch]");
        addEventListener("pointerdown", () => (button.textContent = "Erase it all now"), {once: true});
        button.addEventListener("click", () => (window.pressed = true));
    }""")
    page.touchscreen.tap(*spot)
    assert not page.evaluate("window.pressed")
    page.wait_for_timeout(600)
    page.touchscreen.tap(*spot)
    page.wait_for_function("() => window.pressed")
