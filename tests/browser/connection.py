"""Faults of the connection, each for the next POST of a page that has `service_workers="block"`."""

import pytest
from playwright.sync_api import Error

from tests.browser.failed_page import wait_for_failure

# What Chromium and htmx log of them, for `new_page(allow=...)`.
NOISE = r"net::ERR_|status of 5\d\d|Response Status Error Code 5\d\d|htmx:sendError"


class NextPost:
    """Passes the page's next POST, or the next for which `when(request)` holds, to `meet(route)`."""

    def __init__(self, page, meet, when=None):
        self.page, self.came = page, False

        def intercept(route):
            if self.came or route.request.method != "POST" or (when and not when(route.request)):
                return route.fallback()
            meet(route)
            self.came = True

        page.route("**/*", intercept)

    def wait(self):
        for _ in range(1500):
            if self.came:
                return
            self.page.wait_for_timeout(20)
        raise AssertionError("The page posted nothing.")


def lose_reply(page, when=None):
    """The server does what was asked, and the page never hears of it."""

    def meet(route):
        route.fetch(max_redirects=0)
        route.abort("connectionreset")

    return NextPost(page, meet, when)


def fail_with_500(page, when=None):
    """The server does nothing, and answers with an error page."""
    error = {"status": 500, "content_type": "text/html", "body": "<h1>Server error</h1>"}
    return NextPost(page, lambda route: route.fulfill(**error), when)


def fail_then_lose_reply(page):
    """A 500 for the next POST, and no reply to its retry. Gives both, in that order."""
    # The route that was set last meets a request first.
    retry = lose_reply(page)
    return fail_with_500(page), retry


def retry_at_once(page):
    """Spares the wait that a page leaves before it sends again."""
    page.evaluate("dispatchEvent(new Event('online'))")


def hold(page, when=None):
    """Keeps the request from the server. Gives a function that lets it through."""
    held = []
    post = NextPost(page, held.append, when)

    def release():
        post.wait()
        held[0].continue_()

    return release


def reload_while_offline(page):
    """Ends on Chromium's error page, with the connection back."""
    # Playwright puts a departing page back online, and it could send what only its draft should bring back.
    page.evaluate("() => void (XMLHttpRequest.prototype.send = window.fetch = () => new Promise(() => {}))")
    with pytest.raises(Error, match="DISCONNECTED"):
        page.reload()
    wait_for_failure(page)
    page.context.set_offline(False)
