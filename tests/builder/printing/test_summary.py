import re
from dataclasses import replace

import pytest

from builder.printing.army import army_document
from builder.printing.document import A4, LETTER
from builder.printing.markup import sheet_html
from builder.printing.order import Order
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.samples import DESIGNS
from builder.rules.table import GAMES
from builder.views.printing.delivery import site_press
from tests.builder.printing.own_armies import army_of, summary_of
from tests.paper import pages_of, squeezed

pytestmark = pytest.mark.usefixtures("pango")


def summary(army, share_url=""):
    document = army_document(Order(army, LETTER), share_url=share_url)
    sheets = tuple(sheet for sheet in document.sheets if sheet.title.startswith("Summary"))
    pages = pages_of(site_press().pdf(replace(document, sheets=sheets)).content)
    assert len(pages) == len(sheets)
    return pages


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_has_one_in_its_own_words(game):
    army = game.part("builder.rules.{}.samples").ARMIES[0]
    (page,) = summary(army, "https://club.example/s/abcdefgh/")
    assert f"{game.title} · {game.words.army} summary".upper() in page
    assert all(unit.name in page for unit in army.units)
    assert all(switch.title in page for switch in game.rulings.switches())
    assert (f"Total {army.check().points}" in page) == game.has_points
    assert "https://club.example/s/abcdefgh/" in page and "NOT LEGAL" not in page


def test_an_army_over_its_limit_says_by_how_much():
    army = FullMechArmy(name="Greedy", points_limit=90, units=[dict(DESIGNS[0])])
    (page,) = summary(army)
    assert f"NOT LEGAL {army.check().points - 90} points over the limit of 90" in page


def test_an_empty_army_prints():
    assert "No mechs yet" in summary(FullMechArmy(name="Empty"))[0]


def test_a_dozen_mechs_and_a_link_fit_one_page():
    army = FullMechArmy(name="Company", units=[dict(design) for design in (DESIGNS * 2)[:12]])
    assert len(summary(army, "https://club.example/s/abcdefgh/")) == 1


def test_long_rosters_and_notes_lose_nothing():
    signs = [f"{number:W>80}" for number in range(30)]
    units = [{**dict(DESIGNS[0]), "count": 30, "call_signs": signs}]
    units += [{**dict(DESIGNS[-1]), "name": f"{number:M>80}"} for number in range(20)]
    army = FullMechArmy(name="Щ" * 80, notes="Ю" * 3000 + "\nline" * 150 + " the end", units=units)
    pages = summary(army, "https://club.example/s/abcdefgh/")
    text = squeezed("".join(pages))
    assert all(name in text for name in (*signs, *(unit.name for unit in army.units)))
    assert (text.count("Ю"), text.count("line"), text.count("Total")) == (3000, 150, 1)
    assert "the end" in pages[-1]


def markup(army, paper=A4):
    document = summary_of(army, paper)
    return [sheet_html(document, sheet) for sheet in document.sheets]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_pictures_are_as_large_as_one_page_allows_and_each_unit_is_on_the_track(game):
    for size, tiles in ((1, "roster-1"), (4, "roster-3"), (12, "roster-6")):
        army = army_of(game, size).but(notes="", **({"squad_size": size} if game.key == "epishell" else {}))
        (page,) = markup(army)
        assert page.count(f"roster-line {tiles}") == size and "Opponent" in page
        assert re.findall('"turn-label">([^<]*)', page)[-size:] == [unit.name for unit in army.units]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_largest_army_has_a_tile_for_every_line(game):
    army = army_of(game, 200)
    pages = markup(army, LETTER)
    assert re.findall("<h4[^>]*> ([^<]*)", "".join(pages)) == [unit.name for unit in army.units]
    assert len(pages) <= 14 and "".join(pages).count("Opponent") == 1


def test_a_line_has_its_key_figures_and_its_crew():
    unit = {**dict(DESIGNS[0]), "count": 2, "call_signs": ["Pip"], "personal": {"pilots": ["Ines", "Bo"]}}
    army = FullMechArmy(name="Pair", units=[unit])
    (page,), mech = summary(army), DESIGNS[0]
    figures = f'TONS {mech.mass} WALK {mech.engine}" ARMOR {mech.armor} BODY {mech.body} FCS {mech.fcs}'
    for wanted in (figures, "#1 “Pip” (Ines), #2 Pilot Bo", f"{army.check().points // 2} each"):
        assert squeezed(wanted) in squeezed(page)
