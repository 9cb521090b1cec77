"""What a player taps and types means what they meant, whatever the connection and the other phone do."""

from random import Random

import pytest
from playwright.sync_api import expect

from games import log
from games.files.opening import read_opening
from tests.browser import connection
from tests.browser.epishell import point_of
from tests.browser.fingers import double_tap, spot_of, tap, tap_spot
from tests.browser.seat_controls import (
    ACE,
    ACTIVE,
    ATTACKING,
    CORRECTIONS,
    COUNTDOWN,
    DEPLOYED,
    FIRST,
    MOVING,
    OPENINGS,
    do,
)
from tests.browser.table import Phone
from tests.games.seats import head_of, play_at_random, post, post_all, start_match, state_now


@pytest.fixture
def seated(new_page, hangar, live_server):
    def seat(game, actions=(), role="A", **options):
        match = start_match(hangar, OPENINGS[game]())
        post_all(match, actions)
        return Phone(new_page, match, role, allow=connection.NOISE, service_workers="block", **options)

    return seat


def choose(phone, name, value):
    tap(phone.page.locator(f"#board [name={name}][value='{value}']"))
    phone.settle()


def test_a_waiting_attack_is_not_logged_again_as_the_next_mechs(seated):
    phone = seated("full-mech", ACTIVE, app_dice=True)
    page, match = phone.page, phone.match
    page.context.set_offline(True)
    tap(phone.button("Fire"))
    expect(page.locator("#pad")).to_contain_text("Not logged yet")
    attack = do("attack", target="B1", distance=12, weapons=1, dice=[1, 1])
    post_all(match, [attack, do("done"), do("activate", unit="A2", insist="turn")])
    page.route("**/*", lambda route: route.abort())
    page.context.set_offline(False)

    def reconnect():
        page.unroute_all()
        phone.expect_refusal("Already logged: Lamp #1 (A1) attacks")

    double_tap(page.get_by_role("button", name="Try now"), between=reconnect)
    phone.settle()
    assert (head_of(match).number, state_now(match).active.targets) == (5, ())


def test_the_answers_to_a_question_do_not_come_where_try_now_was(seated):
    phone = seated("full-mech", ACTIVE, app_dice=True)
    page = phone.page
    page.context.set_offline(True)
    tap(phone.button("Fire"))
    retry = page.get_by_role("button", name="Try now").bounding_box()
    post(phone.match, "B", do="correct", **CORRECTIONS["full-mech"])
    page.context.set_offline(False)
    for answer in ("Log my entry", "Drop it"):
        assert page.get_by_role("button", name=answer).bounding_box()["y"] >= retry["y"] + retry["height"]


def test_a_walk_begun_offline_still_gets_its_distance(seated):
    phone = seated("full-mech", FIRST)
    phone.page.context.set_offline(True)
    tap(phone.page.locator("[name=move][value=walk]"))
    tap(phone.button("Activate"))
    phone.page.context.set_offline(False)
    phone.expect_refusal("How far does it walk?")
    choose(phone, "inches", 3)
    expect(phone.page.locator("#remark")).to_be_hidden()
    phone.press("Activate")
    phone.expect_latest('walks: 3" of 4')


def test_a_typed_move_does_not_become_the_range(seated):
    phone = seated("full-mech", FIRST)
    choose(phone, "move", "walk")
    phone.page.get_by_label("Exact inches").fill('2.5"')
    expect(phone.page.locator("#fm-inches")).to_contain_text("2.50 of 4 spent")
    post(phone.match, do="activate", unit="A1")
    for _ in range(2):
        expect(phone.page.locator("#fm-attack")).to_contain_text('Weapons at 12"')
        expect(phone.page.get_by_label("Exact distance in inches")).to_have_value("")
        phone.reload()


