"""The home page and the navigation lead to designing, printing and sharing before anything else."""

import re

import pytest

from builder.models import Hangar
from builder.models.stowing import stow
from builder.rules.epishell.samples import DESIGNS as EPISHELL_DESIGNS
from builder.rules.full_mech.samples import DESIGNS
from builder.rules.table import GAMES


def controls(html):
    """The words on each link and button, in order."""
    found = re.findall(r"<(a|button)\b[^>]*>(.*?)</\1>", html, re.S)
    return [" ".join(re.sub("<[^>]*>", "", inside).split()) for _, inside in found]


def main_of(page):
    return page.text.split("<main")[1]


def links(page, verb):
    return re.findall(rf'href="([^"]*)"[^>]*aria-label="{verb} ', main_of(page))


def test_the_navigation_is_short_and_starts_with_designing(client, db):
    sections = controls(client.get("/").text.split('<nav aria-label="Main">')[1].split("</nav>")[0])
    assert sections[:2] == ["Design", "Hangar"] and len(sections) <= 5


def test_the_home_page_starts_with_design_print_and_share(client, db):
    home = main_of(client.get("/"))
    assert re.search("Design.*Print.*Share", home.split("</h1>")[0])
    assert controls(home)[:3] == ["Design a mech", "Print a stock mech", "your hangar"]
    for later in ("Play a first battle", "/matches/", "/leagues/", "/odds/", "/prices/"):
        assert home.rindex("/print/") < home.index(later)


def test_a_stock_mech_is_one_tap_from_its_print_page(client, db):
    addresses = links(client.get("/"), "Print")
    assert len(addresses) == len(DESIGNS)
    assert f"Print {DESIGNS[0].name}" in client.get(addresses[0]).text and not Hangar.objects.exists()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_starts_with_something_new_and_prints_its_samples(client, db, game):
    page = client.get(f"/games/{game.key}/")
    assert controls(main_of(page).split("</h1>")[1])[0] in ("New mech", "New card", f"New {game.words.army}")
    addresses = links(page, "Print")
    assert [client.get(address).status_code for address in (addresses[0], addresses[-1])] == [200, 200]


def test_a_tile_in_the_hangar_prints_and_shares(owner):
    mech, catalogue = (stow(owner.hangar, each[0]).get_absolute_url() for each in (DESIGNS, EPISHELL_DESIGNS))
    page = owner.get("/hangar/")
    assert links(page, "Print") == [f"{mech}print/"]
    assert set(links(page, "Share")) == {f"{mech}share/", f"{catalogue}share/"}
