"""Every ordinary form that writes, by touch, through the faults that need a browser."""

import re

import pytest
from playwright.sync_api import expect

from builder.models import Hangar
from tests.browser.connection import NOISE, NextPost, fail_with_500, hold, reload_while_offline
from tests.browser.failed_page import wait_for_failure
from tests.browser.fingers import double_tap_to_next_page, tap
from tests.browser.sweeping import IS_WHOLE
from tests.page_forms import CASES, everything, in_turn

pytestmark = pytest.mark.sweep
# Passwords, and the answers that must be given afresh.
NEVER_KEPT = {"password", "new_password", "again", "whose", "word", "sure", "player"}


class Visit:
    def __init__(self, new_page, name, hangar):
        self.press, self.hangar = CASES[name](hangar), hangar
        held = hangar if self.press.visitor == "owner" else None
        self.page = new_page(phone=True, hangar=held, allow=NOISE, service_workers="block")
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.open()
        self.fill_in(self.press.typed)

    def open(self):
        self.page.goto(self.press.page)
        self.page.evaluate(
            "document.querySelectorAll('details:not(.menu)').forEach((it) => (it.open = true))"
        )

    def button(self, name=""):
        name = re.compile(rf"^\s*{re.escape(name or self.press.button)}")
        return self.page.locator("main form").get_by_role("button", name=name).first

    def fill_in(self, names):
        for name in names:
            field, value = self.page.locator(f"[name='{name}']"), self.press.typed[name]
            assert field.count(), name
            if isinstance(value, list):
                for label in self.page.locator(f"label:has([name='{name}'])").all():
                    tap(label)
            elif field.count() > 1:
                tap(self.page.locator(f"[name='{name}'][value='{value}']"))
            elif field.evaluate("(field) => field.matches('select')"):
                field.select_option(value)
            else:
                field.fill(value)
        if self.press.before:
            tap(self.button(self.press.before))
        expect(self.button()).to_be_visible()

    def come_back(self):
        """Opens the page afresh, and types again only what must not have been kept."""
        self.open()
        kept = self.page.evaluate("JSON.stringify([sessionStorage, localStorage])")
        for name, value in self.press.typed.items():
            if name not in NEVER_KEPT:
                assert self.page.locator(f"[name='{name}']").input_value() == value
            elif "password" in name:
                assert value not in kept
        self.fill_in(NEVER_KEPT.intersection(self.press.typed))

    def lose_reply(self):
        """With its cookies, which Playwright would otherwise keep."""
        context = self.page.context

        def meet(route):
            cookies = context.cookies()
            route.fetch(max_redirects=0)
            context.clear_cookies()
            context.add_cookies(cookies)
            route.abort("connectionreset")

        return NextPost(self.page, meet)

    def assert_done(self):
        expect(self.page.locator(".masthead:visible, .live-head")).to_be_visible()
        expect(self.page.locator(".problem")).to_have_count(0)
        assert self.press.done()
        key = {cookie["name"]: cookie["value"] for cookie in self.page.context.cookies()}.get("hangar")
        assert Hangar.objects.filter(key=key).first() == (
            self.press.holds() if self.press.holds else self.hangar
        )


@pytest.fixture(params=in_turn(4, 12))
def visit(request, new_page, hangar, settings):
    settings.EMAIL_HOST = "mail.example.org"
    return Visit(new_page, request.param, hangar)


# One script holds back the second press of any form, and each form's second sending has its own test.
@pytest.mark.parametrize("visit", in_turn(4, 12)[::6], indirect=True)
def test_a_double_tap_before_the_reply(visit):
    release = hold(visit.page)
    with visit.page.expect_navigation():
        # Chromium takes no emulated touch while a new page is awaited, so a script presses.
        visit.button().evaluate("(button) => { button.click(); setTimeout(() => button.click(), 200); }")
        visit.page.wait_for_timeout(300)
        release()
    visit.assert_done()


def test_a_double_tap_that_ends_on_the_next_page(visit):
    double_tap_to_next_page(visit.button())
    address = visit.page.url
    visit.page.wait_for_timeout(100)
    visit.assert_done()
    assert visit.page.url == address


# Each form's lost reply is also tried without a browser.
@pytest.mark.parametrize("visit", in_turn(8, 12)[:: 1 if IS_WHOLE else 2], indirect=True)
def test_offline_then_a_500_then_a_lost_reply(visit):
    page, before, is_in_place = visit.page, everything(), bool(visit.press.before)

    page.context.set_offline(True)
    with page.expect_event("requestfailed"):
        tap(visit.button())
    reload_while_offline(page)
    visit.come_back()

    fail_with_500(page)
    tap(visit.button())
    expect(page.get_by_text(re.compile("Server error|could not answer"))).to_be_visible()
    assert everything() == before
    visit.come_back()

    lost = visit.lose_reply()
    tap(visit.button())
    lost.wait()
    after_one = everything(but=visit.press.goes_on)
    if not is_in_place:
        wait_for_failure(page)
    with page.expect_navigation():
        tap(visit.button()) if is_in_place else page.reload()
    visit.assert_done()
    assert everything(but=visit.press.goes_on) == after_one
