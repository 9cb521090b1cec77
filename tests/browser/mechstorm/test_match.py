from playwright.sync_api import expect

from builder.rules.mechstorm.army import MechstormArmy, Unit
from tests.browser.fingers import tap
from tests.browser.table import Phone
from tests.games.seats import start_match, state_now
from tests.games.support import opening_for

RED = MechstormArmy(
    name="Kennel", units=[Unit(name="Thunder", type="titan"), Unit(name="Hail", type="bomber")]
)
BLACK = MechstormArmy(name="Swarm", units=[Unit(name="Biters", type="pup"), Unit(name="Grey", type="wolf")])


def draw(phone, card):
    phone.settle()
    tap(phone.page.get_by_role("button", name="Draw a card"))
    tap(phone.page.locator(f"#pad [data-card='{card}']").first)
    phone.settle()


def pick(phone, unit):
    tap(phone.page.locator("#ms-ready").get_by_role("link", name=unit))
    expect(phone.page.locator("#ms-actor")).to_be_focused()


def choose(phone, name, role="radio"):
    phone.settle()
    tap(phone.page.locator("#ms-activation").get_by_role(role, name=name))
    phone.settle()


def test_two_phones_play_to_a_winner(new_page, hangar, assert_accessible):
    match = start_match(hangar, opening_for(RED, BLACK))
    red, black = Phone(new_page, match, "A"), Phone(new_page, match, "B", dark=True)

    red.page.get_by_label("Width, feet").fill("3")
    red.press("Roll a layout")
    expect(black.page.locator(".ms-objective")).to_have_count(9)
    red.press("Roll off", dice=(2, 5))
    black.settle()
    assert_accessible(black.page)
    black.press("South")

    draw(black, "KS")
    expect(red.page.get_by_role("img", name="King of spades")).to_be_visible()
    expect(black.page.locator("#ms-gamble-odds")).to_contain_text("breaks even")
    black.press("Gamble D3", dice=(1,))
    pick(black, "Biters")
    black.press("Jump")
    red.expect_latest("jumps on from the south edge")

    draw(red, "AH")
    pick(red, "Thunder")
    expect(red.page.get_by_role("button", name="Jump")).to_have_count(0)
    choose(red, "In cover", "checkbox")
    expect(red.page.locator("#ms-target-B1")).to_contain_text("needs 3+")
    assert_accessible(red.page)
    red.press("Shoot", dice=(1, 3, 2, 3, 6, 6))
    black.expect_latest("Biters (B1) in cover for 3 damage")
    red.undo()
    black.expect_latest("Undo")
    assert state_now(match).units["B1"].shields == 6

    pick(red, "Thunder")
    tap(red.page.get_by_role("button", name="Shoot"))
    red.in_pad("Just the outcome")
    red.page.locator("#pad").get_by_label("Damage", exact=True).fill("9")
    red.in_pad("Log it")
    red.settle()
    red.reload()
    choose(red, "Bombing run")
    choose(red, "Biters", "checkbox")
    expect(red.page.locator("#ms-under-B1")).to_contain_text("66.7%")
    red.press("Make the run", dice=(2,))
    black.expect_latest("and is destroyed")
    red.press("Pass")

    black.settle()
    tap(black.page.get_by_role("heading", name="Objectives"))
    black.press("B-2")
    expect(black.page.locator("#ms-ending")).to_contain_text("Black wins")
    assert_accessible(black.page)
    draw(black, "JOKER")
    draw(black, "2C")
    black.press("Only move")

    # From here on the app draws and rolls, and Black's last unit holds its fire.
    for phone in (red, black):
        tap(phone.page.get_by_role("switch", name="App dice"))
    for _ in range(40):
        state = state_now(match)
        if state.winner:
            break
        phone, button = {"A": (red, "Shoot"), "B": (black, "Pass"), None: (red, "Draw")}[state.to_act]
        phone.settle()
        if button == "Shoot" and len(state.ready("A")) > 1:
            pick(red, "Thunder")
        phone.press(button)
    red.expect_result("Red wins")
    black.expect_result("Red wins")
