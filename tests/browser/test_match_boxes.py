"""A unit's boxes in a match, by touch and by key. The seats' sweep takes a tap through each fault."""

from playwright.sync_api import expect

from games.models import Event
from tests.browser import connection
from tests.browser.fingers import spot_of, tap
from tests.browser.seat_controls import ACTIVE, OPENINGS, value
from tests.browser.table import Phone
from tests.games.seats import post, post_all, start_match
from tests.games.support import sample_opening


def corrections(match):
    actions = Event.objects.filter(match=match).order_by("number").values_list("action", flat=True)
    return [action["values"] for action in actions if action.get("do") == "correct"]


def box(page, name):
    return page.get_by_role("checkbox", name=name, exact=True)


def test_quick_taps_wait_their_turn_and_spare_a_half_filled_attack(new_page, hangar, assert_accessible):
    match = start_match(hangar, OPENINGS["full-mech"]())
    post_all(match, ACTIVE)
    phone = Phone(new_page, match, "A", service_workers="block")
    page = phone.page
    tap(page.locator(value("target", "B2")))
    phone.settle()
    tap(page.locator("#fm-B1 .fm-damage"))
    first, second = (box(page, f"Armor 1, box {number} of 2") for number in (1, 2))
    release = connection.hold(page)
    for each in (second, first, box(page, "Body 1, box 1 of 2")):
        tap(each)
    expect(page.locator(".box-wait")).to_be_visible()
    expect(second).not_to_be_checked()
    assert corrections(match) == []
    release()
    expect(page.locator(".box-news")).to_contain_text("Body 1, boxes left: 2 → 1.")
    assert corrections(match) == [{"units.B1.armor.0": 0}, {"units.B1.armor.0": 2}, {"units.B1.body.0": 1}]
    assert min(first.bounding_box()[side] for side in ("width", "height")) >= 44
    assert_accessible(page)

    first.press("Space")
    expect(page.locator(".box-news")).to_contain_text("Armor 1, boxes left: 2 → 1.")
    expect(first).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#box-sheet")).to_have_count(0)
    expect(page.locator("button[data-boxes=B1]")).to_be_focused()
    expect(page.locator(value("target", "B2"))).to_be_checked()


def test_a_touch_that_was_not_aimed_at_the_box_as_it_is_logs_nothing(new_page, hangar):
    match = start_match(hangar, sample_opening("delayed-damage"))
    phone = Phone(new_page, match, "A")
    page = phone.page
    # The page's clock stands still, so each touch follows at once on what came before it.
    page.evaluate("""() => {
      performance.now = () => 0;
      Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.clock ?? 0 });
    }""")
    tap(page.locator("button[data-boxes=B1]"))
    third = box(page, "Clicks taken, box 3 of 11")
    spot = spot_of(third)
    page.evaluate("""() => {
      window.clock = 1e6;
      for (const type of ["pointercancel", "scroll"]) document.dispatchEvent(new Event(type));
    }""")
    page.touchscreen.tap(*spot)
    expect(third).not_to_be_checked()

    post(match, "B", do="correct", row="units.B1.clicks", crossed=11)
    expect(third).to_be_checked()
    page.evaluate("window.clock = 2e6")
    page.touchscreen.tap(*spot)
    phone.expect_refusal("those boxes had just changed")

    phone.reload()
    tap(page.get_by_role("button", name="Close the boxes"))
    tap(page.locator("#dd-fallen-B1"))
    tap(third)
    phone.expect_latest("is back in play")
    assert corrections(match) == [{"units.B1.clicks": 11}, {"units.B1.clicks": 2}]
