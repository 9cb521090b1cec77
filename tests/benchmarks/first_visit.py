"""The bytes that a first visit transfers, headers included, from a real server to an empty cache."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks.measure import row
from tests.serving import Site

MOST_BYTES = 250_000


def bytes_sent(requests):
    # What the service worker hands to the page is counted once, as the worker fetched it.
    sizes = [each.sizes() for each in list(requests) if not each.response().from_service_worker]
    return sum(max(0, size["responseBodySize"]) + size["responseHeadersSize"] for size in sizes)


def transferred(browser, folder):
    """For the home page, and for the home page and the designer together."""
    requests = []
    with Site(folder).serving("--no-browser") as server, browser.new_context() as context:
        context.on("requestfinished", lambda request: requests.append(request))

        def so_far():
            page.wait_for_load_state("networkidle")
            return bytes_sent(requests)

        page = context.new_page()
        page.goto(f"http://127.0.0.1:{server.port}/")
        home = so_far()
        page.get_by_role("button", name="Design a mech").click()
        page.wait_for_selector("#editor")
        return home, so_far()


def rows():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        home, both = transferred(browser, Path(folder))
    return [
        row("A first visit to the home page, beside the limit", home, MOST_BYTES, 1, "B"),
        row("The same, and on into the designer", both, MOST_BYTES, 1, "B"),
    ]
