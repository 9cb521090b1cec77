"""For Chromium tests of Full Mech on the app's table."""

from tests.browser.fingers import tap_spot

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
