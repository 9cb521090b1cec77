"""A player who is quicker than their connection."""

import pytest
from playwright.sync_api import expect

from builder.models import MechDesign
from builder.models.stowing import stow
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.samples import DESIGNS
from tests.browser.connection import hold
from tests.browser.editing import saved
from tests.browser.fingers import PAUSE_MS, spot_of, tap


def top_of(control):
    return pytest.approx(control.bounding_box()["y"], abs=2)


def to_mid_screen(control):
    control.evaluate("control => control.scrollIntoView({block: 'center'})")


@pytest.fixture
def designer(new_page, hangar):
    def open_on(mech):
        # Safari does not anchor the scroll by itself, so Chromium must not either.
        page = new_page(phone=True, hangar=hangar, service_workers="block")
        page.goto(stow(hangar, mech).get_absolute_url())
        page.evaluate("document.body.style.overflowAnchor = 'none'")
        return page

    return open_on


def bare(**changes):
    return Mech(**{"name": "Wall", "mass": 60, "body": 10, "armor": 20, "engine": 4, **changes})


@pytest.mark.parametrize(("field", "expected"), [("name", "123Wall"), ("armor", "12320")])
def test_the_caret_stays_put_through_a_redraw(designer, field, expected):
    page = designer(bare())
    release = hold(page)
    tap(page.get_by_role("button", name="Add Small laser"))
    page.locator(f"#id_{field}").focus()
    page.keyboard.press("Home")
    page.keyboard.type("12")
    release()
    expect(page.locator(".weapon")).to_have_count(1)
    page.keyboard.type("3")
    expect(page.locator(f"#id_{field}")).to_have_value(expected)


def test_a_stepper_stays_under_the_thumb_when_an_error_appears_above_it(designer):
    page = designer(bare(armor=38))
    more = page.get_by_role("button", name="Armor: more")
    to_mid_screen(more)
    top, bar = top_of(more), top_of(page.locator(".editor-bar"))
    tap(more)
    expect(page.locator("#id_mass-notes")).to_contain_text("1 t over")
    assert more.bounding_box()["y"] == top
    assert page.locator(".editor-bar").bounding_box()["y"] == bar


def test_a_moved_weapon_stays_under_the_thumb(designer):
    page = designer(DESIGNS[3])
    up = page.locator("#weapons-3-up")
    to_mid_screen(up)
    top = top_of(up)
    tap(up)
    expect(up).to_have_accessible_name("Move weapons 3–4 up")
    assert up.bounding_box()["y"] == top


def test_filling_a_mech_keeps_the_way_back_on_screen(designer):
    page = designer(bare())
    tap(page.get_by_role("button", name="Find the best loadout"))
    tap(page.get_by_role("button", name="Add these weapons"))
    expect(page.locator(".weapon").first).to_be_attached()
    expect(page.get_by_role("button", name="Take them off")).to_be_in_viewport()


def test_a_control_scrolled_under_the_finger_counts_though_the_page_changes_elsewhere(designer):
    page = designer(bare())
    find, add = (page.get_by_role("button", name=name) for name in ("Find the best", "Add these weapons"))
    to_mid_screen(find)
    x, y = spot_of(find)
    tap(find)
    page.evaluate("(down) => scrollBy(0, down)", add.bounding_box()["y"] + 20 - y)
    page.wait_for_timeout(PAUSE_MS)
    page.evaluate("document.body.append(document.createElement('span'))")
    page.touchscreen.tap(x, y)
    expect(page.locator("#editor-totals")).to_contain_text("60 / 60 t")


def test_a_double_tap_starts_one_mech(new_page, hangar):
    page = new_page(phone=True, hangar=hangar)
    page.goto("/")
    refused = page.get_by_role("button", name="Design a mech").evaluate("""button => {
        const refused = [];
        addEventListener("submit", (event) => refused.push(event.defaultPrevented));
        button.click();
        button.click();
        return refused;
    }""")
    saved(page)
    assert refused == [False, True]
    assert MechDesign.objects.count() == 1


def test_a_lost_connection_shows_however_far_the_page_is_scrolled(new_page):
    page = new_page(phone=True)
    page.goto("/rules/full-mech/#rulings")
    expect(page.get_by_role("heading", level=1)).not_to_be_in_viewport()
    page.context.set_offline(True)
    expect(page.get_by_text("The connection is lost")).to_be_in_viewport()
