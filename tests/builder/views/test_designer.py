import pytest
from django.urls import reverse

from builder.models import Hangar, MechDesign
from builder.models.stowing import stow
from builder.rules.full_mech.mech import Mech
from tests.pages import BULWARK, Tab, stored


@pytest.fixture
def tab(owner, mech):
    return Tab(owner, mech)


def kinds(mech):
    return [f"{weapon.size} {weapon.type}" for weapon in stored(mech).content.weapons]


def test_a_first_visitor_starts_designing_at_once(client, db):
    page = client.post(reverse("new", args=["full-mech", "mech"]), follow=True)
    assert "New mech" in page.text
    assert MechDesign.objects.get().hangar == Hangar.objects.get(key=client.cookies["hangar"].value)


def test_typing_saves_and_sends_no_inputs_back(tab, mech):
    html = tab.send(armor="34")
    assert (tab.state, stored(mech).armor) == ("saved", 34)
    assert ">312<" in html and 'name="armor"' not in html


def test_saving_what_is_stored_makes_no_version(tab, mech):
    tab.send()
    assert stored(mech).revision == 1


def test_an_overweight_design_is_kept_as_a_draft(tab, mech, owner):
    assert "7 t over" in tab.send(armor="50")
    assert (tab.state, stored(mech).armor) == ("saved", 50)
    assert "Not legal" in owner.get(reverse("hangar")).text


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ({"mass": "205"}, "5 too high"),
        ({"body": "-2"}, "3 too low"),
        ({"engine": "2.5"}, "whole number from 0 to 20"),
        ({"name": "x" * 83}, "3 too long"),
        ({"name": "a\x07"}, "control character"),
        ({"name": " "}, "Give it a name"),
        ({"weapons__0__arcs": []}, "Pick at least one arc"),
        ({"weapons__0__ammo_mass": "1"}, "a laser takes no ammunition"),
    ],
)
def test_a_wrong_value_is_named_and_nothing_is_stored(tab, mech, typed, says):
    assert says in tab.send(**typed)
    assert (tab.state, stored(mech).revision) == ("invalid", 1)


def test_a_wrong_value_survives_a_click(tab):
    tab.send("mount:laser:small", mass="999")
    assert tab.fields["mass"] == ["999"] and len(tab.fields["weapons"]) == 5


def test_weapons_are_added_copied_moved_and_removed(tab, mech):
    for op in ("mount:missile:small", "row:weapons:copy:4", "row:weapons:remove:1", "row:weapons:remove:1"):
        tab.send(op)
    tab.send("row:weapons:down:0")
    tab.send("row:weapons:up:4")
    assert kinds(mech) == [
        "medium missile",
        "large autocannon",
        "large laser",
        "large autocannon",
        "small missile",
    ]


def test_the_weapon_limit_is_stated(owner, hangar):
    full = stow(hangar, Mech(**{**BULWARK, "weapons": [{"type": "laser", "size": "small"}] * 200}))
    assert "at most 200" in Tab(owner, full).send("mount:laser:small")
    assert len(kinds(full)) == 200


def test_a_warning_offers_its_fix_and_a_mass_its_suggestion(tab, mech):
    assert 'value="fix:armor:32"' in tab.send(armor="33")
    tab.send("fix:armor:32")
    assert stored(mech).armor == 32
    assert 'value="suggest:26:51"' in tab.send(mass="150")
    tab.send("suggest:26:51")
    assert (stored(mech).body, stored(mech).armor) == (26, 51)


def test_two_tabs_never_silently_overwrite_each_other(tab, owner, mech):
    Tab(owner, mech).send(armor="30")
    assert "changed in another tab" in tab.send(name="Mine")
    tab.send(engine="3")
    assert (tab.state, stored(mech).name) == ("conflict", "Bulwark")
    tab.send("overwrite")
    assert (stored(mech).name, stored(mech).armor) == ("Mine", 32)
    assert mech.versions.get(number=2).content["armor"] == 30


def test_a_retried_save_is_no_conflict(tab, mech):
    tab.send(armor="30")
    tab.send(revision="1")
    assert (tab.state, stored(mech).revision) == ("saved", 2)


def test_undo_and_redo_walk_any_number_of_steps(tab, mech):
    for armor in ("30", "28", "26"):
        tab.send(armor=armor)
    seen = []
    for op in ("undo", "undo", "redo", "undo", "undo", "undo", "redo", "redo", "redo", "redo"):
        tab.send(op)
        seen.append(stored(mech).armor)
    assert seen == [28, 30, 28, 30, 32, 32, 30, 28, 26, 26]


@pytest.mark.parametrize("op", ["nonsense", "row", "mount:x:y", "row:x:y:z", "fix:a", "row:weapons:up:none"])
def test_an_unknown_operation_changes_nothing(tab, mech, op):
    tab.send(op)
    assert stored(mech).revision == 1


def test_a_save_makes_a_fixed_number_of_queries(tab, django_assert_max_num_queries):
    # Now and then one also measures the hangar against its quota.
    with django_assert_max_num_queries(12):
        tab.send(armor="29")
    with django_assert_max_num_queries(7):
        tab.send(armor="30")
