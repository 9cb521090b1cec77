import pytest

from builder.models.stowing import stow_army
from builder.rules.mechstorm.samples import ARMIES
from tests.games.seats import start_match, url_of
from tests.games.support import sample_opening


def leads_to(page, key):
    return all(
        f'<a href="/{section}/{key}/"' in page.text.split("<main")[0] for section in ("games", "rules")
    )


@pytest.mark.parametrize("address", ["/games/mechstorm/", "/odds/mechstorm/", "/mechstorm/battlefield/"])
def test_design_and_rules_follow_the_game_of_the_page(owner, address):
    assert leads_to(owner.get(address, follow=True), "mechstorm")


def test_they_follow_an_army_and_a_match(owner):
    army = stow_army(owner.hangar, ARMIES[0])
    match = start_match(owner.hangar, sample_opening("mechstorm"))
    for address in (army.get_absolute_url(), f"{army.get_absolute_url()}share/", url_of(match, "A")):
        assert leads_to(owner.get(address), "mechstorm")


@pytest.mark.parametrize("address", ["/", "/hangar/"])
def test_elsewhere_they_lead_to_the_first_game(owner, address):
    assert leads_to(owner.get(address), "full-mech")
