"""The Epishell Wars' three editors, as a player uses them."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from builder.models import ArmyList, MapDesign
from builder.models.stowing import stow
from builder.rules.epishell.hexmap import HexMap, Plate
from builder.rules.epishell.samples import ARMIES
from tests.browser.editing import saved
from tests.browser.epishell import point_of
from tests.browser.fingers import tap

pytestmark = pytest.mark.django_db(transaction=True)


def pdf_pages(page, query):
    address = page.get_by_role("link", name="Print").get_attribute("href")
    reply = page.request.get(f"{address}?output=pdf&{query}", timeout=120_000)
    return [each.extract_text() for each in PdfReader(BytesIO(reply.body())).pages]


def test_a_squad_is_built_broken_mended_printed_and_shared(new_page, assert_accessible, pango):
    page = new_page(phone=True)
    page.goto("/games/epishell/")
    tap(page.get_by_role("button", name="New squad"))
    totals, lines = page.locator("#editor-totals"), page.locator(".army-line")
    for number, name in enumerate(("Scout", "Assault", "Marksman", "Escort"), 1):
        expect(totals).to_contain_text("Not legal")
        tap(page.get_by_role("button", name=f"Add {name}"))
        expect(lines).to_have_count(number)
    expect(totals.locator(".badge")).to_have_text("Legal")

    scout = lines.first
    scout.get_by_label("Name", exact=True).fill("Żuraw")
    tap(scout.get_by_role("button", name="Add equipment"))
    tap(scout.locator(".offer", has_text="Scatter gun"))
    tap(scout.locator(".offer", has_text="Rail lance"))
    expect(scout).to_contain_text("over capacity")
    scout.get_by_label("Aim", exact=True).fill("2")
    expect(scout).to_contain_text("add up to +2, not zero")
    saved(page)
    assert_accessible(page)

    tap(scout.get_by_role("button", name="Take off Rail lance"))
    expect(scout).not_to_contain_text("over capacity")
    scout.get_by_label("Reflex", exact=True).fill("-2")
    expect(totals.locator(".badge")).to_have_text("Legal")
    saved(page)
    squad = ArmyList.objects.get().to_record()
    profile = squad.profile(squad.units[0])
    assert (squad.units[0].equipment, squad.units[0].pilot.traits.aim) == (("Scatter gun",), 2)
    expect(scout.locator(".stats")).to_contain_text(str(profile.main_modifier))

    text = "".join(pdf_pages(page, "reference=yes"))
    assert all(
        word in text for word in ("Żuraw", "Scatter gun", str(profile.main_modifier), "Quick reference")
    )

    tap(page.get_by_role("link", name="Share"))
    tap(page.get_by_role("button", name="live link"))
    stranger = new_page(dark=True)
    stranger.goto(page.locator(".copy-row input").first.input_value())
    expect(stranger.get_by_role("heading", name="Żuraw")).to_be_visible()
    expect(stranger.locator("#editor")).to_have_count(0)
    assert_accessible(stranger)


def test_editing_a_catalogue_shows_the_squads_that_it_breaks(new_page, hangar, assert_accessible):
    page = new_page(hangar=hangar)
    page.goto(stow(hangar, ARMIES[0]).get_absolute_url())
    tap(page.get_by_role("button", name="Make my own copy"))
    tap(page.get_by_role("link", name="Edit catalogue"))
    squads = page.locator("#squads")
    expect(squads.locator(".badge")).to_have_text("Legal")
    page.locator("#id_scout_capacity").fill("1")
    expect(squads).to_contain_text("Wick: ")
    expect(page.locator("#editor-totals")).to_contain_text("Makes 1 squad illegal")
    tap(page.get_by_role("button", name="Add a weapon"))
    expect(page.locator(".piece[open]").get_by_label("Name")).to_be_focused()
    saved(page)
    assert_accessible(page)


def drag(page, *hexes):
    page.mouse.move(*point_of(page, hexes[0]))
    page.mouse.down()
    for name in hexes[1:]:
        page.mouse.move(*point_of(page, name))
    page.mouse.up()


def test_a_map_is_painted_by_pointer_and_keyboard(new_page, hangar, assert_accessible):
    page = new_page(hangar=hangar)
    page.goto("/games/epishell/")
    tap(page.get_by_role("button", name="New map"))
    drag(page, "0303", "0306")
    tap(page.get_by_role("button", name="New plate: Resistant"))
    expect(page.locator(".plate-row")).to_have_count(2)
    drag(page, "0205", "0206")
    tap(page.get_by_role("radio", name="Shift"))
    drag(page, "0205", "0305")
    tap(page.get_by_label("Erase"))
    page.locator("#map-stage").focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Space")
    tap(page.get_by_role("button", name="New objective"))
    expect(page.locator(".objective-row")).to_have_count(1)
    drag(page, "0708")
    page.get_by_role("spinbutton", name="Circuit limit").fill("5")
    expect(page.locator("#victory")).to_contain_text("After Circuit 5")
    saved(page)

    hexmap = MapDesign.objects.get().content
    assert [plate.hexes for plate in hexmap.plates] == [("0303", "0304", "0305", "0306"), ("0305",)]
    assert hexmap.terrain()["0305"] == {"obscure", "resistant"}
    assert [goal.hex for goal in hexmap.objectives] == ["0708"]
    assert_accessible(page)


def test_one_finger_paints_and_two_zoom(new_page, hangar):
    page = new_page(hangar=hangar, phone=True)
    page.goto(stow(hangar, HexMap(name="Touch", plates=(Plate(types=("obscure",)),))).get_absolute_url())
    screen = page.context.new_cdp_session(page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    touch("touchStart", point_of(page, "0504"))
    touch("touchMove", point_of(page, "0506"))
    touch("touchEnd")
    expect(page.locator("#map-stage .hx-mark")).to_have_count(1)
    drawing = page.locator("#map-stage svg")
    whole, (x, y) = drawing.get_attribute("viewBox"), point_of(page, "0808")
    touch("touchStart", (x - 20, y), (x + 20, y))
    touch("touchMove", (x - 60, y), (x + 60, y))
    touch("touchEnd")
    expect(drawing).not_to_have_attribute("viewBox", whole)
    saved(page)
    assert MapDesign.objects.get().content.plates[0].hexes == ("0504", "0505", "0506")
