"""Full Mech on the app's table: by touch against the computer, and between a phone and a keyboard."""

from playwright.sync_api import expect

from builder.models.stowing import stow
from builder.rules.full_mech.army import FullMechArmy
from games.models import Match
from tests.browser.fingers import tap, tap_spot
from tests.browser.table import Phone
from tests.browser.tabletop import drag, spot_at, tap_table
from tests.games.boards.full_mech.tables import BEGUN, lamps, yard_opening
from tests.games.seats import head_of, post, post_all, start_match, state_now, url_of

MY_GO = "body:not([data-sending]) #screen[data-my-go]:not([data-drawing], [data-computers-go])"


def test_a_whole_match_against_the_computer_by_touch(new_page, hangar, assert_accessible):
    army = stow(hangar, FullMechArmy.model_validate(lamps(1)))
    page = new_page(phone=True, hangar=hangar)
    page.goto(f"/matches/new/?army={army.pk}&against=computer&table=1-24x18&turn_limit=3")
    page.select_option("[name=b-army]", page.input_value("[name=a-army]"))
    tap(page.get_by_role("button", name="Start the match"))
    modes = set()
    while True:
        page.locator(f"#result, {MY_GO} #fm-stage:not([data-mode=finish])").wait_for()
        if page.locator("#result").count():
            break
        mode, seen = (
            page.get_attribute(*each) for each in (("#fm-stage", "data-mode"), ("#screen", "data-seen"))
        )
        if mode == "move":
            tap(page.locator("#fm-walk"))
            expect(page.locator("#screen:not([data-drawing]) #fm-walk")).to_be_attached()
        if mode == "attack" and mode not in modes:
            assert_accessible(page)
        modes.add(mode)
        for part in ("#fm-stage", "#fm-dock .primary"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        tap(page.locator("#fm-dock .primary"))
        expect(page.locator("#screen")).not_to_have_attribute("data-seen", seen)
    assert head_of(Match.objects.get()).winner
    assert modes >= {"place", "move", "attack"}


def test_a_phone_and_a_keyboard_place_move_and_fire(new_page, hangar, assert_accessible):
    match = start_match(hangar, yard_opening(lamps(armor=18)))
    red, black = Phone(new_page, match, "A", app_dice=True), Phone(new_page, match, "B", phone=False)

    def keys(*names):
        for name in names:
            black.page.press("#fm-stage", name)
            black.settle()

    tap_table(red, 6, 7)
    keys("ArrowLeft", "q", "Enter")
    red.settle()
    red.press("Turn A1 right")
    assert (state_now(match).place("A1"), state_now(match).place("B1")) == ((6, 6, 1), (11, 15, 5))
    assert_accessible(red.page)
    for name in ("Line up the rest", "Ready"):
        red.press(name)
        black.settle()
        keys("Enter")
        red.settle()
    post(match, do="initiative", first="A")
    red.settle()

    tap_table(red, *state_now(match).place("A2").point)
    expect(red.page.locator(".fm-title")).to_contain_text("A2")
    tap_table(red, 6, 6)
    view = red.page.get_attribute("#fm-stage svg", "viewBox")
    tap_table(red, 2, 19)
    assert red.page.get_attribute("#fm-stage svg", "viewBox") == view
    tap(red.page.locator("#fm-stand"))
    red.settle()
    drag(red.page, spot_at(red.page, 6, 6), spot_at(red.page, 7.5, 8.6))
    expect(red.page.locator("#fm-confirm")).to_contain_text("Walk 3″")
    tap(red.page.get_by_role("button", name="Zoom in"))
    view = red.page.get_attribute("#fm-stage svg", "viewBox")
    post(match, do="note", text="News")
    red.settle()
    assert red.page.get_attribute("#fm-stage svg", "viewBox") == view
    red.press("Walk 3″")
    red.press("Fire")
    red.expect_latest("is done")
    red.undo()
    expect(red.page.locator("#fm-finish")).to_be_visible()
    red.press("Done")

    black.settle()
    keys("n", "n", "ArrowDown", "t", "r")
    assert_accessible(black.page)
    keys("Escape", "Enter")
    assert state_now(match).active.unit == "B1"
    assert state_now(match).place("B1").y < 15
    expect(black.page.locator("#fm-stage")).to_be_focused()


def test_a_press_that_comes_after_done_has_entered_itself_logs_nothing(new_page, hangar):
    match = start_match(hangar, yard_opening(lamps(weapons=[])))
    post_all(match, BEGUN)
    red = Phone(new_page, match, "A")
    red.press("Stand still")
    expect(red.page.locator("#fm-stage[data-mode=wait]")).to_be_attached()
    post_all(match, [{"do": "activate", "unit": "B1"}, {"do": "done"}])
    red.settle()
    red.page.press("#fm-stage", "Enter")
    red.settle()
    assert not state_now(match).active
    expect(red.page.locator("#fm-confirm")).to_contain_text("Choose a move")
    tap(red.page.locator("#fm-stand"))
    expect(red.button("Stand still")).to_be_enabled()


def test_an_earlier_moment_zooms_and_shows_a_tapped_mechs_record(new_page, hangar):
    match = start_match(hangar, yard_opening(lamps()))
    post_all(match, BEGUN)
    page = new_page(phone=True)
    page.goto(f"{url_of(match, 'A')}moments/{len(BEGUN)}/")
    view = page.get_attribute("#fm-stage svg", "viewBox")
    tap(page.get_by_role("button", name="Zoom in"))
    expect(page.locator("#fm-stage svg").first).not_to_have_attribute("viewBox", view)
    tap(page.get_by_role("button", name="whole table"))
    tap_spot(page, spot_at(page, *state_now(match).place("B1").point))
    expect(page.locator("#fm-shown")).to_contain_text("B1")
