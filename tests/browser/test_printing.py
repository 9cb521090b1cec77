from io import BytesIO
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from builder.models.stowing import stow
from builder.printing._ahead import PrintAhead
from builder.printing.document import A4, LETTER
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.samples import DESIGNS
from builder.views.printing.delivery import _ahead_of, site_press
from tests.browser.fingers import tap
from tests.fullest_armies import DELAYED_DAMAGE, FULL_MECH
from tests.paper import pages_of
from tests.pocket_cards import assert_within_cards

PAIR = tuple(map(dict, DESIGNS[3:5]))


def print_page(hangar, name="Żółta Lanca", units=PAIR):
    return f"{stow(hangar, FullMechArmy(name=name, units=units)).get_absolute_url()}print/"


def test_options_preview_and_download_on_a_phone(pango, new_page, hangar, assert_accessible):
    page, url = new_page(phone=True, dark=True, hangar=hangar), print_page(hangar)
    page.goto(url)
    tap(page.get_by_label("Letter"))
    tap(page.get_by_label("Two a page"))
    expect(page.frame_locator("#print-preview").locator(".letter .sheet")).to_have_count(2)
    with page.expect_download() as download:
        tap(page.get_by_role("button", name="Download PDF"))
    assert download.value.suggested_filename == "Żółta-Lanca.pdf"
    _, sheet = pages_of(Path(download.value.path()).read_bytes())
    assert DESIGNS[3].name in sheet and DESIGNS[4].name in sheet
    expect(page.locator("#print-news")).to_contain_text("is ready")
    assert_accessible(page)
    page.goto(url)
    expect(page.get_by_label("Letter")).to_be_checked()


def test_the_pdf_is_made_before_the_tap_and_again_when_an_option_changes(
    pango, new_page, hangar, monkeypatch
):
    page, press = new_page(phone=True, hangar=hangar), site_press()

    def download_made_ahead(step):
        with page.expect_response(lambda reply: "output=ahead" in reply.url and reply.ok):
            step()
        _ahead_of(press)._thread.submit(int).result(120)
        with monkeypatch.context() as patch, page.expect_download() as download:
            patch.setattr(press.pool, "submit", None)
            tap(page.get_by_role("button", name="Download PDF"))
            expect(page.locator("#print-news")).to_contain_text("is ready")
        return pages_of(Path(download.value.path()).read_bytes())

    assert len(download_made_ahead(lambda: page.goto(print_page(hangar, "Ahead")))) == 3
    assert len(download_made_ahead(lambda: tap(page.get_by_label("Two a page")))) == 2


def test_a_long_job_shows_progress_and_can_be_cancelled(pango, new_page, hangar):
    page = new_page(hangar=hangar)
    page.goto(print_page(hangar, units=[{**dict(DESIGNS[0]), "count": 200}]))
    tap(page.get_by_role("button", name="Download PDF"))
    expect(page.locator("#print-job")).to_contain_text("of 201 pages")
    tap(page.get_by_role("button", name="Cancel"))
    expect(page.locator("#print-news")).to_have_text("Cancelled.")
    expect(page.get_by_role("button", name="Download PDF")).to_be_focused()


def test_a_missing_glyph_is_told(pango, new_page, hangar):
    page = new_page(hangar=hangar)
    page.goto(print_page(hangar, "Odd \U0010fffd", ()))
    tap(page.get_by_role("button", name="Download PDF"))
    expect(page.locator("#print-news")).to_contain_text("U+10FFFD")


@pytest.mark.parametrize(("paper", "layout", "width"), [("a4", "one", 595), ("letter", "two", 612)])
def test_the_printable_page_prints_a_sheet_to_a_page(
    new_page, hangar, assert_accessible, paper, layout, width
):
    page = new_page(phone=True, hangar=hangar)
    crowded = {**dict(DESIGNS[0]), "name": "W" * 80, "weapons": DESIGNS[-1].weapons * 6}
    url = print_page(hangar, units=[dict(DESIGNS[-1]), dict(DESIGNS[-2]), crowded])
    page.goto(f"{url}?paper={paper}&layout={layout}&reference=yes")
    tap(page.get_by_role("button", name="Printable page"))
    expect(page.get_by_role("button", name="Print", exact=True)).to_be_visible()
    assert_accessible(page)
    pages = PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert len(pages) == page.locator(".sheet").count()
    assert abs(pages[0].mediabox.width - width) < 1 and "Options" not in pages[0].extract_text()


def test_choosing_cards_and_some_units_on_a_phone(new_page, hangar, assert_accessible, monkeypatch):
    monkeypatch.setattr(PrintAhead, "start", lambda *_: None)
    page = new_page(phone=True, hangar=hangar)
    page.goto(print_page(hangar, units=[{**PAIR[0], "count": 3}, PAIR[1]]))
    preview, summary = page.frame_locator("#print-preview"), page.locator("[name=summary]:checked")
    tap(page.get_by_label("Pocket cards"))
    expect(summary).to_have_value("no")
    tap(page.get_by_label("One mech a page"))
    expect(summary).to_have_value("yes")
    tap(page.get_by_label("Pocket cards"))
    tap(page.get_by_text("Mechs to print"))
    tap(page.get_by_role("button", name="None"))
    expect(preview.locator("main")).to_contain_text("Choose at least one")
    for name in ("Tollkeeper #2", "Tollkeeper #3"):
        tap(page.get_by_label(name))
    expect(preview.locator(".pc-name")).to_have_text(["Tollkeeper #2", "Tollkeeper #3"])
    assert "units=2-3" in page.url
    page.reload()
    expect(page.locator("[data-chosen]")).to_have_text("2 of 4")
    assert_accessible(page)
    tap(page.get_by_role("group", name="Summary page").get_by_label("Include"))
    tap(page.get_by_role("button", name="All", exact=True))
    expect(summary).to_have_value("yes")
    assert "units" not in page.url
    tap(page.get_by_role("button", name="Printable page"))
    expect(page.locator(".pc-card")).to_have_count(4)
    assert_accessible(page)


@pytest.mark.parametrize(("army", "paper"), [(FULL_MECH, LETTER), (DELAYED_DAMAGE, A4)], ids=["letter", "a4"])
def test_the_browser_prints_the_fullest_cards_in_their_places(poppler, new_page, hangar, army, paper):
    page = new_page(hangar=hangar)
    page.goto(f"{stow(hangar, army).get_absolute_url()}print/?layout=cards&paper={paper.key}&output=page")
    content = page.pdf(prefer_css_page_size=True)
    assert len(pages_of(content)) == page.locator(".sheet").count()
    assert_within_cards(content, paper)
