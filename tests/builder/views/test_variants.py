import pytest
from django.urls import reverse

from builder.forms.army import ArmyEditor
from builder.models import Item, MechDesign
from builder.models.stowing import stow
from builder.rules._table import RULES
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.table import GAMES
from tests.pages import BULWARK, Tab, stored


def make_variant(tab, army, line=0, **typed):
    fields = {**tab.fields, "line": tab.fields["units"][line], **typed}
    return tab.client.post(reverse("item-variant", args=["army", army.id]), fields)


def names(army):
    return [unit.name for unit in stored(army).to_record().units]


def test_a_variant_takes_the_line_in_this_army_alone(owner, hangar, army, mech):
    other = stow(hangar, army.to_record(), reuse=True)
    tab = Tab(owner, army)
    tab.send(units__0__call_signs="One, Two", units__0__pilots="Ada", units__0__notes="Red")
    before = stored(army).content.lines[0]

    reply = make_variant(tab, army)

    variant = MechDesign.loaded().exclude(pk=mech.id).get()
    assert reply.url == f"{variant.get_absolute_url()}?army={army.id}"
    assert variant.content == mech.content.but(name="Bulwark (variant)")
    assert stored(army).content.lines == (before.but(design=variant.id),)
    assert (names(other), stored(mech).revision) == (["Bulwark"], 1)
    Tab(owner, army).send("undo")
    assert stored(army).content.lines == (before,)


@pytest.mark.parametrize("key", ["full-mech", "delayed-damage"])
def test_a_stock_line_becomes_a_design(owner, hangar, key):
    army, stock = stow(hangar, ArmyEditor.blank(GAMES[key])), RULES[GAMES[key]].sample_designs[0]
    tab = Tab(owner, army)
    tab.send("stock:0")
    make_variant(tab, army)
    [line] = stored(army).content.lines
    assert army.designs([line.design])[line.design].content == stock.but(name=f"{stock.name} (variant)")
    assert line.details == {}


def test_however_it_is_asked_again_there_is_one(owner, army):
    tab = Tab(owner, army)
    first = make_variant(tab, army)
    assert make_variant(tab, army).url == first.url
    assert make_variant(tab, army, once="another").status_code == 409
    assert make_variant(Tab(owner, army), army).url == first.url
    assert MechDesign.objects.count() == 2


def test_variants_are_numbered_within_the_longest_name(owner, hangar):
    army = stow(hangar, FullMechArmy(name="x", units=[{**BULWARK, "name": "M" * 80}] * 2))
    for line in (0, 1):
        make_variant(Tab(owner, army), army, line)
    assert names(army) == ["M" * 70 + " (variant)", "M" * 68 + " (variant 2)"]


def test_a_page_that_cannot_be_saved_makes_none(owner, army):
    reply = make_variant(Tab(owner, army), army, name="")
    assert reply.status_code == 409 and "Mend what is marked" in reply.text
    assert (Item.objects.count(), stored(army).revision) == (2, 1)


def test_a_line_leads_to_its_design_as_part_of_the_army(owner, army, mech):
    assert f'href="{mech.get_absolute_url()}?army={army.id}"' in Tab(owner, army).html
