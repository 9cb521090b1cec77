"""Writing a list on a phone, from a big hangar."""

import random
import re

import pytest
from django.db import transaction
from playwright.sync_api import expect

from builder.models import ArmyList
from builder.models.stowing import stow
from builder.rules.full_mech.army import FullMechArmy, report_on
from builder.rules.full_mech.mech import Mech
from tests.browser.editing import button, saved
from tests.browser.fingers import spot_of, tap

NAMES = ("Écorcheur", "Łoś", "Heron", "Pike", "Tusker", "Jackdaw", "Badger", "Mantis", "Ox", "Viper")


def varied_mechs(count):
    dice, mechs = random.Random(14), []
    while len(mechs) < count:
        mass = dice.randint(25, 140)
        kinds, sizes = ("laser", "missile", "autocannon"), ("small", "medium", "large")
        mech = Mech(
            name=f"{NAMES[len(mechs) % len(NAMES)]} Mk {len(mechs) // len(NAMES) + 1}",
            mass=mass,
            body=mass // 6,
            armor=dice.randint(mass // 6, mass // 3),
            engine=dice.randint(3, 8),
            weapons=[{"type": dice.choice(kinds), "size": dice.choice(sizes)} for _ in range(mass // 25)],
        )
        if report_on(mech).legal:
            mechs.append(mech)
    return mechs


def test_a_list_from_a_hangar_of_200_takes_at_most_20_taps(new_page, hangar, assert_accessible):
    with transaction.atomic():
        for mech in varied_mechs(200):
            stow(hangar, mech)
    page = new_page(phone=True, hangar=hangar)
    taps = []

    def press(control):
        taps.append(control)
        tap(control)

    page.goto("/hangar/")
    press(page.get_by_text("Start something new"))
    press(button(page, "New army for Full Mech"))

    def find_and_add(words, name):
        press(page.locator("#id_find"))
        page.locator("#id_find").fill(words)
        saved(page)
        press(page.locator("#offers").get_by_role("button", name=name).first)
        saved(page)

    find_and_add("ecorcheur mk 12", "Add Écorcheur Mk 12")
    press(page.get_by_label("Fits what I have left"))
    find_and_add("large laser", "Large laser")
    press(page.locator("#id_find"))
    page.locator("#id_find").fill("")
    press(button(page, "Fill the last"))
    expect(page.locator("#filler-5")).to_be_visible()
    assert_accessible(page)
    press(page.locator("#filler-1"))
    saved(page)

    army = ArmyList.objects.get().to_record()
    assert army.check().legal and army.points_limit - 10 <= army.check().points and army.size > 2
    assert army.units[0].name == "Écorcheur Mk 12"
    print(f"{army.check().points} of {army.points_limit} points in {len(taps)} taps")
    assert len(taps) <= 20


@pytest.mark.parametrize("only_what_fits", [False, True])
def test_an_offer_stays_under_the_finger(new_page, hangar, only_what_fits):
    mechs = varied_mechs(30)
    for mech in mechs:
        stow(hangar, mech)
    limit = 2 * report_on(mechs[-5]).points + 10
    page = new_page(phone=True, hangar=hangar)
    page.goto(stow(hangar, FullMechArmy(name="Lance", points_limit=limit)).get_absolute_url())
    if only_what_fits:
        tap(page.get_by_label("Fits what I have left"))
        saved(page)
    offer = button(page, f"Add {mechs[-5].name} ")
    spot = spot_of(offer)
    for count in "123":
        page.touchscreen.tap(*spot)
        expect(offer.locator(".offer-mark")).to_have_attribute("data-taken", count)
        box = offer.bounding_box()
        assert box["y"] + box["height"] / 2 == pytest.approx(spot[1], abs=1)
    expect(page.locator("#army-left")).to_contain_text("over")


def test_a_search_outlasts_a_reload_and_a_look_at_another_page(new_page, hangar):
    for mech in varied_mechs(12):
        stow(hangar, mech)
    page, army = new_page(phone=True, hangar=hangar), stow(hangar, FullMechArmy(name="Lance"))
    page.goto(army.get_absolute_url())
    page.locator("#id_find").fill("ecorcheur")
    expect(page).to_have_url(re.compile(r"\?find=ecorcheur$"))
    page.reload()
    page.goto("/hangar/")
    page.go_back()
    expect(page.locator("#id_find")).to_have_value("ecorcheur")
    tap(button(page, "Add Écorcheur Mk 2"))
    expect(page.locator("#offers [data-taken='1']")).to_be_visible()
    expect(page.locator("#offers .offer")).to_have_count(2)
    page.locator("#id_find").fill("")
    expect(page).to_have_url(re.compile(f"{army.id}/$"))
