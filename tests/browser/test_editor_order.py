"""What is done in an editor means what it meant at the time, however late it is saved."""

import re

import pytest
from django.contrib.auth.models import User
from playwright.sync_api import expect

from builder.models import Hangar, MechDesign
from builder.models.stowing import stow
from tests.browser.connection import NOISE, NextPost, hold
from tests.browser.editing import CARD, CATALOGUE, MAP, MECH, button, saved, settled
from tests.browser.epishell import point_of
from tests.browser.fingers import tap, tap_spot
from tests.pages import stored


@pytest.fixture
def edit(new_page, hangar):
    def open_on(record, **options):
        item = stow(hangar, record)
        page = new_page(
            **{"phone": True, "hangar": hangar, "allow": NOISE, "service_workers": "block", **options}
        )
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(item.get_absolute_url())
        return page, item

    return open_on


def hexes(item):
    return [plate.hexes for plate in stored(item).content.plates]


def test_paint_goes_on_a_plate_that_is_still_being_added(edit):
    page, item = edit(MAP)
    release = hold(page)
    tap_spot(page, point_of(page, "0202"))
    tap(button(page, "New plate: Resistant"))
    tap_spot(page, point_of(page, "0505"))
    release()
    saved(page)
    assert hexes(item) == [("0202", "0303"), ("0909",), ("0505",)]


def test_a_stroke_behind_undo_keeps_its_brush_and_brings_nothing_back(edit):
    page, item = edit(MAP)
    page.get_by_label("Working on").select_option("plates-1")
    tap_spot(page, point_of(page, "0505"))
    expect(page.locator("#id_plates-1-hexes")).to_have_value("0505 0909")
    saved(page)
    release = hold(page)
    tap(page.locator("#undo"))
    tap_spot(page, point_of(page, "0707"))
    release()
    saved(page)
    assert hexes(item) == [("0303",), ("0707", "0909")]
    expect(page.get_by_label("Working on")).to_have_value("plates-1")


def test_typing_after_a_tap_is_not_taken_for_typing_before_it(edit):
    page, item = edit(MECH.but(weapons=[MECH.weapons[0], *MECH.weapons]))
    release = hold(page)
    tap(button(page, "Add Small laser"))
    tap(page.locator("#undo"))
    tap(button(page, "Split one off"))
    page.locator("#id_weapons-0-ammo_mass").fill("2")
    release()
    saved(page)
    assert [weapon.ammo_mass for weapon in stored(item).content.weapons] == [2, 0, 0, 0]


def test_rows_typed_ahead_of_the_connection_all_arrive(edit):
    page, item = edit(CARD, phone=False)
    release = hold(page)
    tap(button(page, "Remove click 1"))
    page.get_by_label("Attack, click 3").focus()
    page.keyboard.type("\n3\n2")
    release()
    saved(page)
    page.keyboard.type("1")
    saved(page)
    assert [click.attack for click in stored(item).content.dial] == [7, 4, 3, 21]


def test_a_refusal_is_not_wiped_by_the_next_reply(edit):
    page, _ = edit(MECH)
    release = hold(page)
    for name in ("Remove weapon 2", "Move weapon 2 up", "Armor: more"):
        tap(button(page, name))
    release()
    saved(page)
    expect(page.locator("#editor-remarks")).to_contain_text("nothing was done")


def test_undo_passes_half_typed_values(edit):
    page, _ = edit(MECH)
    mass = page.locator("#id_mass")
    for text, before in (("125", "60"), ("90", "125")):
        mass.select_text()
        for digit in text:
            page.keyboard.type(digit)
            saved(page)
        tap(page.locator("#undo"))
        expect(mass).to_have_value(before)
        tap(page.locator("#redo"))
        expect(mass).to_have_value(text)


def test_what_cannot_be_saved_outlasts_a_reload_and_undo(edit):
    page, item = edit(MECH)
    name, weapons = page.locator("#id_name"), page.locator(".weapon")
    name.fill("")
    tap(button(page, "Remove weapon 1"))
    expect(weapons).to_have_count(2)
    page.reload()
    expect(weapons).to_have_count(2)
    tap(page.locator("#undo"))
    expect(name).to_have_value("Mule")
    page.reload()
    settled(page)
    tap(page.locator("#redo"))
    expect(name).to_have_value("")
    name.fill("Mended")
    saved(page)
    assert stored(item).content == MECH.but(name="Mended", weapons=MECH.weapons[1:])


@pytest.mark.parametrize(
    ("record", "field"),
    [(MECH, "#id_name"), (CARD, "#id_dial-1-damage"), (CATALOGUE, "#id_equipment-1-weight")],
    ids=["field", "grid", "closed panel"],
)
def test_mend_what_is_marked_leads_to_the_field(edit, assert_accessible, record, field):
    page, _ = edit(record)
    panels = page.locator("#editor details")
    panels.evaluate_all("all => all.forEach((each) => (each.open = true))")
    page.locator(field).fill("")
    assert settled(page) == "invalid"
    panels.evaluate_all("all => all.forEach((each) => (each.open = false))")
    page.locator("footer button").focus()
    tap(button(page, "mend what is marked"))
    expect(page.locator(field)).to_be_focused()
    expect(page.locator(field)).to_be_in_viewport()
    assert_accessible(page)


