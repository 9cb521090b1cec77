"""A whole match of The Epishell Wars against the computer, by touch."""

import pytest
from playwright.sync_api import expect

from builder.models.stowing import stow
from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.hexmap import HexMap
from games.models import Match
from tests.browser.epishell import point_of
from tests.browser.fingers import tap, tap_spot
from tests.games.seats import state_now

pytestmark = pytest.mark.django_db(transaction=True)

MY_GO = "body:not([data-sending]) #screen[data-my-go]:not([data-computers-go], [data-drawing])"


def lone(name, **figures):
    """Every shot at it hits."""
    catalogue = {"classes": {"scout": {"defense": 0, "structure": 6, "range": 4, **figures}}}
    units = [{"name": name, "class": "scout"}]
    return EpishellArmy.model_validate(
        {"name": name, "squad_size": 1, "catalogue": catalogue, "units": units}
    )


def test_a_whole_match_against_the_computer(new_page, hangar, assert_accessible):
    ours, theirs = stow(hangar, lone("Wick", damage=6)), stow(hangar, lone("Moth", damage=2, initiative=9))
    yard = stow(hangar, HexMap(name="Yard", columns=5, rows=8))
    page = new_page(phone=True, hangar=hangar)
    page.add_init_script("localStorage['match:haste'] = 'true'")
    page.goto("/matches/new/?game=epishell&against=computer")
    for name, choice in (("a-army", ours), ("b-army", theirs), ("setup-map", yard)):
        page.locator(f"[name={name}]").select_option(choice.id)
    tap(page.get_by_role("button", name="Start the match"))

    def press(name):
        expect(page.locator(MY_GO)).to_be_attached()
        tap(page.locator("#screen").get_by_role("button", name=name).first)

    press("Finish deploying")
    expect(page.locator("#ep-seal")).to_be_visible()
    press("What would you do?")
    expect(page.locator("[name=order-A1][value=fire]")).to_be_checked()
    press("Seal 1 FIRE")

    expect(page.locator("#latest")).to_contain_text("Wick (A1) takes 2 damage")
    expect(page.locator(".hx-verdict")).to_have_text("−2")
    expect(page.locator(".hx-trail .is-way")).to_be_attached()
    assert_accessible(page)
    tap_spot(page, point_of(page, "0306"))
    expect(page.locator("#latest")).to_contain_text("moves from 0307 to 0306")
    expect(page.locator(".hx-unit")).to_have_count(2)
    press("Fire Built-in gun")
    expect(page.locator("#result")).to_contain_text("wins")
    assert state_now(Match.objects.get()).winner == "A"
