"""An army's picker, and Fill the last points."""

import re
from html import unescape
from urllib.parse import parse_qsl

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from builder.forms import _filling
from builder.forms.army import ArmyEditor
from builder.models import Item
from builder.models._tag import Tag
from builder.models.stowing import stow
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.samples import DESIGNS
from builder.rules.table import GAMES
from tests.pages import BULWARK, Tab, fields_of, stored


def mule(number, **changes):
    """It costs 50 points, and 2 more for each of `number`."""
    return Mech(**{"name": f"Mk {number}", "mass": 40, "body": 5, "armor": number, "engine": 0} | changes)


@pytest.fixture
def mules(hangar):
    return [stow(hangar, mule(number)) for number in range(1, 21)]


def offered(html):
    return re.findall(r"Add </span><b>(.*?)</b>", html)


def counted(html):
    return " ".join(re.search('id="offers-count">(.*?)</p>', html, re.S)[1].split())


def fillers(html):
    return re.findall('value="(take:[^"]*)"', html)


def total(army):
    return stored(army).report.points


def test_pages_reach_every_design_and_say_how_many(owner, army, mules):
    tab, everything = Tab(owner, army), 21 + len(DESIGNS)
    seen = offered(tab.send(**{"find-sort": "name"}))
    assert counted(tab.html) == f"1–12 of {everything}"
    while len(seen) < everything:
        seen += offered(tab.send("page:later"))
    assert seen == ["Bulwark", *(f"Mk {n}" for n in range(1, 21)), *sorted(each.name for each in DESIGNS)]
    assert counted(tab.send(find="mk")) == f"1–12 of 20 found, among {everything}"
    assert offered(tab.send("page:later")) == offered(tab.send("page:later")) == seen[13:21]
    assert stored(army).revision == 1


def test_it_searches_as_the_hangar_does(owner, hangar, army):
    flayer = stow(hangar, mule(1, name="Écorcheur", engine=9, weapons=[{"type": "missile", "size": "large"}]))
    Tag.objects.create(item=flayer, hangar=hangar, name="Saturday", key="saturday")
    own = {"find-source": "hangar"}
    for asked in (
        {"find": "ecorcheur"},
        {"find": "large missile", **own},
        {"find-tag": "Saturday"},
        {"find-unit_class": "light", **own},
        {"find-speed_from": "9", **own},
        {"find-points_to": "300", **own},
    ):
        assert offered(Tab(owner, army).send(**asked)) == ["Écorcheur"]


def test_a_search_outlasts_undo_and_a_wrong_one_stops_no_save(owner, army):
    tab = Tab(owner, army)
    assert "Enter a whole number" in tab.send(name="Renamed", find="bul", **{"find-points_to": "x"})
    assert stored(army).name == "Renamed"
    assert offered(tab.send("undo")) == ["Bulwark"] and tab.fields["find"] == ["bul"]


def test_what_fits_goes_by_this_armys_prices(owner, hangar):
    stow(hangar, Mech(**BULWARK | {"mass": 101}))
    tab = Tab(owner, stow(hangar, FullMechArmy(name="x", points_limit=310)))
    assert "Bulwark" in offered(tab.send(**{"find-fits": "on"}))
    assert "Bulwark" not in offered(tab.send(ruling_engine_rounding="up"))


def test_the_tapped_design_stays_though_no_more_of_it_fits(owner, hangar, mules):
    tab = Tab(owner, stow(hangar, FullMechArmy(name="x", points_limit=144)))
    html = tab.send(f"enlist:{mules[-1].id}", find="mk", **{"find-fits": "on"})
    assert offered(html) == ["Mk 20", "Mk 2", "Mk 1"]
    assert html.count('<b class="figure">54</b> left') == 2


def test_an_unchanged_copy_stands_for_its_stock_design(owner, hangar, army):
    copy = stow(hangar, DESIGNS[0])
    html = Tab(owner, army).send(find=copy.name)
    assert offered(html) == [copy.name] and f"enlist:{copy.id}" in html