def test_an_unticked_rack_stays_out_of_the_odds_and_through_a_correction(seated):
    phone = seated("full-mech", ACTIVE)
    page, odds = phone.page, phone.page.locator("#fm-odds")
    with_rack = odds.text_content()
    choose(phone, "weapons", 2)
    expect(odds).not_to_have_text(with_rack)
    without = odds.text_content()
    choose(phone, "arc", "left")
    expect(page.locator("#fm-idle-2")).to_be_visible()
    choose(phone, "arc", "front")
    expect(page.locator("#fm-weapon-2 [type=checkbox]")).not_to_be_checked()
    expect(odds).to_have_text(without)

    tap(page.locator("#fm-B2 summary"))
    tap(page.locator("#fm-B2").get_by_role("link", name="Correct"))
    page.get_by_role("spinbutton", name="Armor").fill("1")
    phone.settle()
    phone.press("Log the correction")
    phone.expect_latest("Correction")
    expect(page.locator("#fm-weapon-2 [type=checkbox]")).not_to_be_checked()
    expect(odds).to_have_text(without)


def test_dice_are_not_reused_for_a_roll_that_has_changed(seated):
    phone = seated("mechstorm", ACE)
    tap(phone.page.locator("#ms-choice-A3"))
    tap(phone.button("Shoot"))
    phone.tap_dice(1, 1)
    post(phone.match, "B", do="correct", **{"set:units.A3.figures": 2})
    phone.tap_dice(2)
    expect(phone.page.locator("#pad")).to_contain_text("(dice 1, 1, 2)")
    phone.page.wait_for_timeout(400)
    phone.in_pad("Log my entry")
    expect(phone.page.locator("#pad")).to_contain_text("no longer the same roll. You had entered 1, 1, 2.")
    phone.tap_dice(1, 1, 6, 6)
    phone.settle()
    assert head_of(phone.match).action["dice"] == [1, 1, 6, 6]


def test_a_tap_while_another_is_on_its_way_is_logged_after_it(seated):
    phone = seated("delayed-damage", MOVING)
    release = connection.hold(phone.page)
    for unit in ("A1", "A2", "A1"):
        tap(phone.page.locator(f"#dd-move-{unit}"))
    release()
    phone.expect_latest("(A2) moves")
    phone.settle()
    assert head_of(phone.match).number == 3
    expect(phone.page.locator("#remark")).to_be_hidden()


@pytest.mark.parametrize(("actions", "button"), [(MOVING, "End moves"), (ATTACKING, "End attacks")])
def test_ending_a_phase_by_touch_hands_the_go_over(seated, actions, button):
    """The button moves into a closed <details>, where focusing it crashes Chromium's tab."""
    phone = seated("delayed-damage", actions)
    phone.press(button)
    expect(phone.page.locator("#dd-for-rival #dd-end")).to_be_hidden()
    expect(phone.page.locator("#go")).to_be_focused()
    tap(phone.page.locator("#dd-for-rival > summary"))
    tap(phone.page.locator("#dd-end"))
    phone.expect_latest("Black ends the")


def test_a_press_that_began_before_the_news_does_nothing(seated):
    phone = seated("delayed-damage", (*MOVING, do("next"), do("next")), role="both")
    x, y = spot_of(phone.page.locator("#dd-end"))
    phone.page.dispatch_event("#dd-end", "pointerdown")
    post(phone.match, do="next")
    phone.settle()
    phone.page.dispatch_event("#dd-end", "click", {"detail": 1, "clientX": x, "clientY": y})
    phone.settle()
    assert head_of(phone.match).number == 4


def step_to(phone, name):
    tap_spot(phone.page, point_of(phone.page, name))
    phone.expect_latest(f"to {name}")
    phone.settle()


def test_a_rivals_unit_in_the_countdown_shows_its_figures(seated, assert_accessible):
    phone = seated("epishell", COUNTDOWN)
    page = phone.page
    tap(page.locator("#ep-queued-B1 a"))
    expect(page.locator("#ep-look")).to_contain_text("Structure 6/6")
    expect(page.locator("#ep-done [name=unit]")).to_have_value("A1")
    assert_accessible(page)
    phone.press("Hold fire")
    tap(page.locator("#ep-for-rival"))
    expect(page.locator("#ep-bar")).to_contain_text("for the other side")
    post(phone.match, "B", do="done", unit="B1")
    expect(page.locator("#ep-done [name=unit]")).to_have_value("A2")


