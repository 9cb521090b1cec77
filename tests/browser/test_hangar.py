"""Finding and selecting in a big hangar."""

from playwright.sync_api import expect

from builder.models import ArmyList, Item, Tag
from tests.big_hangar import fill
from tests.browser.fingers import tap


def action(page, name):
    return page.get_by_role("form", name="Selection").get_by_role("button", name=name)


def test_a_selection_lasts_through_searches_and_is_tagged_deleted_and_brought_back(
    new_page, hangar, assert_accessible
):
    fill(hangar, 32)
    page = new_page(phone=True, hangar=hangar)
    page.goto("/hangar/")
    bar, search = page.locator("#selection"), page.get_by_label("Search")
    expect(bar).to_be_hidden()
    search.fill("granite")
    expect(page.locator("#shelf-count")).to_contain_text(" of 33 match")
    tap(page.get_by_label("Select Old Granite Mk 1"))
    search.fill("thistle")
    expect(bar).to_contain_text("1 not on this page")
    tap(page.get_by_label("Select Thistle Mk 2"))
    tap(action(page, "Tag"))
    page.get_by_label("New tags").fill("Łoś")
    assert_accessible(page)
    tap(page.get_by_role("button", name="Add", exact=True))
    expect(search).to_have_value("thistle")
    assert Tag.objects.filter(name="Łoś").count() == 2

    tap(page.get_by_role("link", name="Show all"))
    tap(page.get_by_label("Table"))
    expect(page.get_by_role("row")).to_have_count(34)
    assert_accessible(page)
    tap(page.get_by_role("link", name="Łoś").first)
    expect(page.get_by_role("row")).to_have_count(3)
    tap(action(page, "Delete"))
    tap(page.get_by_role("button", name="Move to the bin"))
    expect(page.get_by_text("2 mechs are in the bin")).to_be_visible()
    expect(bar).to_be_hidden()
    tap(page.get_by_role("button", name="Undo"))
    expect(page.get_by_role("row")).to_have_count(3)
    assert not Item.objects.exclude(deleted=None).exists()


def test_by_keyboard_the_table_sorts_and_all_that_match_join_an_army(new_page, hangar):
    fill(hangar, 52)
    page = new_page(hangar=hangar)
    page.goto("/hangar/?view=table&kind=mech")
    for way in ("descending", "ascending"):
        page.locator("#sort-points").press("Enter")
        expect(page.locator(f"[aria-sort={way}] a")).to_be_focused()
    page.get_by_text("Filters").press("Enter")
    expect(page.get_by_label("Sort by")).to_have_value("points-asc")
    page.get_by_label("Speed from").fill("100")
    expect(page.get_by_text("1 too high")).to_be_visible()
    page.get_by_label("Select all on this page").press("Space")
    expect(page.locator("#selection")).to_contain_text("50 selected")
    action(page, "All 52").press("Enter")
    expect(page.locator("#selection")).to_contain_text("52 selected")
    action(page, "To army").press("Enter")
    page.get_by_role("button", name="A new army").press("Enter")
    expect(page.get_by_text("Added 52 mechs")).to_be_visible()
    assert ArmyList.objects.get(name="New army").to_record().size == 52
