"""An import's progress, a large army's details, and a link pasted where there is no address bar."""

import threading

import pytest
from playwright.sync_api import expect

from builder.exchange import archive
from builder.exchange.reading import read_army
from builder.models import Item, Share
from builder.models.stowing import stow
from builder.rules.full_mech.samples import DESIGNS
from tests import excess
from tests.browser.fingers import double_tap, tap
from tests.serving import PATIENCE


@pytest.fixture
def importing(new_page, monkeypatch):
    """A phone whose import of 40 mechs stands still at 30, until `go_on` is set."""
    go_on, store_item = threading.Event(), archive.store_item

    def store(hangar, item, ids, home):
        if len(ids) == 30:
            go_on.wait(PATIENCE)
        store_item(hangar, item, ids, home)

    monkeypatch.setattr(archive, "store_item", store)
    page = new_page(phone=True)
    page.go_on = go_on
    page.clock.install()
    page.goto("/hangar/import/")
    file = {"name": "hangar.zip", "mimeType": "application/zip", "buffer": excess.archive_of_mechs(40)}
    page.get_by_label("A file").set_input_files(file)
    double_tap(page.get_by_role("button", name="Import", exact=True))
    expect(page.get_by_role("progressbar", name="Importing: 30 of 40")).to_be_in_viewport()
    yield page
    go_on.set()


def test_an_import_shows_its_progress(importing, assert_accessible):
    assert_accessible(importing)
    importing.go_on.set()
    expect(importing.locator(".messages")).to_contain_text("Imported")
    assert Item.objects.count() == 40


def test_an_import_whose_server_falls_silent_is_given_up_and_never_done_twice(importing):
    importing.route("**/progress/", lambda route: route.fulfill(json={}))
    importing.wait_for_timeout(1_200)
    importing.clock.fast_forward(61_000)
    expect(importing.locator("[data-refusal]")).to_contain_text("nothing will be imported twice")
    expect(importing.get_by_role("progressbar")).to_be_hidden()
    importing.clock.fast_forward(9_000)
    importing.go_on.set()
    tap(importing.get_by_role("button", name="Import", exact=True))
    expect(importing.locator(".messages")).to_contain_text("gone through already")
    assert Item.objects.count() == 40


@pytest.mark.parametrize("phone", [True, False])
def test_a_large_armys_details_come_on_demand(new_page, hangar, phone):
    link = Share.objects.create(item=stow(hangar, read_army(excess.largest_army(units=8)))).get_absolute_url()
    page = new_page(phone=phone)
    page.goto(link)
    last = page.locator("#unit-8")
    asking = last.get_by_role("link", name="Show the details of Giant 8")
    double_tap(asking) if phone else asking.press("Enter")
    expect(last.locator("table").first).to_be_visible()
    assert page.url.endswith(link) and page.locator("[id^=unit-]").count() == 8
    if not phone:
        expect(last).to_be_focused()


def test_a_private_link_is_pasted_into_an_empty_hangar(new_page, hangar, assert_accessible):
    mech = stow(hangar, DESIGNS[0])
    page = new_page(phone=True)
    page.goto("/hangar/")
    tap(page.get_by_text("Have a hangar already?"))
    page.get_by_label("Private link").fill(f"http://192.168.1.7:8000/hangar/open/{hangar.key}/")
    assert_accessible(page)
    tap(page.get_by_role("button", name="Open it"))
    expect(page.get_by_role("link", name=mech.name).first).to_be_visible()
