from playwright.sync_api import expect

from builder.rules.full_mech.samples import DESIGNS
from tests.browser.fingers import tap
from tests.browser.table import Phone
from tests.games.seats import head_of, post, start_match, state_now
from tests.games.support import opening_for, sample_opening


def army(*mechs):
    units = [mech.as_json() for mech in mechs]
    return {"format": "mechwright/army", "version": 1, "game": "full-mech", "name": "Force", "units": units}


def choose(phone, name, value):
    tap(phone.page.locator(f"#fm-step input[name={name}][value='{value}']"))
    phone.settle()


def test_two_phones_play_to_a_winner(new_page, hangar, assert_accessible):
    match = start_match(hangar, opening_for(army(DESIGNS[3]), army(DESIGNS[0])))
    red, black = Phone(new_page, match, "A"), Phone(new_page, match, "B", app_dice=True, dark=True)

    red.press("Roll for initiative", dice=(2, 5))
    black.settle()
    black.press("Defer")
    red.settle()
    choose(red, "move", "walk")
    choose(red, "turns", 1)
    assert_accessible(red.page)
    red.press("Activate")
    black.expect_latest('walks: 3" + 1 turn point = 4 of 4')

    # Real dice, from the autocannons alone: 6 and 4 damage strip the armor and finish a body row.
    choose(red, "distance", 6)
    for weapon in (3, 4, 5):
        choose(red, "weapons", weapon)
    expect(red.page.locator("#fm-odds")).to_contain_text("Expected7.2")
    assert_accessible(red.page)
    red.press("Fire", dice=(1, 2))
    black.expect_latest("takes 10 damage")
    expect(black.page.locator("#fm-struck svg")).to_have_attribute(
        "aria-label", "Armor 0 of 8. Body 0 of 2, 1, 1, 1."
    )
    assert_accessible(black.page)
    struck = state_now(match)

    red.press("Make the check", dice=(6, 1, 1, 1, 1))
    black.expect_latest("Medium laser 1 is lost.")
    red.undo()
    assert state_now(match) == struck
    tap(red.page.get_by_role("button", name="Make the check"))
    red.in_pad("Just the outcome")
    tap(red.page.get_by_label("Engine is lost"))
    red.in_pad("Log it")
    black.expect_latest("The engine drops from 8 to 4.")
    red.settle()
    red.press("Done")

    black.reload()
    expect(black.page.locator("#fm-moves")).to_contain_text('Walk to 4"')
    black.press("Activate")
    black.press("Fire")
    black.press("Done")

    red.settle()
    red.press("Red goes first")
    red.press("Activate")
    choose(red, "distance", 6)
    expect(red.page.locator("#fm-odds")).to_contain_text("Destroys100%")
    tap(red.page.get_by_role("button", name="Fire"))
    red.in_pad("App rolls")
    for phone in (red, black):
        phone.expect_result("Red wins")


def test_a_usual_attack_with_app_dice_takes_five_taps(new_page, hangar):
    match = start_match(hangar, sample_opening("full-mech"))
    post(match, do="initiative", first="A")
    post(match, do="activate", unit="A1")
    red = Phone(new_page, match, "A", app_dice=True)

    # No waiting between taps: a quick thumb must not fire what the screen showed a moment ago.
    taps = [
        "[name=target][value=B2]",
        "[name=distance][value='6']",
        "[name=arc][value=left]",
        "[name=cover][value=light]",
        "[value=attack]",
    ]
    for control in taps:
        tap(red.page.locator(f"#fm-attack {control}"))

    red.expect_latest('(B2) in the left arc at 6" + 12" (light cover) = 18" effective')
    assert head_of(match).number == 3
    assert state_now(match).active.fired == (1, 3, 4, 5, 6)


def test_a_tapped_distance_replaces_a_typed_one(new_page, hangar):
    match = start_match(hangar, sample_opening("full-mech"))
    post(match, do="initiative", first="A")
    post(match, do="activate", unit="A1")
    red = Phone(new_page, match, "A")
    red.page.get_by_label("Exact distance in inches").fill("24,5")
    expect(red.page.locator("#fm-idle-1")).to_contain_text('out of reach (24")')
    choose(red, "distance", 18)
    expect(red.page.locator("#fm-weapon-1")).to_contain_text("hits on 3+")


def test_a_record_leads_to_its_corrections_and_to_acting_out_of_turn(new_page, hangar):
    match = start_match(hangar, sample_opening("full-mech"))
    post(match, do="initiative", first="A")
    black = Phone(new_page, match, "B")

    def follow(link):
        tap(black.page.locator("#fm-B2 summary"))
        tap(black.page.locator("#fm-B2").get_by_role("link", name=link))

    follow("Activate out of turn")
    expect(black.page.locator("#fm-step")).to_contain_text("This is out of turn")
    black.settle()
    black.press("Activate")
    assert state_now(match).active.unit == "B2"

    follow("Correct")
    black.page.get_by_role("spinbutton", name="Armor 2, boxes left").fill("7")
    black.settle()
    black.press("Log the correction")
    assert state_now(match).units["B2"].armor == (12, 7)
