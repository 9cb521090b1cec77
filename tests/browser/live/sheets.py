"""A page of live sheets, as a player uses it."""

import time

from playwright.sync_api import expect

from tests.browser.fingers import spot_of, tap


def box(page, name, unit=1):
    return page.locator(f"#unit-{unit}").get_by_role("checkbox", name=name)


def checked(page, unit=1):
    return page.locator(f"#unit-{unit} input:checked")


def shown(page, name, unit=1):
    return page.locator(f"#unit-{unit} [data-shows={name}]")


def press(page, name):
    tap(page.get_by_role("button", name=name, exact=True))


def from_menu(page, name):
    tap(page.get_by_text("More", exact=True))
    press(page, name)


def take(page, amount, unit=1):
    tap(page.locator(f"#unit-{unit}").get_by_role("button", name="Take damage"))
    press(page, f"Take {amount}")


def says(page, text):
    expect(page.locator(".live-status")).to_contain_text(text)


def open_ready(page, url):
    page.goto(url)
    says(page, "Ready with no signal")


def back_online(page):
    """Spares the test the wait for the page's next try."""
    page.evaluate("dispatchEvent(new Event('online'))")


def stored_on_device(page):
    return page.evaluate(
        "caches.keys().then((all) => [...all, ...Object.keys(localStorage)].filter((n) => /^live/.test(n)))"
    )


def stroke(page, start, end, seconds):
    """A finger from one control or spot to another, stamped to take so long however slow this machine is."""
    (x, y), (to_x, to_y) = (each if isinstance(each, tuple) else spot_of(each) for each in (start, end))
    screen, began, steps = page.context.new_cdp_session(page), time.time(), 6
    for step in range(steps + 2):
        share = min(step / steps, 1)
        kind = "touchEnd" if step > steps else "touchMove" if step else "touchStart"
        points = [] if step > steps else [{"x": x + (to_x - x) * share, "y": y + (to_y - y) * share}]
        time.sleep(max(0, began + seconds * share - time.time()))
        screen.send(
            "Input.dispatchTouchEvent",
            {"type": kind, "touchPoints": points, "timestamp": began + seconds * share},
        )
    screen.detach()
