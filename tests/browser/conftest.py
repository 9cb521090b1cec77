"""Chromium against a live server. A test fails if any of its pages logs an error or breaks the CSP."""

import os
import re
import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.core.servers.basehttp import WSGIRequestHandler
from django.db import connections
from playwright.sync_api import expect, sync_playwright

from builder.views.access import COOKIE
from tests.browser.firefox import find_program, running_firefox
from tests.browser.sweeping import IS_WHOLE

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE_MS = 30_000
# No page lives long enough to repay V8's optimising compilers.
FLAGS = ["--disable-gpu", "--disable-quic", "--js-flags=--no-opt --no-maglev --single-threaded-gc"]
# Chromium logs every 4xx reply as an error, but refusals are part of the product.
REFUSAL = re.compile(r"status of 4\d\d|Response Status Error Code 4\d\d")
# htmx logs a request that hx-sync gave up for a newer one. One that fails also logs htmx:sendError.
REPLACED = re.compile(r"^htmx:(afterRequest|sendAbort)\b")
NO_MOUSE = """addEventListener("pointerdown", (event) => {
  if (event.isTrusted && event.pointerType === "mouse") console.error("A phone has no mouse: use tap()");
}, true)"""
# With no window, Chromium's print() does nothing that a test could see.
NO_STRAY_PRINT = """window.print = () => {
  if (!document.querySelector("button[data-print]")) console.error("This page has no button that prints");
}"""


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


def chromium_path():
    # The shell is the same engine without a browser's windows, which cost as much again.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@pytest.fixture(scope="session")
def chromium(needs):
    path = chromium_path()
    needs(path, "Chromium is not on PATH: install it, or set CHROMIUM to its path")
    expect.set_options(timeout=PATIENCE_MS)
    # Playwright keeps an event loop in this thread. Django takes that for async code, and gives it
    # connections of its own, which must be closed before the test database can be dropped.
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        # The live server writes a reply in pieces, and would wait 40 ms before the second.
        patch.setattr(WSGIRequestHandler, "disable_nagle_algorithm", True)
        connections.close_all()
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
            yield browser
            browser.close()
            connections.close_all()


@pytest.fixture
def new_page(chromium, live_server):
    """Opens a browser with cookies of its own. `page.goto("/")` is the live server.

    `hangar` makes it that hangar's owner; `allow` is a pattern for errors that the test provokes.
    """
    contexts, errors = [], []

    def make(*, phone=False, dark=False, hangar=None, allow=None, **options):
        def note(text):
            if not (REFUSAL.search(text) or REPLACED.search(text) or (allow and re.search(allow, text))):
                errors.append(text)

        def check_reply(reply):
            if "/static/" in reply.url and reply.status >= 400:
                errors.append(f"Missing file: {reply.url}")

        context = chromium.new_context(
            base_url=live_server.url,
            color_scheme="dark" if dark else "light",
            **{"reduced_motion": "reduce", **(PHONE if phone else DESKTOP), **options},
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda message: message.type == "error" and note(message.text))
        context.on("weberror", lambda error: note(str(error.error)))
        context.on("response", check_reply)
        context.add_init_script(NO_STRAY_PRINT)
        if phone:
            context.add_init_script(NO_MOUSE)
        if hangar:
            context.add_cookies([{"name": COOKIE, "value": hangar.key, "url": live_server.url}])
        return context.new_page()

    yield make
    logged = list(errors)
    for context in contexts:
        context.close()
    assert not logged, "\n".join(["The browser logged errors:", *logged])


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def firefox(needs, live_server, tmp_path):
    program = needs(find_program(), "Firefox is not on PATH: install it, or set FIREFOX to its path")
    with running_firefox(program, tmp_path) as browser:
        yield browser


@pytest.fixture(scope="session")
def assert_accessible():
    """Fails if axe-core finds anything serious, or if the page scrolls sideways."""
    axe, run = Axe().axe_script, Path(__file__).with_name("axe.js").read_text()

    def check(page):
        if not page.evaluate("'axe' in window"):
            # As a script, which V8 compiles once for all of a tab's pages. `evaluate` compiles it each time.
            session = page.context.new_cdp_session(page)
            session.send("Runtime.evaluate", {"expression": axe})
            session.detach()
        found = page.evaluate(run, IS_WHOLE)
        assert not found, "\n".join([page.url, *found])
        width = page.evaluate("document.documentElement.scrollWidth")
        assert width <= page.viewport_size["width"], f"{page.url} is {width} px wide and scrolls sideways"

    return check
