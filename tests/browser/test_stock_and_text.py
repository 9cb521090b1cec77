from playwright.sync_api import expect

from builder.models import ArmyList, Item
from builder.models.stowing import stow
from builder.rules.full_mech.samples import ARMIES, DESIGNS
from tests.browser.fingers import tap


def test_a_stock_mech_is_read_and_joins_an_army_without_a_copy(new_page, assert_accessible):
    page = new_page(phone=True)
    page.goto("/games/full-mech/")
    tap(page.locator(".card", has=page.get_by_role("link", name=DESIGNS[1].name, exact=True)))
    expect(page.get_by_role("heading", name="Against a mech")).to_be_visible()
    assert_accessible(page)
    tap(page.get_by_role("link", name="Add to army"))
    tap(page.get_by_role("button", name="A new army"))
    expect(page.locator("#army-total")).to_be_visible()
    assert Item.objects.count() == 1 and ArmyList.objects.get().to_record().units[0].name == DESIGNS[1].name


def test_a_long_list_is_copied_part_by_part_and_pasted_back(new_page, assert_accessible, hangar):
    army = stow(hangar, ARMIES[0].but(units=ARMIES[0].units * 4))
    page = new_page(phone=True, hangar=hangar, permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"{army.get_absolute_url()}export/?as=markdown")
    assert_accessible(page)
    copied = []
    for number in (1, 2):
        tap(page.get_by_role("button", name=f"Copy part {number}"))
        expect(page.locator(f"[data-copy='#part-{number}']")).to_have_text("Copied")
        copied.append(page.evaluate("navigator.clipboard.readText()"))
    page.goto("/hangar/import/")
    page.get_by_label("Or paste").fill("\nRook — Today at 9:14 PM\n".join(copied))
    tap(page.get_by_role("button", name="Preview"))
    expect(page.get_by_label("Use mine")).to_be_checked()
    assert_accessible(page)
    tap(page.get_by_role("button", name="Import", exact=True))
    expect(page.locator("#army-total")).to_be_visible()
    assert ArmyList.objects.exclude(pk=army.pk).get().content == army.content
