import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from builder.models import ArmyList, MechDesign
from builder.models.stowing import stow
from builder.rules.full_mech.mech import Mech
from tests.browser.editing import MECH, saved
from tests.browser.fingers import tap
from tests.pages import BULWARK, stored
from tests.paper import pages_of


def press(page, name):
    tap(page.get_by_role("button", name=name))


def test_design_a_mech_build_an_army_print_it_and_share_it(new_page, assert_accessible, pango):
    page = new_page(phone=True)
    page.goto("/")
    press(page, "Design a mech")
    page.get_by_label("Name").fill("Żelazny Młot")
    mass = page.get_by_role("spinbutton", name="Mass (t)")
    mass.fill("100")
    saved(page)
    expect(mass).to_be_focused()
    press(page, "Use these")
    press(page, "Add Large autocannon")
    press(page, "Add Large laser")
    tap(page.locator(".weapon").nth(1).locator(".arc-left path"))
    page.get_by_role("spinbutton", name="Extra ammo").fill("2")
    expect(page.locator(".weapon").first).to_contain_text("5 bursts")
    expect(page.locator("#mech-points")).to_have_text("286")

    page.get_by_role("spinbutton", name="Engine rating").fill("8")
    expect(page.locator("#id_mass-notes")).to_contain_text("3 t over")
    expect(page.locator("#editor-totals")).to_contain_text("Not legal")
    assert_accessible(page)
    page.get_by_role("spinbutton", name="Engine rating").fill("4")
    expect(page.locator("#id_mass-notes")).to_be_empty()

    tap(page.get_by_role("link", name="Add to army"))
    press(page, "A new army")
    page.get_by_role("spinbutton", name="Count").fill("2")
    page.get_by_label("Call signs").fill("Αλφα\nБета")
    expect(page.locator("#army-total")).to_have_text("572")
    assert_accessible(page)
    # Leaving at once must not lose the last keystrokes.
    page.get_by_label("Name", exact=True).fill("Night Shift")
    tap(page.get_by_role("link", name="Share"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Night Shift")
    press(page, "Make a live link")
    link = page.get_by_label("Address").input_value()

    tap(page.get_by_role("link", name="Print", exact=True))
    with page.expect_download(timeout=120_000) as download:
        press(page, "Download PDF")
    pdf = PdfReader(io.BytesIO(download.value.path().read_bytes()))
    text = " ".join(" ".join(sheet.extract_text() for sheet in pdf.pages).split()).lower()
    assert all(
        word in text for word in ("night shift", "żelazny młot", "αλφα", "бета", "572", "large autocannon")
    )

    visitor, army = new_page(), ArmyList.objects.get()
    visitor.goto(link)
    expect(visitor.locator("main")).to_contain_text("572 / 1000")
    expect(visitor.locator("#editor")).to_have_count(0)
    token = visitor.locator("[name=csrfmiddlewaretoken]").first.input_value()
    form = {"csrfmiddlewaretoken": token, "name": "Mine", "revision": army.revision}
    targets = (link, army.get_absolute_url(), f"{army.get_absolute_url()}delete/")
    assert [visitor.request.post(url, form=form).status for url in targets] == [405, 404, 404]
    assert (stored(army).name, stored(army).deleted) == ("Night Shift", None)


@pytest.mark.parametrize("width", [360, 320])
def test_by_touch_from_a_new_mech_to_its_pdf_and_share_link(new_page, assert_accessible, pango, width):
    page = new_page(phone=True, viewport={"width": width, "height": 640})
    page.goto("/")
    press(page, "Design a mech")
    tap(page.get_by_label("Name"))
    page.keyboard.press("Control+a")
    page.keyboard.type("Ferret")
    for name in ("Mass (t): more", "Use these", "Add Large autocannon", "Extra ammunition (t): more"):
        press(page, name)
    tap(page.locator(".weapon .arc-left path"))
    press(page, "Find the best loadout")
    press(page, "Add these weapons")
    expect(page.locator("#editor-totals")).to_contain_text("65 / 65 t")
    assert_accessible(page)

    tap(page.get_by_role("link", name="Print", exact=True))
    with page.expect_download(timeout=120_000) as download:
        press(page, "Download PDF")
    text = " ".join(pages_of(download.value.path().read_bytes())).lower()
    assert "ferret" in text and "large autocannon" in text

    tap(page.get_by_role("link", name="Share"))
    press(page, "Make a live link")
    visitor = new_page(phone=True)
    visitor.goto(page.get_by_label("Address").input_value())
    expect(visitor.get_by_role("heading", level=1)).to_have_text("Ferret")
    expect(visitor.locator("main")).to_contain_text("Large autocannon")
    cannon = MechDesign.objects.get().content.weapons[0]
    assert cannon.arcs == ("left", "front") and cannon.ammo_mass >= 1


def test_by_keyboard_focus_and_scroll_stay_put(new_page, hangar):
    mech, page = stow(hangar, Mech(**BULWARK)), new_page(hangar=hangar)
    page.goto(mech.get_absolute_url())
    page.get_by_role("button", name="Move weapon 5 up").focus()
    scrolled = page.evaluate("scrollY")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Move weapon 4 up")).to_be_focused()
    assert scrolled > 0 and abs(page.evaluate("scrollY") - scrolled) < 2
    page.get_by_role("checkbox", name="Right arc").first.focus()
    page.keyboard.press("Space")
    expect(page.locator("#mech-points")).to_have_text("311")
    page.keyboard.press("Control+z")
    expect(page.locator("#mech-points")).to_have_text("308")
    page.get_by_role("button", name="Remove weapons 2–3").press("Enter")
    expect(page.locator(".weapon")).to_have_count(3)
    expect(page.get_by_role("button", name="Remove weapon 2")).to_be_focused()


def test_a_failed_save_is_shown_and_retried(new_page, hangar):
    mech = stow(hangar, Mech(**BULWARK))
    page = new_page(hangar=hangar, allow="ERR_INTERNET_DISCONNECTED|htmx:sendError")
    page.goto(mech.get_absolute_url())
    page.context.set_offline(True)
    page.get_by_role("spinbutton", name="Armor").fill("30")
    press(page, "Add Small laser")
    expect(page.locator("#save-status")).to_contain_text("Not saved: no connection")
    expect(page.locator("#offline")).to_be_visible()
    page.context.set_offline(False)
    saved(page)
    assert (stored(mech).armor, stored(mech).mounts.count()) == (30, 6)


def test_two_devices_never_silently_overwrite_each_other(new_page, hangar):
    mech = stow(hangar, Mech(**BULWARK))
    first, second = new_page(hangar=hangar), new_page(hangar=hangar)
    for page in (first, second):
        page.goto(mech.get_absolute_url())
    first.get_by_label("Name").fill("First")
    saved(first)
    second.get_by_label("Name").fill("Second")
    press(second, "Load the other")
    expect(second.get_by_label("Name")).to_have_value("First")
    assert MechDesign.objects.get().name == "First"


def test_an_open_army_follows_an_edit_in_another_tab(new_page, hangar):
    mech, army = stow(hangar, Mech(**BULWARK)), new_page(hangar=hangar)
    army.goto(f"{mech.get_absolute_url()}enlist/")
    press(army, "A new army")
    expect(army.locator("#army-total")).to_have_text("308")
    designer = army.context.new_page()
    designer.goto(mech.get_absolute_url())
    designer.get_by_role("spinbutton", name="Armor").fill("34")
    expect(army.locator("#army-total")).to_have_text("312")
    expect(army.locator("#moves")).to_contain_text("Armor: 32 → 34")


def test_import_previews_a_file_then_adds_it(new_page, assert_accessible):
    page = new_page(phone=True)
    page.goto("/hangar/import/")
    rows = (
        b"Name;Mass;Body;Armor;Engine;Weapons\nFerret;45;9;18;5;small missile, medium laser, 2x small laser\n"
    )
    page.get_by_label("A file").set_input_files(
        {"name": "Scouts.csv", "mimeType": "text/csv", "buffer": rows}
    )
    expect(page.locator("#preview")).to_contain_text("139 pts")
    assert_accessible(page)
    tap(page.get_by_role("button", name="Import", exact=True))
    expect(page.locator("#army-total")).to_have_text("139")
    expect(page.get_by_role("heading", level=1)).to_have_text("Scouts")


def test_a_count_renumbers_the_rows_below_while_it_is_typed(new_page, hangar):
    page = new_page(hangar=hangar)
    page.goto(stow(hangar, MECH).get_absolute_url())
    count = page.locator("#id_weapons-0-count")
    count.select_text()
    for digit, last in (("2", 4), ("1", 23)):
        page.keyboard.type(digit)
        expect(page.get_by_role("button", name=f"Remove weapon {last}")).to_be_visible()
    expect(count).to_have_value("21")
    expect(page.locator("#weapons-2-naming label")).to_have_text("23. Small missile rack")
