import pytest
from django.urls import reverse

from builder.models import Stale, history
from builder.rules import limits
from tests.pages import Tab, stored


def test_the_page_says_what_changed_and_what_it_did_to_the_points(owner, mech):
    tab = Tab(owner, mech)
    tab.send(armor="34")
    tab.send(weapons__1__count="1")
    tab.send(weapons__3__ammo_mass="3")
    tab.send("row:weapons:up:4")
    steps = owner.get(reverse("item-history", args=["mech", mech.id])).context["steps"]
    assert [(step.changes, step.gain) for step in steps] == [
        (["Weapons: reordered"], 0),
        (["Medium missile, extra ammunition: 1 → 3"], 6),
        (["Weapons: removed medium laser"], -6),
        (["Armor: 32 → 34"], 4),
        ([], 0),
    ]


def test_restoring_keeps_the_later_versions(owner, mech):
    original = mech.content
    Tab(owner, mech).send("row:weapons:remove:0", name="Changed")
    owner.post(reverse("item-restore", args=["mech", mech.id, 1]))
    assert stored(mech).content == original
    assert [version.content["name"] for version in mech.versions.order_by("number")] == [
        "Bulwark",
        "Changed",
        "Bulwark",
    ]


def test_an_army_says_why_its_total_moved(owner, army, mech):
    Tab(owner, mech).send(armor="34")
    Tab(owner, mech).send(name="Renamed")
    Tab(owner, army).send(units__0__count="3")
    Tab(owner, mech).send(fcs="1")
    assert [
        (step.before, step.after, step.changes, bool(step.design)) for step in history.moves(stored(army))
    ] == [
        (936, 924, ["FCS: 2 → 1"], True),
        (624, 936, ["Renamed, count: 2 → 3"], False),
        (616, 624, ["Armor: 32 → 34"], True),
    ]


def test_only_the_oldest_versions_past_the_limit_go(mech, monkeypatch):
    monkeypatch.setattr(limits, "VERSIONS_AN_ITEM", 10)
    for armor in range(49):
        mech.commit(mech.content.but(armor=armor), mech.revision)
    assert sorted(mech.versions.values_list("number", flat=True)) == list(range(41, 51))


def test_of_two_writers_from_one_revision_only_the_first_wins(mech):
    first, second = stored(mech), stored(mech)
    first.commit(first.content.but(armor=1), 1)
    with pytest.raises(Stale):
        second.commit(second.content.but(armor=2), 1)
    assert stored(mech).armor == 1
