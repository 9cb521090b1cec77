"""Touch as a player's finger gives it. The page takes two quick taps on one spot for a double tap."""

import math
import time
from weakref import WeakKeyDictionary

PAUSE_MS = 520
FINGER_PX = 30
_last_spot = WeakKeyDictionary()


def spot_of(control):
    """Waits until the control can be tapped, and gives its middle."""
    control.tap(trial=True)
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def _pause_before(page, spot):
    if math.dist(spot, _last_spot.get(page, (-999, -999))) < FINGER_PX:
        page.wait_for_timeout(PAUSE_MS)
    _last_spot[page] = spot


def tap(control):
    """One tap that is meant. At desktop size it is a click."""
    if control.page.viewport_size["width"] > 500:
        return control.click()
    _pause_before(control.page, spot_of(control))
    return control.tap()


def tap_spot(page, spot):
    _pause_before(page, spot)
    page.touchscreen.tap(*spot)


def double_tap(control, between=None):
    """Two taps on one spot, stamped 200 ms apart however slow this machine is.

    `between` is called after the first, to let its reply change what is under the finger. Where that reply is
    a new page, use `double_tap_to_next_page`.
    """
    double_tap_spot(control.page, spot_of(control), between)


def double_tap_to_next_page(control):
    """Waits for the page between the taps: Chromium never answers a touch that meets the change of pages."""
    with control.page.expect_navigation() as reply:
        double_tap(control, between=lambda: reply.value)


def double_tap_spot(page, spot, between=None):
    x, y = spot
    _pause_before(page, spot)
    screen, began = page.context.new_cdp_session(page), time.time()
    for delay in (0, 0.2):
        for kind, points, held in (("touchStart", [{"x": x, "y": y}], 0), ("touchEnd", [], 0.02)):
            time.sleep(max(0, began + delay + held - time.time()))
            touch = {"type": kind, "touchPoints": points, "timestamp": began + delay + held}
            screen.send("Input.dispatchTouchEvent", touch)
        if between and not delay:
            between()
    screen.detach()
