"""The hangar's page as a search: its filters, its table and its counts."""

import re
from html import unescape

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from builder.models._tag import set_tags
from builder.models.stowing import stow
from builder.rules._table import RULES
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.firepower import by_range
from builder.rules.full_mech.mech import Mech
from builder.rules.table import GAMES
from tests.pages import BULWARK

SCOUT = Mech(name="Scout", mass=21, body=3, armor=3, engine=8)


def look(client, **query):
    return client.get(reverse("hangar"), query)


def listed(client, **query):
    return [item.name for item in look(client, **query).context["items"]]


def words_of(html):
    return " ".join(unescape(strip_tags(html)).split())


@pytest.fixture
def mixed(hangar, mech):
    set_tags(stow(hangar, SCOUT), ["Red & <b>"])
    stow(hangar, RULES[GAMES["delayed-damage"]].sample_designs[0].but(name="Card"))
    stow(hangar, RULES[GAMES["epishell"]].sample_armies[0].but(name="Squad"))


def test_each_filter_narrows_the_list_and_the_page_says_how_far(owner, mixed):
    assert listed(owner, game="full-mech", sort="name") == ["Bulwark", "Scout"]
    assert listed(owner, kind="army") == ["Squad"] and listed(owner, unit_class="mech") == ["Card"]
    assert listed(owner, speed_from=8, game="full-mech") == listed(owner, points_to=60) == ["Scout"]
    assert "1 of 4 matches" in words_of(look(owner, q="autocannon bulw").text)
    assert "4 things" in words_of(look(owner).text)


def test_a_tag_on_a_tile_leads_to_all_that_have_it(owner, mixed):
    (address,) = re.findall(r'class="tag" href="([^"]*)">Red &amp; &lt;b&gt;<', look(owner).text)
    page = owner.get(reverse("hangar") + unescape(address))
    assert [item.name for item in page.context["items"]] == ["Scout"]
    assert "1 of 4 tagged" in words_of(page.text)


def test_what_fits_an_army_is_priced_by_its_rulings(owner, hangar, stranger, mixed):
    ruled = FullMechArmy(name="List", rulings={"engine_rounding": "up"}, units=[dict(SCOUT)])
    price = ruled.check().points
    army = stow(hangar, ruled.but(points_limit=2 * price), reuse=True)
    page = look(owner, fits=army.id)
    assert [(each.item.name, each.report.points) for each in page.context["shelf"].found] == [
        ("Scout", price)
    ]
    assert f"has {price} of its {2 * price} points left" in words_of(page.text)
    army.commit(army.content.but(points_limit=2 * price - 1), 1)
    assert listed(owner, fits=army.id) == []
    army.commit(army.content.but(points_limit=1), 2)
    assert "already over its limit" in look(owner, fits=army.id).text
    refused = look(stranger, fits=army.id).text
    assert "has been deleted, or has no points limit" in refused and ">List<" not in refused


def test_the_table_gives_the_designers_figures_and_is_remembered(owner, mech):
    near, middle, far = by_range(Mech(**BULWARK).weapons)[1::2]
    row = f'Medium 4" {mech.report.points} {near:.1f} {middle:.1f} {far:.1f}'
    assert row in words_of(look(owner, view="table").text)
    assert row in words_of(look(owner).text)
    assert "<table" not in look(owner, view="tiles").text + look(owner).text


def test_each_heading_sorts_both_ways_with_blanks_last(owner, mixed):
    for index, heading in enumerate(look(owner, view="table").context["shelf"].headings):
        first = look(owner, sort=heading.next_sort).context["shelf"]
        second = look(owner, sort=first.headings[index].next_sort).context["shelf"]
        assert not first.form.errors and not second.form.errors
        assert {each.headings[index].sorted for each in (first, second)} == {"ascending", "descending"}
        assert first.items != second.items
        assert heading.column == "name" or first.items[-1].name == second.items[-1].name == "Squad"


@pytest.mark.parametrize("text", ["\0", "x" * 81, "-1", "9" * 30, "'\"<%_\\", "\u0301"])
def test_odd_text_in_any_field_still_gives_the_page(owner, mech, text):
    fields = [*look(owner).context["form"].fields, "page"]
    assert {look(owner, **{name: text}).status_code for name in fields} == {200}
