"""Each game from its samples to a finished match, with Tab, Enter and Space alone."""

import re

import pytest
from playwright.sync_api import expect

# What to press once the match has begun, and what the log then says.
OPENINGS = {
    "full-mech": (("Roll for initiative", "first", "Activate"), "stands|walks|runs"),
    "mechstorm": (("Roll a layout", "Roll off", "South", "Draw"), "activation"),
    "delayed-damage": (
        ("Start turn 1", "Move", "End moves", "End moves", "Roll 4d4", "No heat|Finish"),
        "damage",
    ),
    "epishell": (("Finish deploying", "Finish deploying", "I am", "Seal", "I am", "Seal"), "Circuit"),
}
FOCUSED = """() => {
    const element = document.activeElement;
    if (!element.matches("a, button, summary")) return "";
    return `${element.ariaLabel ?? ""} ${element.textContent}`.replace(/\\s+/g, " ").trim();
}"""


def press(page, pattern):
    for _ in range(300):
        if re.search(pattern, page.evaluate(FOCUSED)):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {pattern}")


def press_on_board(page, pattern):
    press(page, pattern)
    expect(page.locator("body[data-ready]:not([data-sending]) #screen:not([data-drawing])")).to_be_attached()


@pytest.mark.parametrize("game", OPENINGS)
def test_from_a_sample_to_a_result(page, game):
    page.goto(f"/games/{game}/")
    for pattern in ("to my hangar", "^Play$", "Start the match"):
        with page.expect_navigation():
            press(page, pattern)
    expect(page.locator("body[data-ready]")).to_be_attached()
    press(page, "App dice")
    steps, said = OPENINGS[game]
    for pattern in steps:
        if pattern == "Seal":
            press(page, pattern)
            expect(page.locator("#pad")).to_contain_text("nothing allotted")
        press_on_board(page, pattern)
    expect(page.locator("#latest")).to_contain_text(re.compile(said))
    press(page, "End or concede")
    press(page, "concedes")
    expect(page.locator("#pad")).to_contain_text("Concede the match?")
    press_on_board(page, "concedes")
    expect(page.locator("#result")).to_contain_text("wins")
