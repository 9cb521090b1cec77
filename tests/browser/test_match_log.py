"""The shell around every board, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from games.models import Match
from tests.browser.fingers import double_tap, tap
from tests.browser.table import Phone
from tests.games.seats import head_of, post, post_all, start_match, state_now
from tests.games.support import READY_TO_SHOOT, opening_for, skirmish

LOST = "ERR_FAILED|ERR_INTERNET_DISCONNECTED"


@pytest.fixture
def ready(hangar, live_server):
    match = start_match(hangar, skirmish())
    post_all(match, READY_TO_SHOOT)
    return match


def pick_the_shooter(phone):
    tap(phone.page.locator("#ms-unit-A1 [data-pick]"))
    phone.settle()


def press_shoot(phone):
    tap(phone.page.get_by_role("button", name="Shoot"))


def test_news_leaves_a_half_filled_form_alone(new_page, ready, assert_accessible):
    phone, watcher = Phone(new_page, ready, "A", dark=True), Phone(new_page, ready, "watch")
    page = phone.page
    pick_the_shooter(phone)
    tap(page.get_by_label("In cover"))
    tap(page.get_by_text("Add a note"))
    page.get_by_label("Note", exact=True).press_sequentially("The ruin is")
    post(ready, "B", do="correct", **{"set:units.B1.shields": "3"})
    for screen in (phone, watcher):
        screen.expect_latest("Shields: 6 → 3")
    page.keyboard.type(" heavy cover")
    assert_accessible(page)
    phone.press("Log the note")
    watcher.expect_latest("Note: The ruin is heavy cover")
    expect(page.get_by_label("In cover")).to_be_checked()
    expect(page.get_by_label("Note", exact=True)).to_have_value("")


def test_the_pad_takes_dice_steps_back_and_outlasts_a_reload_and_a_rival(new_page, ready, assert_accessible):
    phone = Phone(new_page, ready, "A")
    pick_the_shooter(phone)
    press_shoot(phone)
    phone.tap_dice(5)
    phone.in_pad("Back")
    phone.tap_dice(2)
    expect(phone.page.locator("#pad")).to_contain_text("2d6")
    phone.page.reload()
    phone.tap_dice(1)
    assert_accessible(phone.page)
    phone.in_pad("Back")
    post(ready, "B", do="correct", **{"set:units.B1.shields": "5"})
    phone.page.keyboard.type("65")
    phone.in_pad("Log my entry")
    phone.settle()
    assert head_of(ready).action["dice"] == [2, 6, 5]


def test_rerolls_are_tapped_after_the_handful_and_logged_after_their_own_die(new_page, hangar, live_server):
    mech = {"name": "Lamp", "mass": 100, "body": 16, "armor": 32, "engine": 2}
    units = [mech | {"weapons": [{"type": "laser", "size": "large"}]}]
    army = {"format": "mechwright/army", "version": 1, "game": "full-mech", "name": "Lamps", "units": units}
    match = start_match(hangar, opening_for(army, army))
    post_all(match, [{"do": "initiative", "first": "A"}, {"do": "activate", "unit": "A1", "move": "stand"}])
    Phone(new_page, match, "A").press("Fire", dice=(6, 1, 6, 6, 2, 3))
    assert head_of(match).action["dice"] == [6, 6, 3, 1, 6, 2]


def test_an_outcome_a_correction_and_a_double_tap(new_page, ready, assert_accessible):
    phone = Phone(new_page, ready, "both")
    page = phone.page
    pick_the_shooter(phone)
    press_shoot(phone)
    phone.in_pad("Just the outcome")
    page.locator("#pad input[type=number]").fill("4")
    assert_accessible(page)
    phone.in_pad("Log it")
    phone.expect_latest("outcome entered")
    tap(page.get_by_text("Correct a value"))
    page.get_by_label("What needs putting right?").select_option("B1")
    tap(page.get_by_role("button", name="Shields: more"))
    assert_accessible(page)
    phone.press("Log the correction")
    assert state_now(ready).units["B1"].shields == 3
    double_tap(page.get_by_role("button", name="Undo"), between=phone.settle)
    phone.settle()
    assert state_now(ready).units["B1"].shields == 2


def test_an_entry_outlasts_a_lost_connection_and_a_lost_reply(new_page, ready):
    phone = Phone(new_page, ready, "A", app_dice=True, allow=LOST, service_workers="block")
    page = phone.page

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    pick_the_shooter(phone)
    page.context.set_offline(True)
    press_shoot(phone)
    expect(page.locator("#pad")).to_contain_text("Not logged yet")
    expect(page.locator("#offline")).to_be_visible()
    page.route(re.compile(r"/m/\w+/(\?.*)?$"), lose_the_reply, times=1)
    page.context.set_offline(False)
    phone.settle()
    assert (head_of(ready).number, head_of(ready).dice_source) == (4, "app dice")
    expect(page.locator("#offline")).to_be_hidden()


def test_the_screen_is_kept_awake_until_the_match_ends(new_page, ready):
    phone = Phone(new_page, ready, "watch")
    phone.page.add_init_script("""navigator.wakeLock.request = async () => {
        document.body.dataset.awake = "";
        return { release() { delete document.body.dataset.awake; } };
    }""")
    phone.reload()
    expect(phone.page.locator("body[data-awake]")).to_be_attached()
    post(ready, do="end", winner="A")
    expect(phone.page.locator("body[data-awake]")).not_to_be_attached()


def test_from_an_invitation_to_a_report_and_back_in_from_its_file(
    new_page, live_server, assert_accessible, tmp_path
):
    host, guest = new_page(phone=True), new_page(phone=True, dark=True)
    host.goto("/matches/")
    tap(host.get_by_role("link", name="Play Full Mech"))
    host.locator("#id_a-name").fill("Rook")
    host.locator("#id_b-army").select_option("invite")
    tap(host.get_by_text("Rulings for this match"))
    host.get_by_label("Range modifiers").select_option("6")
    assert_accessible(host)
    tap(host.get_by_role("button", name="Make the invitation"))
    guest.goto(host.locator("#link-invitation").input_value())
    guest.get_by_label("Player").fill("Wren")
    tap(guest.get_by_role("button", name="Accept"))
    tap(guest.get_by_label('6" a step'))
    assert_accessible(guest)
    tap(guest.get_by_role("button", name="Accept"))
    expect(guest.get_by_role("heading", name="Waiting for Rook to agree")).to_be_visible()
    tap(host.get_by_role("button", name="Agree"))
    tap(guest.get_by_text("End or concede"))
    tap(guest.get_by_role("button", name="Wren concedes"))
    tap(guest.locator("#pad").get_by_role("button", name="Wren concedes"))
    tap(host.get_by_role("link", name="See the report"))
    expect(host.locator(".verdict")).to_have_text("Rook wins")
    assert_accessible(host)
    with host.expect_download() as download:
        tap(host.get_by_role("link", name="Download the match"))
    download.value.save_as(tmp_path / "match.json")
    tap(host.get_by_role("link", name="View moment 0"))
    host.wait_for_url("**/moments/0/")
    assert_accessible(host)
    host.goto("/matches/")
    assert_accessible(host)
    tap(host.get_by_role("link", name="Load a file"))
    host.locator("input[type=file]").set_input_files(tmp_path / "match.json")
    tap(host.locator("button[name=confirm]"))
    host.wait_for_url(re.compile(r"/matches/\w+/$"))
    assert [match.winner for match in Match.objects.all()] == ["A", "A"]
