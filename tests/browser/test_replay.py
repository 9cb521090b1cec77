"""The animation of the live table, the report's replay, and the way into the guided battle."""

from playwright.sync_api import expect

from tests.browser.fingers import tap
from tests.browser.table import Phone
from tests.games.film.support import VOLLEY, WALK, duel_on_a_table
from tests.games.seats import post_all, url_of

COUNT_ANIMATIONS = """() => {
  window.animations = 0;
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...terms) { animations++; return animate.apply(this, terms); };
}"""
# Where A1 can be seen as each redraw ends, which is before anything is painted.
NOTE_PLACES = """() => {
  window.places = [];
  const isSeen = (mech) => getComputedStyle(mech).opacity !== "0";
  const seen = () => [...document.querySelectorAll(".mech.side-a")].filter(isSeen);
  const placeOf = (mech) => mech.getAttribute("transform");
  for (const type of ["board:drawn", "board:still"]) {
    document.addEventListener(type, () => places.push(`${type} ${seen().map(placeOf)}`));
  }
}"""


def test_the_replay_steps_and_plays_and_prints_the_end(new_page, hangar, assert_accessible):
    page = new_page(phone=True)
    page.goto(url_of(duel_on_a_table(hangar, WALK, VOLLEY), "watch", "report/"))
    page.evaluate(COUNT_ANIMATIONS)
    mech, caption = page.locator("#replay [data-unit=A1]"), page.locator("#replay-caption")
    slider = page.get_by_role("slider")

    slider.press("Home")
    expect(mech).to_be_hidden()
    slider.fill("3")
    expect(mech).to_have_attribute("transform", "translate(10,22)")
    tap(page.get_by_role("button", name="Step forward"))
    expect(mech).to_have_attribute("transform", "translate(12,22)")
    expect(caption).to_contain_text("<b>Pike</b> (A1) walks")
    assert page.evaluate("animations") == 0
    assert_accessible(page)

    page.get_by_role("button", name="Step back").press("ArrowLeft")
    expect(mech).to_have_attribute("transform", "translate(10,22)")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(mech).to_have_attribute("transform", "translate(12,22)")
    page.evaluate("dispatchEvent(new Event('afterprint'))")

    page.emulate_media(reduced_motion="no-preference")
    page.get_by_label("Speed").select_option("4")
    tap(page.get_by_role("button", name="Play"))
    expect(page.locator("#replay:not(.is-playing)[data-shows='5'] .trace")).to_contain_text("−4")
    assert page.evaluate("animations") > 0


def test_a_live_move_starts_where_the_mech_was_and_always_ends_where_it_is(new_page, hangar):
    match = duel_on_a_table(hangar)
    page = Phone(new_page, match, "B", reduced_motion="no-preference", allow="ERR_FAILED").page
    page.evaluate(NOTE_PLACES)
    post_all(match, [WALK])
    page.wait_for_function("() => places.length > 1")
    assert page.evaluate("places.splice(0)") == [
        "board:drawn translate(10,22)",
        "board:still translate(12,22)",
    ]

    page.route("**/film/*", lambda route: route.abort())
    post_all(match, [{"do": "undo"}])
    page.wait_for_function("() => places.length > 1")
    assert page.evaluate("places[1]") == "board:still translate(10,22)"
    expect(page.locator("html[data-animating]")).to_have_count(0)


def test_one_tap_on_the_home_page_leads_to_the_first_hint(new_page, db, assert_accessible):
    page = new_page(phone=True, viewport={"width": 360, "height": 640})
    page.goto("/")
    tap(page.get_by_role("button", name="Play a first battle"))
    hint, switch = page.get_by_text("Place your mechs"), page.get_by_role("switch", name="Hints off")
    expect(page.locator("[data-unit=B2]")).to_be_visible()
    for part in (hint, page.locator("#fm-stage"), page.locator("#fm-confirm")):
        expect(part).to_be_in_viewport(ratio=0.95)
    assert_accessible(page)

    tap(switch)
    page.reload()
    expect(switch).to_be_checked()
    expect(hint).to_be_hidden()
    tap(switch)
    expect(hint).to_be_visible()