def test_a_larger_hangar_takes_no_more_queries(owner, hangar, army):
    counts = []
    for first in (0, 15):
        for number in range(first, first + 15):
            stow(hangar, mule(number))
        tab = Tab(owner, army)
        with CaptureQueriesContext(connection) as queries:
            tab.send("fill", find="mk")
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize("key", ["full-mech", "mechstorm", "delayed-damage"])
def test_a_combination_is_added_whole_once_and_undone_in_one_step(owner, hangar, key):
    army = stow(hangar, ArmyEditor.blank(GAMES[key]))
    tab = Tab(owner, army)
    offers = fillers(tab.send("fill:open"))
    assert len(offers) > 1 and stored(army).revision == 1
    asked = dict(tab.fields)
    assert not fillers(tab.send(offers[0]))
    assert army.points_limit - 2 <= total(army) <= army.points_limit and stored(army).to_record().size > 1
    assert "so it was not added" in tab.send(offers[1])

    tab.fields = asked
    tab.send(offers[0])
    assert (tab.state, stored(army).revision, Item.objects.count()) == ("saved", 2, 1)
    tab.send("undo")
    assert total(army) == 0


def test_filling_takes_only_legal_designs_that_match(owner, hangar, mules):
    overloaded = stow(hangar, mule(36))
    other = stow(hangar, mule(11, name="Other", mass=90))
    assert (overloaded.report.points, overloaded.report.legal, other.report.points) == (122, False, 122)
    tab = Tab(owner, stow(hangar, FullMechArmy(name="x", points_limit=122)))
    offers = " ".join(fillers(tab.send("fill:open")))
    assert other.id in offers and overloaded.id not in offers and "stock" not in offers
    offers = " ".join(fillers(tab.send("fill:open", find="mk")))
    assert offers and other.id not in offers


def test_typing_never_works_it_out(owner, army, monkeypatch):
    tab = Tab(owner, army)
    assert fillers(tab.send("fill:open"))
    monkeypatch.delattr(_filling, "combinations")
    assert 'id="fillers"' not in tab.send(name="Renamed")
    assert re.search('id="fillers"[^>]*></div>', tab.send(units__0__count="1"))


def test_when_nothing_fits_it_says_so(owner, army):
    assert "costs so little" in Tab(owner, army).send("fill:open", points_limit="620")
    assert "Nothing left to fill" in Tab(owner, army).send("fill:open", points_limit="616")


@pytest.mark.parametrize("op", ["take:row.units.1", "take:stock.0.999", "take:stock.0.0"])
def test_a_combination_that_was_never_offered_is_refused(owner, army, op):
    tab = Tab(owner, army)
    tab.send("fill:open")
    assert "so it was not added" in tab.send(op)
    assert stored(army).revision == 1


def test_no_two_combinations_read_alike(owner, hangar):
    for _ in range(3):
        stow(hangar, mule(1))
    tab = Tab(owner, stow(hangar, FullMechArmy(name="x", points_limit=60)))
    assert len(fillers(tab.send("fill:open"))) == 1


def test_namesakes_crowd_out_no_other_combination(owner, hangar):
    for number in range(2, 6):
        stow(hangar, mule(1, name=f"Other {number}"))
    for _ in range(6):
        stow(hangar, mule(1))
    tab = Tab(owner, stow(hangar, FullMechArmy(name="x", points_limit=60)))
    assert len(fillers(tab.send("fill:open"))) == 5


def test_the_address_holds_the_search_and_nothing_of_the_army(owner, army, mules):
    asked = {"find": "mk 1 &é", "find-fits": "on", "find-sort": "name", "find-speed_to": "0"}
    query = unescape(re.search('data-query="(.*?)"', Tab(owner, army).send(**asked))[1])
    assert dict(parse_qsl(query)) == asked
    fields = fields_of(owner.get(f"{army.get_absolute_url()}?{query}&name=Other&filling=asked").text)
    assert {name: fields[name][0] for name in asked} == asked
    assert (fields["name"], fields["filling"]) == ([army.name], [""])
    assert 'data-query=""' in Tab(owner, army).send()
