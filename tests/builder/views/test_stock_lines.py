"""A stock design in an army: the line holds the record, and the hangar gains nothing."""

import pytest
from django.urls import reverse

from builder.exchange import archive
from builder.exchange.parcels import read_parcel
from builder.forms.army import ArmyEditor
from builder.models import ArmyList, Item, Share
from builder.models.roster import Line
from builder.models.stowing import stow
from builder.rules._table import RULES
from builder.rules.table import GAMES
from games.models import Match
from tests.pages import Tab, stored

each_game = pytest.mark.parametrize("key", ["full-mech", "delayed-damage"])


@each_game
def test_stock_joins_an_army_and_leaves_no_copy(owner, hangar, stranger, key):
    army, stock = stow(hangar, ArmyEditor.blank(GAMES[key])), RULES[GAMES[key]].sample_designs
    tab = Tab(owner, army)
    for op in ("stock:1", "stock:0", "stock:1"):
        tab.send(op)
    units = stored(army).to_record().units
    assert [(unit.name, unit.count) for unit in units] == [(stock[1].name, 2), (stock[0].name, 1)]
    assert Item.objects.count() == 1
    assert f'href="/games/{key}/samples/designs/1/"' in tab.html

    for route in ("item-history", "item-moves", "item-json", "item-csv", "item-export"):
        assert stock[1].name in owner.get(reverse(route, args=["army", army.id])).text
    assert stock[1].name in stranger.get(Share.objects.create(item=army).get_absolute_url()).text

    tab.send("undo")
    tab.send("undo")
    tab.send("redo")
    assert [unit.count for unit in stored(army).to_record().units] == [1, 1]


@each_game
def test_a_change_to_the_stock_never_moves_an_army(owner, hangar, key):
    army, today = stow(hangar, ArmyEditor.blank(GAMES[key])), RULES[GAMES[key]].sample_designs[0]
    earlier = today.but(armor=today.armor + 1)
    army.commit(army.content.but(lines=[Line(details=earlier.as_json())]), army.revision)
    tab = Tab(owner, army)
    assert "/samples/designs/0/" not in tab.html
    tab.send(units__0__count="2")
    tab.send("stock:0")
    units = stored(army).to_record().units
    assert [(unit.armor, unit.count) for unit in units] == [(earlier.armor, 2), (today.armor, 1)]


def test_a_line_that_names_nothing_is_not_stored(owner, army):
    assert "no longer in the stock" in Tab(owner, army).send(units__0__design="", units__0__stock="0" * 16)
    assert stored(army).revision == 1


@each_game
def test_a_stock_line_goes_into_archives_and_matches(owner, hangar, stranger, key):
    army = stow(hangar, ArmyEditor.blank(GAMES[key]))
    Tab(owner, army).send("stock:0")

    (part,) = archive.split_into_parts(hangar)
    read_parcel(archive.write_archive(part), "").store(stranger.hangar)
    assert ArmyList.objects.get(hangar=stranger.hangar).content == stored(army).content
    assert Item.objects.count() == 2

    owner.post(f"/matches/new/?game={key}", {"a-army": army.id, "b-army": army.id})
    assert Match.objects.get().opening.armies["A"] == stored(army).to_record()
