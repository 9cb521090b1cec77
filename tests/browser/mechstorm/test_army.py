from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.fingers import tap


def downloaded_text(page):
    with page.expect_download() as download:
        tap(page.get_by_role("button", name="Download PDF"))
    return " ".join(sheet.extract_text() for sheet in PdfReader(download.value.path()).pages)


def test_build_break_mend_print_and_share_an_army(pango, new_page, assert_accessible):
    page = new_page(phone=True)
    total, bar = page.locator("#army-total"), page.locator("#editor-totals")
    page.goto("/games/mechstorm/")
    tap(page.get_by_role("button", name="New army"))
    page.locator("#id_name").fill("Night Kennel")
    for kind, points in (("Titan", 22), ("Pups", 25), ("Pups", 28), ("Titan", 50), ("Dogs", 55)):
        tap(page.get_by_role("button", name=f"Add {kind}"))
        expect(total).to_have_text(str(points))
    expect(bar).to_contain_text("Not legal")
    expect(page.get_by_text("5 points over the limit of 50.")).to_be_visible()
    assert_accessible(page)

    titans = page.get_by_role("group", name="Titan", exact=True)
    titans.get_by_label("Count", exact=True).fill("1")
    titans.get_by_label("Call signs").fill("Thunder")
    expect(total).to_have_text("33")
    expect(bar).not_to_contain_text("Not legal")
    expect(page.locator("#save-status")).to_have_text("Saved")

    tap(page.get_by_role("link", name="Print"))
    text = downloaded_text(page)
    assert all(words in text for words in ("Night Kennel", "Titan “Thunder”", "Pups #2", "2D6"))

    tap(page.get_by_role("link", name="Share"))
    tap(page.get_by_role("button", name="Make a live link"))
    visitor = new_page(dark=True)
    visitor.goto(page.get_by_label("Address").input_value())
    expect(visitor.get_by_text("33 / 50 points")).to_be_visible()
    expect(visitor.get_by_role("heading", name="2 × Pups")).to_be_visible()
    expect(visitor.locator("#editor")).to_have_count(0)
    assert_accessible(visitor)


def test_roll_link_and_print_a_battlefield(pango, new_page, assert_accessible):
    page = new_page(phone=True, dark=True)
    page.goto("/games/mechstorm/")
    tap(page.get_by_role("link", name="Roll a battlefield"))
    page.get_by_label("Width in feet", exact=True).fill("6")
    tap(page.get_by_role("button", name="Roll a new layout"))
    expect(page.locator("tbody tr")).to_have_count(18)
    assert_accessible(page)

    measurements = page.locator("tbody").text_content()
    page.goto(page.get_by_label("This link always shows").input_value())
    assert page.locator("tbody").text_content() == measurements
    tap(page.get_by_role("link", name="Print"))
    assert "F-3" in downloaded_text(page)
