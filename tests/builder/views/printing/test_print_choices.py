"""Layouts, some of an army's units, and blank sheets."""

import re

import pytest

from builder.models import Hangar, Share
from builder.models.stowing import stow
from builder.printing._layouts import layouts_of
from builder.printing._selection import read_selection, write_selection
from builder.printing.army import army_document
from builder.printing.markup import sheet_html
from builder.printing.order import Order
from builder.rules._table import RULES
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.samples import DESIGNS
from builder.rules.table import GAMES
from tests.games.seats import post, start_match, url_of
from tests.games.support import skirmish
from tests.photographs import photograph

LANCE = FullMechArmy(name="Lance", units=[{**dict(DESIGNS[0]), "count": 3}, dict(DESIGNS[1])])
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@pytest.fixture
def army(hangar):
    return stow(hangar, LANCE)


@pytest.fixture
def url(army):
    return f"{army.get_absolute_url()}print/"


def checked(page, key):
    return re.findall(rf'name="{key}" value="([^"]+)"\s+checked', page.text)


@every_game
def test_every_layout_prints_only_the_chosen_copy_under_its_own_number(owner, client, hangar, game):
    sample = RULES[game].sample_armies[0]
    line = sample.units[0].but(count=3, call_signs=["Alfa", "Bravo", "Coda"])
    army = stow(hangar, sample.but(units=[line]))
    link = Share.objects.create(item=army)
    assert list(layouts_of(game))[-2:] == ["cards", "standees"]
    for layout in layouts_of(game):
        for visitor, at in ((owner, army), (client, link)):
            page = visitor.get(
                f"{at.get_absolute_url()}print/", {"output": "page", "layout": layout, "units": "2"}
            )
            assert "#2" in page.text and "Bravo" in page.text
            assert "Alfa" not in page.text and "Coda" not in page.text


def test_a_match_prints_one_units_card_with_its_damage(client, hangar):
    match = start_match(hangar, skirmish())
    post(match, do="correct", **{"set:units.B2.shields": "2"})
    pages = [
        client.get(url_of(match, "watch", f"print/b/?output=page&layout=cards&units={at}")) for at in "12"
    ]
    assert [(page.text.count('"pc-card"'), page.text.count("☒")) for page in pages] == [(1, 0), (1, 4)]


@pytest.mark.parametrize("layout", ["one", "cards"])
def test_a_chosen_copy_keeps_its_own_damage(layout):
    damage = ({"engine_hits": 2}, {"engine_hits": 1}, {}, {})
    document = army_document(Order(LANCE, layout=layout, damage=damage, places=frozenset({2})), summary=False)
    (sheet,) = document.sheets
    assert sheet.title == "Sandpiper #2" and sheet_html(document, sheet).count("☒") == 1


@pytest.mark.parametrize(
    ("query", "ticked", "summary"),
    [
        ("", "1234", "yes"),
        ("units=1-2,4", "124", "no"),
        ("units=&units=3&units=4&summary=yes", "34", "yes"),
        ("layout=cards", "1234", "no"),
        ("layout=standees", "1234", "no"),
        ("layout=cards&summary=yes", "1234", "yes"),
    ],
)
def test_the_address_sets_the_units_and_the_summarys_default(owner, url, query, ticked, summary):
    page = owner.get(f"{url}?{query}")
    assert (checked(page, "units"), checked(page, "summary")) == (list(ticked), [summary])
    preview = re.search(r'id="print-preview"[^>]* src="([^"]*)"', page.text)[1].replace("&amp;", "&")
    shown = owner.get(f"{url}{preview}").text
    assert ("army summary" in shown) == (summary == "yes")
    assert summary == "yes" or ("Sandpiper #3" in shown) == ("3" in ticked)


@pytest.mark.parametrize(
    ("units", "cause"),
    [
        ("", "Choose at least one"),
        ("5", "no unit 5: the list has 4"),
        ("0-2", "no unit 0"),
        ("1-999999", "no unit 999999"),
        ("9" * 5000, "such as 1-3,7"),
        ("²", "such as 1-3,7"),
    ],
    ids=range(6),
)
def test_a_wrong_selection_is_named_in_every_output(owner, url, units, cause):
    for output, status in (("", 400), ("pdf", 400), ("progress", 400), ("preview", 200)):
        response = owner.get(url, {"units": units, "output": output})
        assert response.status_code == status and cause in response.text


def test_a_selection_is_written_in_runs_and_all_is_none():
    assert write_selection(read_selection("7, 3-1,2 9-10", 10)) == "1-3,7,9-10"
    assert read_selection("1-2,3", 3) is None


def test_a_selection_is_not_applied_to_another_versions_units(owner, army, url):
    earlier = LANCE.but(units=LANCE.units[::-1])
    link = Share.objects.create(item=army, frozen=earlier.as_json())
    query = {"output": "page", "link": link.token}
    assert owner.get(url, query).status_code == 200
    refused = owner.get(url, {**query, "units": "4"})
    assert refused.status_code == 400 and "has other mechs" in refused.text


def test_the_summary_has_the_photographs_of_units_that_are_not_chosen(owner, army, url):
    photograph(army)
    pages = [owner.get(url, {"output": "page", "units": "4", "summary": each}).text for each in ("yes", "no")]
    assert [page.count("data:image/jpeg") for page in pages] == [1, 0]


def test_a_lone_mech_has_nothing_to_select(owner, hangar):
    page = owner.get(f"{stow(hangar, DESIGNS[0]).get_absolute_url()}print/").text
    assert 'name="units"' not in page and "Pocket cards" in page and "/games/full-mech/blank/" in page


@every_game
def test_blank_sheets_need_no_army_and_no_hangar(client, db, game):
    url = f"/games/{game.key}/blank/"
    assert f"Blank sheets for {game.title}" in client.get(url).text
    for reference, pages in (("no", 1), ("yes", 2)):
        page = client.get(url, {"output": "page", "reference": reference}).text
        assert page.count('class="sheet"') == pages and "☐" in page
    assert not Hangar.objects.exists() and client.get("/games/chess/blank/").status_code == 404
