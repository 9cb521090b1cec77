"""The Epishell Wars at the table."""

import pytest
from playwright.sync_api import expect

from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.hexmap import HexMap, Objective, Plate
from tests.browser.epishell import point_of
from tests.browser.fingers import tap, tap_spot
from tests.browser.table import Phone
from tests.games.seats import post_all, start_match, state_now
from tests.games.support import opening_for

pytestmark = pytest.mark.django_db(transaction=True)

FIGURES = {"structure": 6, "defense": 15, "movement": 2, "move_bonus": 2, "damage": 6, "range": 4}
YARD = HexMap(
    name="Yard",
    columns=6,
    rows=8,
    plates=(Plate(types=("hostile-1",), hexes=("0505",)), Plate(types=("obscure",), hexes=("0302",))),
    objectives=(Objective(name="Pump", hex="0506"),),
)


def squad(*classes):
    figures = {"scout": {**FIGURES, "initiative": 8}, "escort": {**FIGURES, "initiative": 5}}
    units = [{"name": name.capitalize(), "class": name} for name in classes]
    return EpishellArmy.model_validate(
        {"name": "Squad", "squad_size": len(units), "catalogue": {"classes": figures}, "units": units}
    )


@pytest.fixture
def match(hangar):
    return start_match(
        hangar, opening_for(squad("scout", "scout"), squad("escort"), setup={"map": YARD.as_json()})
    )


def tap_hex(phone, name):
    phone.settle()
    tap_spot(phone.page, point_of(phone.page, name))
    phone.settle()


def allot(phone, **orders):
    phone.settle()
    for unit, order in orders.items():
        tap(phone.page.locator(f"[name=order-{unit}][value={order}]"))
    phone.press("Seal")


def test_two_phones_play_to_a_winner(new_page, match, assert_accessible):
    red, black = Phone(new_page, match, "A"), Phone(new_page, match, "B", app_dice=True, dark=True)
    tap_hex(red, state_now(match).units["A2"].hex)
    tap_hex(red, "0507")
    red.expect_latest("(A2) deploys in hex 0507")
    assert_accessible(red.page)
    red.press("Finish deploying")
    black.settle()
    tap_hex(black, "0302")
    black.press("Finish deploying")

    allot(red, A1="fire")
    black.settle()
    expect(black.page.locator("#board")).not_to_contain_text("sealed")
    assert_accessible(black.page)
    allot(black, B1="fire")
    red.settle()
    expect(red.page.locator("#ep-queue b")).to_have_text(["A1", "A2", "B1"])

    red.press("Turn left")
    red.undo()
    tap_hex(red, "0405")
    red.expect_latest("moves from 0407 to 0405")
    red.reload()
    expect(red.page.locator("#ep-fire")).to_contain_text("range 4 · +0/−3 for 15")
    assert_accessible(red.page)
    red.press("Fire Built-in gun", dice=(12, 1, 2))
    red.expect_latest("12→9, 1, 2. Total 9 + 1 + 2 = 12 against defense 15: a miss")

    tap_hex(red, "0505")
    red.press("Go anyway")
    red.expect_latest("Red takes Pump")
    red.expect_latest("structure 6 → 5")
    red.press("Done")
    black.settle()
    black.press("Fire Built-in gun")
    black.expect_latest("against defense 15")
    black.press("Done")

    survivor = state_now(match).standing("A")[0]
    allot(red, **{survivor: "fire"})
    black.settle()
    tap(black.button("Seal"))
    expect(black.page.locator("#pad")).to_contain_text("Seal with nothing allotted?")
    black.in_pad("Seal 0 FIRE and 0 MOVE")
    black.settle()
    red.settle()
    tap(red.page.get_by_role("button", name="Fire Built-in gun"))
    red.in_pad("Just the outcome")
    tap(red.page.get_by_label("Hit", exact=True))
    red.in_pad("Log it")
    for phone in (red, black):
        phone.expect_result("Red wins")


def test_one_phone_is_passed_for_the_allotments(new_page, match):
    phone = Phone(new_page, match, "both")
    page = phone.page
    phone.press("Finish deploying")
    phone.press("Finish deploying")
    tap(page.get_by_role("link", name="I am Red"))
    allot(phone, A2="fire")
    expect(page.get_by_role("heading", name="Pass the phone to Black")).to_be_visible()
    expect(page.locator("#board")).not_to_contain_text("FIRE")
    tap(page.get_by_role("link", name="I am Black"))
    allot(phone, B1="move")
    expect(page.locator("#ep-queue b")).to_have_text(["A2", "A1", "B1"])

    drawing = page.locator("#ep-svg")
    whole = drawing.get_attribute("viewBox")
    tap(page.get_by_role("button", name="Zoom in"))
    page.locator("#ep-stage").focus()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    phone.expect_latest("(A2) moves from 0307 to 0306")
    expect(drawing).not_to_have_attribute("viewBox", whole)


def test_the_page_scrolls_back_up_to_the_unit_that_acts_next(new_page, hangar):
    tall = HexMap(name="Tall", columns=12, rows=16)
    match = start_match(hangar, opening_for(squad("scout"), squad("escort"), setup={"map": tall.as_json()}))
    ready = [{"do": "ready", "side": side} for side in "AB"]
    post_all(match, [*ready, *({"do": "allot", "side": side, "move": f"{side}1"} for side in "AB")])
    phone = Phone(new_page, match, "both")
    phone.page.evaluate("scrollTo(0, 450)")
    phone.press("Done")
    unit, bar = (phone.page.locator(part).bounding_box() for part in (".hx-acting", "#go-bar"))
    assert unit["y"] > bar["y"] + bar["height"]
