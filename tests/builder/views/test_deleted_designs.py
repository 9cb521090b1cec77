"""Emptying the bin leaves whole the history of every army that once held what was in it."""

import json

import pytest
from django.urls import reverse

from builder.exchange.archive import read_archive, split_into_parts, write_archive
from builder.exchange.reading import Unreadable
from builder.models import ArmyList, DeletedDesign, Hangar, Item, history
from builder.models.stowing import stow
from builder.rules.epishell.catalogue import starter_set
from tests.games.support import sample_armies
from tests.pages import Tab, stored


def armies():
    squad = sample_armies("epishell")[0].but(catalogue=starter_set().but(name="Ours"))
    return [sample_armies("full-mech")[0], sample_armies("delayed-damage")[0], squad]


def lose_a_design(owner, army):
    """Takes the catalogue or the first unit out of the army, and deletes it for good."""
    roster = army.content
    design = roster.catalogue or roster.lines[0].design
    army.commit(
        roster.but(catalogue=None) if roster.catalogue else roster.but(lines=roster.lines[1:]), army.revision
    )
    Item.objects.get(pk=design).set_deleted(True)
    owner.post(reverse("hangar-empty-bin"))
    assert not Item.objects.filter(pk=design).exists()
    return design


@pytest.mark.parametrize("record", armies(), ids=lambda army: army.game)
@pytest.mark.parametrize("way_back", ["undo", "restore"])
def test_the_army_goes_back_to_what_it_was(owner, hangar, record, way_back):
    army = stow(hangar, record)
    design = lose_a_design(owner, army)
    if way_back == "undo":
        Tab(owner, stored(army)).send("undo")
    else:
        assert owner.post(reverse("item-restore", args=["army", army.id, 1])).status_code == 302
    assert stored(army).to_record() == record
    assert Item.objects.get(pk=design).deleted
    assert owner.get(army.get_absolute_url()).status_code == 200


def test_its_history_still_names_and_prices_the_design(owner, army, mech):
    Tab(owner, army).send(units__0__count="3")
    lose_a_design(owner, stored(army))
    expected = [(924, 0, ["Mechs: removed Bulwark"]), (616, 924, ["Bulwark, count: 2 → 3"])]
    assert [(step.before, step.after, step.changes) for step in history.moves(stored(army))] == expected
    steps = owner.get(reverse("item-history", args=["army", army.id])).context["steps"]
    assert [(step.before, step.after, step.changes) for step in steps[:2]] == expected


def test_two_armies_get_one_design_back_as_it_was_last_edited(owner, hangar, army, mech):
    twin = ArmyList.create(hangar, army.game, army.content)
    twin.commit(twin.content.but(lines=()), 1)
    lose_a_design(owner, army)
    stored(army).restore(1)
    stored(mech).commit(mech.content.but(armor=2), 1)
    lose_a_design(owner, stored(army))
    for each in (twin, army):
        stored(each).restore(1)
        assert stored(each).to_record().units[0].armor == 2
    assert hangar.items.filter(kind="mech").count() == 1


def test_the_copy_goes_with_the_army(owner, army, mech):
    lose_a_design(owner, army)
    army.set_deleted(True)
    owner.post(reverse("hangar-empty-bin"))
    assert not DeletedDesign.objects.exists()


def test_the_copy_travels_in_an_archive(owner, hangar, army):
    record = army.to_record()
    lose_a_design(owner, army)
    (members,) = split_into_parts(hangar)
    elsewhere = Hangar.objects.create()
    read_archive(write_archive(members)).store(elsewhere)
    ArmyList.objects.get(hangar=elsewhere).restore(1)
    assert ArmyList.objects.get(hangar=elsewhere).to_record() == record

    ((name, member),) = members.items()
    damaged = json.loads(member)
    damaged["deleted_designs"][0]["content"]["mass"] = 0
    with pytest.raises(Unreadable, match=r"deleted_designs\[0\]\.content\.mass"):
        read_archive(write_archive({name: json.dumps(damaged).encode()}))


@pytest.mark.parametrize("record", armies(), ids=lambda army: army.game)
def test_where_no_copy_was_kept_the_rest_comes_back_and_says_so(owner, hangar, record):
    army = stow(hangar, record)
    army.commit(army.content.but(name="Second"), 1)
    lose_a_design(owner, army)
    DeletedDesign.objects.all().delete()
    lines = army.content.lines
    assert "which is left out" in owner.get(reverse("item-history", args=["army", army.id])).text
    tab = Tab(owner, stored(army))
    tab.send("undo")
    tab.send("undo")
    assert (stored(army).name, stored(army).content.lines) == (record.name, lines)
    page = owner.post(reverse("item-restore", args=["army", army.id, 2]), follow=True)
    assert "Version 2 is back, without what was deleted for good." in page.text
    assert (stored(army).name, stored(army).content.lines) == ("Second", lines)


def test_where_no_copy_was_kept_earlier_moves_are_still_told(owner, hangar):
    army = stow(hangar, sample_armies("full-mech")[0])
    army.commit(army.content.but(lines=army.content.lines[:-1]), 1)
    lose_a_design(owner, army)
    DeletedDesign.objects.all().delete()
    assert [(step.changes, step.incomplete) for step in history.moves(stored(army))] == [
        (["Mechs: removed Sandpiper"], True)
    ]
