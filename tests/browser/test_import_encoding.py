import pytest
from playwright.sync_api import expect

from builder.models import MechDesign
from tests.browser.fingers import tap

ROWS = "Name;Mass;Body;Armor;Engine;Weapons\nČert;45;9;18;5;small missile, medium laser, 2x small laser\n"
FILLER = "Imp;45;9;18;5;\n" * 12


@pytest.mark.parametrize("phone", [True, False])
def test_the_player_chooses_the_encoding(new_page, assert_accessible, phone):
    page = new_page(phone=phone)
    page.goto("/hangar/import/")
    preview, encoding = page.locator("#preview"), page.get_by_label("Encoding")
    page.get_by_label("A file").set_input_files(
        {"name": "Scouts.csv", "mimeType": "text/csv", "buffer": (ROWS + FILLER).encode("cp1250")}
    )
    expect(preview).to_contain_text("Èert")
    encoding.select_option(label="Unicode (UTF-8)")
    expect(preview).to_contain_text("does not fit")
    encoding.select_option(label="Central European (Windows-1250)")
    expect(preview).to_contain_text("Čert")
    expect(encoding).to_be_in_viewport()
    assert_accessible(page)
    tap(page.get_by_role("button", name="Import", exact=True))
    expect(page.locator("#army-total")).to_have_text("1591")
    assert MechDesign.objects.filter(name="Čert").exists()
