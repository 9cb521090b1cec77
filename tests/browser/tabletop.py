"""For Chromium tests of Full Mech on the app's table."""

from tests.browser.fingers import PAUSE_MS, tap_spot

_ON_SCREEN = """([x, y]) => {
  const map = document.querySelector("#fm-stage svg");
  const point = new DOMPoint(x, map.dataset.depth - y).matrixTransform(map.getScreenCTM());
  return [point.x, point.y];
}"""


def spot_at(page, x, y):
    """Where on the screen that point of the table is."""
    return tuple(page.evaluate(_ON_SCREEN, [x, y]))


def tap_table(phone, x, y):
    tap_spot(phone.page, spot_at(phone.page, x, y))
    phone.page.wait_for_timeout(50)
    phone.settle()


def mode_of(page):
    return page.get_attribute("#fm-stage", "data-mode")


def drag(page, *spots):
    """A finger goes from the first spot to the second, and any other from the third to the fourth."""
    screen = page.context.new_cdp_session(page)
    page.wait_for_timeout(PAUSE_MS)
    for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
        points = [
            {"x": x + (to_x - x) * share, "y": y + (to_y - y) * share}
            for (x, y), (to_x, to_y) in zip(spots[::2], spots[1::2], strict=True)
        ]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    screen.detach()
