"""A photograph from a phone, through each thing that goes wrong on its way."""

import pytest
from playwright.sync_api import expect

from builder.models import Photo
from builder.models.stowing import stow
from builder.rules import limits
from tests.browser.connection import NOISE, NextPost, fail_with_500, hold
from tests.browser.editing import MECH, button, saved
from tests.browser.fingers import double_tap, tap
from tests.pages import stored
from tests.photographs import snapshot


def is_upload(request):
    return request.url.endswith("/photo/")


def lose_upload(page, when):
    return NextPost(page, lambda route: route.abort("connectionreset"), when)


@pytest.fixture
def mech(hangar):
    return stow(hangar, MECH)


@pytest.fixture
def phone(new_page, hangar, mech):
    page = new_page(phone=True, hangar=hangar, allow=NOISE, service_workers="block")
    page.goto(mech.get_absolute_url())
    tap(page.locator("details:has(.photo-field) > summary"))
    return page


def choose(page, content, source="Take a photo"):
    with page.expect_file_chooser() as asked:
        tap(page.locator("label", has_text=source))
    asked.value.set_files({"name": "IMG_0001.jpg", "mimeType": "image/jpeg", "buffer": content})


def shows_a_photo(page):
    expect(page.locator(".photo-chosen img")).to_have_js_property("naturalWidth", 600)
    saved(page)


def test_it_is_taken_removed_and_brought_back_by_undo(phone, mech, assert_accessible):
    choose(phone, snapshot())
    shows_a_photo(phone)
    assert_accessible(phone)
    digest = stored(mech).content.photo
    double_tap(button(phone, "Remove the photograph"))
    expect(phone.locator(".photo-chosen img")).to_have_count(0)
    saved(phone)
    assert stored(mech).content == MECH
    phone.wait_for_timeout(500)
    tap(button(phone, "Undo"))
    shows_a_photo(phone)
    assert stored(mech).content.photo == digest == Photo.objects.get().digest


@pytest.mark.parametrize("fault", [lose_upload, fail_with_500])
def test_it_is_sent_again_until_it_arrives(phone, mech, fault):
    fault(phone, is_upload)
    choose(phone, snapshot(), "Choose a picture")
    expect(phone.locator(".photo-status")).to_contain_text("Retrying")
    shows_a_photo(phone)
    assert stored(mech).content.photo == Photo.objects.get().digest


def test_editing_goes_on_while_it_is_on_its_way(phone, mech):
    release = hold(phone, is_upload)
    choose(phone, snapshot())
    tap(phone.locator("[value='mount:laser:small']"))
    expect(phone.locator(".weapon")).to_have_count(4)
    expect(phone.locator(".photo-status")).to_contain_text("Sending")
    release()
    shows_a_photo(phone)
    assert len(stored(mech).content.weapons) == 4 and stored(mech).content.photo


def test_a_refusal_says_why_and_keeps_the_old_one(phone, mech):
    choose(phone, snapshot())
    shows_a_photo(phone)
    for content, says in ((b"Saturday's list", "not a picture"), (bytes(limits.PHOTO_BYTES + 1), "20 MB")):
        phone.wait_for_timeout(500)
        choose(phone, content)
        expect(phone.locator(".photo-status")).to_contain_text(says)
    assert stored(mech).content.photo == Photo.objects.get().digest
