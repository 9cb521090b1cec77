import re

import pytest
from playwright.sync_api import expect

from builder.models.stowing import stow
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.weapons import Weapon
from builder.rules.mechstorm.samples import ARMIES
from tests.browser.fingers import tap
from tests.house_rules import STORM_RULES

MULE = Mech(name="Mule", mass=50, body=8, armor=16, engine=4, weapons=[Weapon(type="laser", size="small")])


def test_filling_a_mech_changes_its_chart_and_can_be_undone(new_page, hangar, assert_accessible):
    page = new_page(phone=True, hangar=hangar)
    page.goto(stow(hangar, MULE).get_absolute_url())
    firepower = page.get_by_role("region", name="Firepower")
    line, nearest = firepower.locator("polyline").last, firepower.locator(".chart-figures td").first
    expect(nearest).to_have_text("0.80")
    before = line.get_attribute("points")
    tap(firepower.get_by_text("Figures"))
    tap(firepower.get_by_text("Against a mech"))
    page.get_by_label("Target").select_option("stock-sandpiper")

    tap(page.get_by_label("Stand off"))
    expect(page.locator("#fill-result")).to_contain_text("5 × Large laser")
    expect(page.locator("#fill-result")).to_contain_text("+32.0")
    assert_accessible(page)
    tap(page.get_by_role("button", name="Add these weapons"))
    expect(nearest).to_have_text("12.80")
    expect(line).not_to_have_attribute("points", before)
    expect(page.locator("#editor input[name=weapons]")).to_have_count(2)
    expect(nearest).to_be_visible()
    expect(page.get_by_label("Target")).to_have_value("stock-sandpiper")

    tap(page.get_by_role("button", name="Take them off"))
    expect(nearest).to_have_text("0.80")
    expect(page.locator("#editor input[name=weapons]")).to_have_count(1)
    tap(page.get_by_role("button", name="Add these weapons"))
    expect(page.locator("#editor input[name=weapons]")).to_have_count(2)
    tap(page.locator("#undo"))
    expect(line).to_have_attribute("points", before)

    page.locator("#id_armor").fill("31")
    expect(page.locator("#fill-result")).to_contain_text("Every ton is used")
    expect(page.locator("#id_armor")).to_be_focused()
    expect(page.get_by_label("Stand off")).to_be_checked()


def test_the_address_keeps_the_settings_for_someone_else(new_page, hangar, assert_accessible):
    stow(hangar, MULE)
    page = new_page(hangar=hangar)
    page.goto("/odds/full-mech/")
    page.get_by_label("Attacker").select_option(label="Mule, 50 t")
    wanted = page.get_by_label("Damage wanted", exact=True)
    wanted.fill("-1")
    expect(page.get_by_text("1 too low")).to_be_visible()
    wanted.fill("1")
    expect(page.locator(".odds-headline")).to_contain_text("At least 150.0%")
    expect(page).to_have_url(re.compile("Mule.*at_least=1&"))
    expect(wanted).to_be_focused()

    visitor = new_page(phone=True, dark=True)
    visitor.goto(page.url)
    expect(visitor.get_by_role("heading", name="Mule fires at Thistle")).to_be_visible()
    expect(visitor.locator(".odds-headline")).to_contain_text("At least 150.0%")
    assert_accessible(visitor)


def test_a_third_mech_joins_the_chart(new_page, assert_accessible):
    page = new_page(phone=True)
    page.goto("/compare/")
    page.get_by_label("Third mech").select_option("stock-old-granite")
    expect(page.locator(".chart-legend li")).to_have_text(["Tollkeeper", "Lamplighter", "Old Granite"])
    assert_accessible(page)


@pytest.mark.parametrize("game", ["mechstorm", "delayed-damage", "epishell"])
def test_the_other_games_answer_as_the_player_types(new_page, game, assert_accessible):
    page = new_page(phone=True)
    page.goto(f"/odds/{game}/")
    page.locator("#id_at_least").fill("0")
    expect(page.locator(".odds-headline")).to_contain_text("At least 0100%")
    assert_accessible(page)


def test_an_armys_strength_follows_its_list(new_page, hangar):
    army = ARMIES[0].but(units=[{"name": "Tower", "type": "titan"}])
    page = new_page(hangar=hangar)
    page.goto(stow(hangar, army).get_absolute_url())
    expect(page.locator("#army-strength .stats")).to_contain_text("Shields12")
    page.locator("#editor input[name$=count]").fill("2")
    expect(page.locator("#army-strength .stats")).to_contain_text("Shields24")


def test_choosing_house_rules_brings_their_types_and_travels_in_the_address(
    new_page, hangar, assert_accessible
):
    stow(hangar, STORM_RULES)
    page = new_page(phone=True, hangar=hangar)
    page.goto("/odds/mechstorm/")
    page.get_by_label("House rules").select_option(label="Storm club")
    tap(page.get_by_role("group", name="Shooter").get_by_label("Tank"))
    expect(page.get_by_role("heading", name="Tank shooting at Pups")).to_be_visible()
    assert_accessible(page)
    friend = new_page(phone=True)
    friend.goto(page.url)
    expect(friend.locator("#odds-results")).to_contain_text("House rules: Storm club")

    page.get_by_label("House rules").select_option(label="Standard game")
    expect(page.get_by_role("heading", name="Dogs shooting at Pups")).to_be_visible()
    expect(page.get_by_label("Tank")).to_have_count(0)
