from playwright.sync_api import expect

from builder.rules.delayed_damage.army import DelayedDamageArmy
from builder.rules.delayed_damage.samples import KILNWARDEN, LIMPET_CREW, MUDLARK
from tests.browser.fingers import tap
from tests.browser.table import Phone
from tests.games.seats import start_match, state_now
from tests.games.support import opening_for


def army(*cards):
    return DelayedDamageArmy(name="Test", units=[dict(card) for card in cards])


def test_two_phones_play_to_a_winner(new_page, hangar, assert_accessible):
    match = start_match(hangar, opening_for(army(KILNWARDEN), army(LIMPET_CREW, MUDLARK)))
    red, black = Phone(new_page, match, "A"), Phone(new_page, match, "B", app_dice=True, dark=True)
    mudlark = black.page.locator("#dd-unit-B2 summary")

    red.press("Start turn 1", dice=(4, 2))
    expect(black.page.locator("#dd-orders-A")).to_contain_text("8 orders First")
    red.press("End moves")
    black.settle()
    black.press("Move B2")
    assert_accessible(black.page)
    black.press("End moves")

    red.settle()
    tap(red.page.get_by_role("radio", name="B2 Mudlark"))
    expect(red.page.locator("#dd-odds")).to_contain_text("A1 at B2: expect 3.5 damage, 41.4% to destroy")
    assert_accessible(red.page)
    red.press("Roll 4d4", dice=(1, 2, 2, 3))
    red.reload()
    expect(red.page.get_by_role("button", name="Take 3 heat")).to_contain_text("5 damage destroys it")
    assert_accessible(red.page)
    red.press("No heat")
    expect(mudlark).to_contain_text("2 pending")
    red.undo()
    expect(mudlark).not_to_contain_text("pending")
    tap(red.page.get_by_role("button", name="Abilities: more damage"))
    expect(red.page.get_by_role("button", name="Take 2 heat")).to_contain_text("5 damage")
    red.press("Take 2 heat")
    expect(mudlark).to_contain_text("It falls when this turn ends.")
    red.press("End attacks")

    black.settle()
    tap(black.page.get_by_role("radio", name="B2 Mudlark"))
    black.press("Roll 4d4")
    black.press("Finish the attack")
    black.expect_latest("Mudlark (B2) deals")
    black.press("End the turn")
    expect(red.page.locator("#dd-force-B")).to_contain_text("Eliminated: Mudlark (B2).")

    black.press("Start turn 2")
    expect(red.page.locator("#dd-orders-B")).to_contain_text("7 orders First")
    for phone, button in ((black, "End moves"), (red, "End moves"), (black, "End attacks")):
        assert phone.has_go
        phone.press(button)
    red.settle()
    tap(red.page.get_by_role("button", name="Roll 4d4"))
    red.in_pad("Just the outcome")
    red.page.get_by_label("Damage after armor and abilities", exact=True).fill("2")
    red.in_pad("Log it")
    red.expect_latest("deals 2 damage")
    red.press("End the turn")
    for phone in (red, black):
        phone.expect_result("Red wins")
    assert state_now(match).winner == "A"


def test_the_units_stay_under_the_thumb_while_they_are_moved(new_page, hangar):
    match = start_match(hangar, opening_for(army(KILNWARDEN, LIMPET_CREW), army(MUDLARK)))
    table = Phone(new_page, match, "both")
    table.press("Start turn 1", dice=(4, 2))
    second = table.page.get_by_role("button", name="Move A2")
    before = second.bounding_box()["y"]
    table.press("Move A1")
    assert abs(second.bounding_box()["y"] - before) < 4


def test_an_order_out_of_turn_in_the_double_sequence(new_page, hangar):
    match = start_match(hangar, opening_for(army(LIMPET_CREW), army(LIMPET_CREW), {"sequence": "double"}))
    table = Phone(new_page, match, "both")
    table.press("Start turn 1")
    expect(table.page.locator(".dd-phases > li")).to_have_count(8)
    tap(table.page.get_by_text("Give an order out of turn"))
    table.page.get_by_label("Unit", exact=True).select_option("B1")
    tap(table.page.get_by_role("button", name="It moves"))
    table.in_pad("Do it anyway")
    expect(table.page.locator("#dd-unit-B1").get_by_role("img", name="1 token")).to_be_visible()
