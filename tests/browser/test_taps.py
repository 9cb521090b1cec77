"""A double tap counts once, on any page."""

import pytest
from playwright.sync_api import expect

from builder.models.stowing import stow
from builder.rules.full_mech.samples import DESIGNS
from tests.browser.editing import MECH, saved
from tests.browser.fingers import double_tap, spot_of, tap
from tests.games.seats import head_of, start_match, url_of
from tests.games.support import sample_opening
from tests.pages import stored
from tests.photographs import snapshot


@pytest.fixture
def designer(new_page, hangar):
    page = new_page(phone=True, hangar=hangar)
    page.goto(stow(hangar, DESIGNS[3]).get_absolute_url())
    return page


def settled(page):
    page.wait_for_timeout(300)
    expect(page.locator("#save-status")).to_have_text("Saved")


def test_the_second_half_does_not_press_what_took_the_place_of_the_first(designer):
    weapons, left = designer.locator(".weapon"), len(set(DESIGNS[3].weapons)) - 1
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


def hold_scripts(page):
    """The next page is drawn, and its deferred scripts wait for the function that this gives."""
    held = []
    page.route("**/htmx*.js", lambda route: held.append(route), times=1)
    return lambda: held[0].continue_()


def test_the_second_half_presses_nothing_on_a_page_whose_scripts_are_still_to_come(new_page, hangar):
    page = new_page(phone=True, hangar=hangar, service_workers="block")
    page.goto("/")
    hold_scripts(page)

    def cover_the_next_page():
        expect(page.locator("#editor")).to_be_visible()
        page.evaluate("""() => {
            const button = document.body.appendChild(document.createElement("button"));
            button.style.cssText = "position: fixed; inset: 0; width: 100%; z-index: 999";
            button.onclick = () => (window.pressed = true);
        }""")

    double_tap(page.get_by_role("button", name="Design a mech"), between=cover_the_next_page)
    page.wait_for_timeout(300)
    assert not page.evaluate("window.pressed")


def open_early(new_page, address, hangar=None):
    """A phone's page that is drawn, and the function that lets its scripts come."""
    page = new_page(phone=True, hangar=hangar, service_workers="block")
    release = hold_scripts(page)
    page.goto(address, wait_until="commit")
    return page, release


def test_a_tap_before_the_scripts_have_come_waits_for_them(new_page, hangar):
    match = start_match(hangar, sample_opening("full-mech"))
    page, release = open_early(new_page, url_of(match, "both"))
    tap(page.locator("#screen button[name=first]").first)
    release()
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    assert head_of(match).number == 1


def test_a_file_chosen_before_the_scripts_have_come_is_previewed(new_page, hangar):
    page, release = open_early(new_page, "/hangar/import/", hangar)
    rows = b"Name,Mass,Body,Armor,Engine\nImp,45,9,18,5\n"
    page.get_by_label("A file").set_input_files({"name": "Imp.csv", "mimeType": "text/csv", "buffer": rows})
    release()
    expect(page.locator("#preview")).to_contain_text("Imp")


def test_a_photograph_and_the_last_choice_before_the_scripts_have_come_are_saved(new_page, hangar):
    mech = stow(hangar, MECH)
    page, release = open_early(new_page, mech.get_absolute_url(), hangar)
    tap(page.locator("details:has(.photo-field) > summary"))
    picture = {"name": "IMG_0001.jpg", "mimeType": "image/jpeg", "buffer": snapshot()}
    page.locator(".photo-field [type=file][capture]").set_input_files(picture)
    for number in (1, 2, 1):
        tap(page.locator(f"label:has(#id_shape-{number})"))
    shape = page.locator("#id_shape-1").get_attribute("value")
    release()
    expect(page.locator(".photo-chosen img")).to_be_visible()
    saved(page)
    assert stored(mech).content.photo
    assert stored(mech).content.shape == shape


def test_a_tick_before_the_scripts_have_come_selects(new_page, hangar):
    stow(hangar, MECH)
    page, release = open_early(new_page, "/hangar/", hangar)
    tap(page.get_by_label("Select Mule"))
    release()
    expect(page.locator("#selection")).to_contain_text("1 selected")