def test_text_in_a_number_field_is_not_a_blank(edit):
    page, item = edit(CARD)
    page.locator("#id_range").select_text()
    page.keyboard.type("-")
    tap(button(page, "Add a heat level"))
    page.locator("#id_points").fill("60")
    assert (settled(page), stored(item).content.range) == ("invalid", 10)


def test_the_focus_is_never_put_in_a_closed_panel(edit):
    page, _ = edit(CATALOGUE)
    # Chromium can crash there, and reports no other sign of it.
    page.evaluate("""() => {
        const focus = HTMLElement.prototype.focus;
        HTMLElement.prototype.focus = function (options) {
            if (this.matches("details:not([open]) > :not(summary) *")) throw new Error(`Focused ${this.id}`);
            focus.call(this, options);
        };
    }""")
    first, second = page.locator("#equipment-0"), page.locator("#equipment-1")
    tap(first.locator("summary"))
    tap(button(first, "down"))
    expect(page.locator(".piece").first).to_have_id("equipment-1")
    expect(page.locator(".piece[open]")).to_have_id("equipment-0")
    tap(page.locator("#undo"))
    expect(page.locator(".piece").first).to_have_id("equipment-0")
    tap(button(first, "Remove"))
    expect(second.locator("summary")).to_be_focused()


def test_fill_while_the_name_is_blank_reaches_another_tab_once_it_is_named(edit):
    page, item = edit(MECH.but(weapons=()))
    other = page.context.new_page()
    other.goto(page.url)
    page.locator("#id_name").fill("")
    tap(button(page, "Find the best loadout"))
    tap(button(page, "Add these weapons"))
    expect(button(page, "Take them off")).to_be_visible()
    page.locator("#id_name").fill("Named")
    saved(page)
    expect(other.locator(".weapon")).to_have_count(len(set(stored(item).content.weapons)))
    assert stored(item).content.weapons


def test_fill_waits_for_a_change_that_is_still_being_saved(edit):
    page, _ = edit(MECH.but(weapons=()))
    release = hold(page)
    tap(button(page, "Add Large autocannon"))
    tap(button(page, "Find the best loadout"))
    page.wait_for_timeout(300)
    expect(page.locator("#fill-result")).to_be_empty()
    release()
    tap(button(page, "Add these weapons"))
    expect(page.locator("#editor-totals")).to_contain_text("60 / 60 t")


def test_a_loadout_follows_a_change_made_while_it_was_on_its_way(edit):
    page, _ = edit(MECH.but(weapons=()))
    replies = []
    page.route("**/fill/?*", lambda route: replies.append((route, route.fetch())), times=1)
    tap(button(page, "Find the best loadout"))
    while not replies:
        page.wait_for_timeout(20)
    tap(button(page, "Add Large autocannon"))
    saved(page)
    replies[0][0].fulfill(response=replies[0][1])
    expect(page.locator("#fill-act")).to_have_attribute("value", re.compile("^loadout:[^:]*~a3"))


def test_a_top_up_and_its_way_back_reach_another_tab(edit):
    page, _ = edit(MECH.but(body=11, armor=30, weapons=MECH.weapons[:1]))
    other = page.context.new_page()
    other.goto(page.url)
    tap(button(page, "Find the best loadout"))
    tap(button(page, "Add this ammunition"))
    expect(other.locator(".weapon")).to_contain_text("4 bursts")
    tap(button(page, "Take it off"))
    expect(other.locator(".weapon")).to_contain_text("3 bursts")


def test_signing_in_leaves_open_pages_working(edit, hangar):
    Hangar.objects.filter(pk=hangar.pk).update(
        user=User.objects.create_user("wren", password="a long phrase")
    )
    page, item = edit(MECH)
    importing, signing = page.context.new_page(), page.context.new_page()
    importing.goto("/hangar/import/")
    page.context.clear_cookies(name="hangar")
    signing.goto("/account/sign-in/")
    signing.locator("[name=name]").fill("wren")
    signing.locator("[type=password]").fill("a long phrase")
    tap(button(signing, "Sign in"))
    expect(signing.get_by_text("You are signed in as wren")).to_be_visible()

    rows = b"Name;Mass;Body;Armor;Engine\nFerret;45;9;18;5\n"
    importing.get_by_label("A file").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": rows}
    )
    expect(importing.locator("#preview")).to_contain_text("Ferret")
    page.locator("#id_armor").fill("22")
    saved(page)
    assert stored(item).armor == 22
    tap(page.get_by_label("More", exact=True))
    tap(button(page, "Clone"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Mule (copy)")
    assert MechDesign.objects.count() == 2


def test_a_change_that_the_server_never_takes_can_be_discarded(edit):
    page, item = edit(MECH)
    page.route(
        page.url, lambda route: route.fulfill(status=500) if route.request.post_data else route.fallback()
    )
    page.locator("#id_armor").fill("22")
    tap(button(page, "Discard my changes"))
    expect(page.locator("#id_armor")).to_have_value("20")
    saved(page)
    assert stored(item).revision == 1


def test_typing_goes_on_after_a_request_that_was_too_large(edit):
    page, item = edit(CARD)
    NextPost(
        page, lambda route: route.fulfill(status=413, content_type="text/plain", body="That is too large.")
    )
    page.locator("#id_abilities").fill("Long")
    expect(page.locator("#save-status")).to_contain_text("That is too large.")
    page.locator("#id_abilities").fill("Short")
    saved(page)
    assert stored(item).content.abilities == "Short"
