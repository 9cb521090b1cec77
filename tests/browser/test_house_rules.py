"""House rules from end to end, with one thumb."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from games.models import Match
from tests.browser.editing import button, saved
from tests.browser.fingers import tap
from tests.browser.table import Phone
from tests.games.seats import post, state_now


def follow(page, name):
    tap(page.get_by_role("link", name=name, exact=True))


def test_a_weapon_is_invented_mounted_printed_shared_and_fired(new_page, assert_accessible, pango):
    page = new_page(phone=True)
    page.goto("/games/full-mech/")
    tap(button(page, "New house rules"))
    page.get_by_label("Name", exact=True).fill("Tuesday club")
    page.get_by_label("Title of a new weapon").fill("Rail <gun>")
    page.get_by_label("Start from a copy of").select_option(label="Large autocannon")
    tap(button(page, "Add the weapon"))
    tap(page.get_by_label("d8", exact=True))
    page.get_by_label("Face 8").fill("11")
    tap(button(page, "Points a ton: more"))
    saved(page)

    tap(page.locator("#new-mech"))
    tap(button(page, "Add Rail <gun>"))
    expect(page.locator(".weapon")).to_contain_text("6 t · 30 pts")
    assert_accessible(page)
    follow(page, "Add to army")
    tap(button(page, "A new army"))
    expect(page.get_by_label("House rules").locator(":checked")).to_have_text("Tuesday club")

    follow(page, "Print")
    with page.expect_download(timeout=120_000) as download:
        tap(button(page, "Download PDF"))
    sheets = PdfReader(io.BytesIO(download.value.path().read_bytes())).pages
    texts = [" ".join(sheet.extract_text().split()).lower() for sheet in sheets]
    assert all("tuesday club" in text for text in texts) and sum("rail <gun>" in text for text in texts) > 1

    follow(page, "Share")
    tap(button(page, "Make a live link"))
    visitor = new_page(phone=True)
    visitor.goto(page.get_by_label("Address").input_value())
    expect(visitor.locator(".weapon-table")).to_contain_text("Rail <gun>")
    expect(visitor.locator(".house-rules summary").first).to_have_text("House rules: Tuesday club")

    follow(page, "Play")
    tap(button(page, "Start the match"))
    tap(page.get_by_role("radio", name="Tuesday club"))
    tap(page.get_by_label("Play all the same"))
    tap(button(page, "Start the match"))
    expect(page.locator("#screen")).to_contain_text("Tuesday club")
    match = Match.objects.get()
    post(match, do="initiative", first="A")
    red, armor = Phone(new_page, match, "A"), sum(state_now(match).units["B1"].armor)
    red.press("Activate")
    for choice in ("[name=target][value=B1]", "[name=distance][value='6']"):
        tap(red.page.locator(f"#fm-attack {choice}"))
        red.settle()
    red.press("Fire", dice=(8,))
    red.expect_latest("takes 11 damage")
    assert sum(state_now(match).units["B1"].armor) == max(0, armor - 11)
    assert state_now(match).units["A1"].ammo == (2,)