def test_a_unit_keeps_its_target_and_its_go_out_of_turn_through_its_steps(seated):
    phone = seated("epishell", COUNTDOWN)
    page = phone.page
    tap(page.locator("#ep-aim").get_by_role("link", name="B2"))
    expect(page.locator("#ep-fire")).to_contain_text("at B2")
    step_to(phone, "0507")
    expect(page.locator("#ep-fire")).to_contain_text("at B2")

    tap(page.locator("#ep-queued-A2 a"))
    tap(page.get_by_role("link", name="Act with it out of turn"))
    expect(page.locator("#ep-bar")).to_contain_text("is out of turn")
    for turn in ("left", "right"):
        phone.press(f"Turn {turn}")
        phone.expect_latest("(A2) turns")
    phone.press("Done")
    expect(page.locator("#ep-done [name=unit]")).to_have_value("A1")


def test_a_shot_is_not_sent_while_the_target_just_tapped_has_yet_to_show(seated):
    phone = seated("epishell", COUNTDOWN, app_dice=True)
    phone.page.context.set_offline(True)
    tap(phone.page.locator("#ep-aim").get_by_role("link", name="B2"))
    tap(phone.page.locator("#ep-fire button"))
    phone.expect_refusal("had not caught up")
    phone.page.context.set_offline(False)
    expect(phone.page.locator("#ep-fire")).to_contain_text("at B2")
    assert head_of(phone.match).number == len(COUNTDOWN)


def test_a_half_made_allotment_outlasts_the_rivals_seal_and_undos(seated):
    phone = seated("epishell", DEPLOYED)
    choose(phone, "order-A2", "fire")
    for action in (do("allot", side="B"), do("undo", steps=2), do("ready", side="B"), do("allot", side="B")):
        post_all(phone.match, [action], "B")
        phone.settle()
    expect(phone.button("Seal")).to_have_text("Seal 1 FIRE and 1 MOVE")
    tap(phone.button("Undo"))
    expect(phone.page.locator("#pad")).to_contain_text("Black will have to enter it again")
    phone.in_pad("Cancel")
    phone.press("Seal")
    assert state_now(phone.match).units["A2"].order == "fire"


def test_an_objective_does_not_hide_what_its_hex_costs(seated):
    phone = seated("epishell", (*COUNTDOWN, do("hold", objective=1, holder="B")))
    marker, tag = (phone.page.locator(part).bounding_box() for part in (".hx-held text", ".hx-tag"))
    assert tag["y"] + tag["height"] <= marker["y"] + marker["height"] / 4
    expect(phone.page.locator(".hx-held ~ .hx-costs .hx-tag + text")).to_have_text("3")


def test_the_message_of_a_deleted_match_goes_when_it_is_restored(seated):
    phone = seated("mechstorm")
    log.set_deleted(phone.match, True)
    phone.expect_refusal("This match was deleted")
    log.set_deleted(phone.match, False)
    expect(phone.page.locator("#remark")).to_be_hidden()


@pytest.mark.parametrize("game", OPENINGS)
def test_the_longest_names_fit_the_narrowest_phone(new_page, hangar, live_server, game):
    terms = OPENINGS[game]().as_json()
    for side, letter in zip(terms["sides"], "WM", strict=True):
        side["name"] = letter * 80
        for unit in side["army"]["units"]:
            unit["name"] = letter * 80
    match, chance = start_match(hangar, read_opening(terms)), Random(1)
    phone = Phone(new_page, match, "both", viewport={"width": 320, "height": 640})
    for steps in (0, 1, 1, 1, 1, 2, 3, 5, 21, None):
        if steps is None:
            post(match, do="end", winner="A")
        else:
            play_at_random(match, chance, steps)
        phone.reload()
        phone.page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        assert phone.page.evaluate("document.documentElement.scrollWidth") == 320, head_of(match).lines


def test_a_seat_says_that_the_disk_is_full_and_logs_the_entry_once_there_is_room(seated):
    phone = seated("full-mech")
    full = {"status": 507, "content_type": "text/plain", "body": "The server's disk is full."}
    connection.NextPost(phone.page, lambda route: route.fulfill(**full))
    tap(phone.page.locator("#screen button[name=first]").first)
    expect(phone.page.locator("#pad[open]")).to_contain_text("The server's disk is full.")
    expect(phone.page.locator("body:not([data-sending]) #screen[data-seen='1']")).to_be_attached()
    assert head_of(phone.match).number == 1
