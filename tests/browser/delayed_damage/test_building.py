import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from builder.models import CardDesign
from builder.models.stowing import stow
from builder.rules.delayed_damage.samples import LIMPET_CREW
from tests.browser.editing import saved
from tests.browser.fingers import tap


def test_a_dial_is_typed_like_a_spreadsheet(new_page, hangar, assert_accessible):
    card = stow(hangar, LIMPET_CREW)
    page = new_page(hangar=hangar)
    page.goto(card.get_absolute_url())
    attacks = page.locator("#card-preview").get_by_role("row", name="Attack").get_by_role("cell")
    page.get_by_label("Attack, click 1").focus()
    page.keyboard.type("12\n11\n10\n7")
    page.keyboard.press("Tab")
    page.keyboard.type("15")
    expect(attacks).to_have_text(["12", "11", "10", "7"])
    tap(page.get_by_role("button", name="step down from click 4"))
    expect(attacks).to_have_text(["12", "11", "10", "7", "6"])

    page.get_by_label("Defense, click 3").fill("200")
    expect(page.get_by_text("Defense: 101 too high")).to_be_visible()
    assert_accessible(page)
    page.get_by_label("Defense, click 3").fill("17")
    expect(page.get_by_label("Heat limit", exact=True)).to_be_hidden()
    tap(page.get_by_role("radio", name="Mech"))
    tap(page.get_by_role("button", name="Add a heat level"))
    page.get_by_label("Speed, heat 1").fill("-2")
    expect(page.locator("#card-preview")).to_contain_text("−2")
    saved(page)
    stored = CardDesign.loaded().get(pk=card.pk).to_record()
    assert [click.defense for click in stored.dial] == [20, 19, 17, 15, 14]
    assert (stored.kind, stored.heat_dial[0].speed) == ("mech", -2)


@pytest.mark.parametrize("width", [320, 360, 420])
def test_each_heading_of_a_dial_fits_its_column(new_page, hangar, width):
    page = new_page(phone=True, hangar=hangar, viewport={"width": width, "height": 740})
    page.goto(stow(hangar, LIMPET_CREW).get_absolute_url())
    page.evaluate("document.fonts.ready")
    spills = page.locator(".dd-heads > span").evaluate_all(
        "heads => heads.map((head) => head.scrollWidth - head.clientWidth)"
    )
    assert spills == [0] * 5


def test_build_break_mend_print_and_share_an_army(new_page, assert_accessible, pango):
    page = new_page(phone=True)
    total, bar = page.locator("#army-total"), page.locator("#editor-totals")
    page.goto("/games/delayed-damage/")
    tap(page.get_by_role("button", name="New card"))
    page.locator("#id_name").fill("Cinder Goat")
    page.locator("#id_points").fill("200")
    page.locator("#id_abilities").fill("Climbs <b>cliffs</b>.")
    tap(page.get_by_role("button", name="Fill the dial"))
    expect(bar).to_contain_text("8 clicks")
    saved(page)
    assert_accessible(page)

    page.goto("/games/delayed-damage/")
    tap(page.get_by_role("button", name="New army"))
    page.locator("#id_name").fill("Crag Patrol")
    page.locator("#id_orders").fill("6")
    for name, points in (("Cinder Goat", 200), ("Cinder Goat", 400), ("Gaffhook", 510)):
        tap(page.get_by_role("button", name=f"Add {name}"))
        expect(total).to_have_text(str(points))
    expect(page.get_by_text("10 points over the limit of 500.")).to_be_visible()
    expect(bar).to_contain_text("Not legal")
    assert_accessible(page)

    army = page.url
    tap(page.get_by_role("link", name="Cinder Goat"))
    page.locator("#id_points").fill("195")
    expect(bar).to_contain_text("195")
    saved(page)
    page.goto(army)
    expect(total).to_have_text("500")
    expect(bar).not_to_contain_text("Not legal")

    tap(page.get_by_role("link", name="Print"))
    with page.expect_download() as download:
        tap(page.get_by_role("button", name="Download PDF"))
    text = " ".join(sheet.extract_text() for sheet in PdfReader(download.value.path()).pages)
    for words in ("Crag Patrol", "Cinder Goat #2", "Climbs <b>cliffs</b>.", "PENDING DAMAGE"):
        assert words in text

    tap(page.get_by_role("link", name="Share"))
    tap(page.get_by_role("button", name="Make a live link"))
    visitor = new_page(phone=True, dark=True)
    visitor.goto(page.get_by_label("Address").input_value())
    expect(visitor.get_by_role("heading", name="2 × Cinder Goat")).to_be_visible()
    expect(visitor.get_by_text("Orders a turn: 6.")).to_be_visible()
    expect(visitor.locator("#editor")).to_have_count(0)
    assert_accessible(visitor)
