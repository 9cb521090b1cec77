"""Identical weapons share a row of the designer, and keep their numbers."""

import re
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.forms.full_mech.designer import Designer
from builder.models import MechDesign
from builder.models.stowing import stow
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.weapons import Weapon
from tests.pages import Tab, stored

LASER, RACK = Weapon(type="laser", size="small"), Weapon(type="missile", size="small")
GUN = Weapon(type="autocannon", size="small")
FULLER, NAMED = RACK.but(ammo_mass=1), RACK.but(nickname="Bess")
BARE = Mech(name="Mule", mass=100, body=17, armor=34, engine=4)


@pytest.fixture
def designer(owner):
    def open_on(*weapons, **changes):
        item = stow(owner.hangar, BARE.but(weapons=weapons, **changes))
        return Tab(owner, item), lambda: list(stored(item).content.weapons)

    return open_on


def titles(tab):
    return re.findall(r'<h3 id="weapons-\w+-title">([^<]+)', tab.html)


@given(st.lists(st.sampled_from([LASER, RACK, FULLER, NAMED, GUN]), max_size=12))
def test_opening_a_mech_never_changes_its_weapons(weapons):
    item = MechDesign()
    vars(item)["content"] = BARE.but(weapons=weapons)
    editor = Designer(item)
    assert editor.content == item.content
    assert [shown.weapon for shown in editor.weapons] == list(dict.fromkeys(weapons))
    assert all(weapons[number - 1] == shown.weapon for shown in editor.weapons for number in shown.numbers)


def test_a_row_names_its_numbers_and_an_edit_reaches_each_in_its_place(designer):
    tab, weapons = designer(RACK, LASER, RACK, RACK, NAMED)
    assert titles(tab) == ["1, 3–4. Small missile rack", "2. Small laser", "5. Small missile rack “Bess”"]
    assert "9 t · 27 pts · <b>6 salvoes each" in tab.send(weapons__0__ammo_mass="1")
    assert weapons() == [FULLER, LASER, FULLER, FULLER, NAMED]


def test_more_follow_the_rows_last_and_fewer_go_from_its_end(designer):
    tab, weapons = designer(RACK, LASER, RACK, GUN)
    tab.send(weapons__0__count="3", redraw="yes")
    assert weapons() == [RACK, LASER, RACK, RACK, GUN]
    assert titles(tab)[-1] == "5. Small autocannon" and 'aria-label="Remove weapon 5"' in tab.html
    tab.send(weapons__0__count="1")
    assert weapons() == [RACK, LASER, GUN]


def test_a_button_adds_to_the_row_of_just_that_weapon(designer):
    tab, weapons = designer(LASER, FULLER)
    assert "<b>2 t · 8 pts</b>" in tab.html
    for op in ("mount:laser:small", "mount:missile:small", "mount:missile:small"):
        tab.send(op)
    assert weapons() == [LASER, LASER, FULLER, RACK, RACK]
    assert len(titles(tab)) == 3


@pytest.mark.parametrize("mounted", [[RACK, RACK, RACK, GUN], [RACK, GUN, RACK, LASER]])
def test_one_is_split_off_in_its_place_and_rows_never_join_while_edited(designer, mounted):
    tab, weapons = designer(*mounted)
    tab.send("split:0")
    keys = tab.fields["weapons"]
    assert weapons() == mounted and titles(tab)[1] == "3. Small missile rack"
    tab.send(**{f"weapons-{keys[1]}-ammo_mass": "1"})
    assert weapons() == [*mounted[:2], FULLER, mounted[3]]
    tab.send("fix:armor:32", **{f"weapons-{keys[1]}-ammo_mass": "0"})
    assert (weapons(), tab.fields["weapons"]) == (mounted, keys)
    tab.send(f"split:{keys[1]}")
    assert tab.fields["weapons"] == keys


def test_only_a_move_numbers_the_weapons_as_the_rows_stand(designer):
    tab, weapons = designer(RACK, LASER, RACK, GUN)
    tab.send("row:weapons:up:0")
    assert weapons() == [RACK, LASER, RACK, GUN]
    tab.send("row:weapons:up:3")
    assert weapons() == [RACK, RACK, GUN, LASER]
    for op in ("undo", "row:weapons:remove:3"):
        tab.send(op)
    assert weapons() == [RACK, LASER, RACK]


def test_a_remark_is_made_once_on_its_own_row(designer):
    apart = GUN.but(arcs=["left", "right"])
    tab, weapons = designer(LASER, LASER, apart, apart)
    assert re.findall('value="(fix:weapons[^"]+)"', tab.html) == ["fix:weapons-2-arcs:left,front,right"]
    tab.send("fix:weapons-2-arcs:left,front,right")
    assert [len(weapon.arcs) for weapon in weapons()] == [3] * 4


@pytest.mark.parametrize(
    ("count", "says"),
    [("0", "1 too low"), ("201", "1 too high"), ("200", "1 too many"), ("x", "whole number")],
)
def test_a_wrong_count_is_named_and_nothing_is_stored(designer, count, says):
    tab, weapons = designer(LASER, RACK)
    assert says in tab.send(weapons__0__count=count)
    assert (tab.state, weapons()) == ("invalid", [LASER, RACK])


def test_a_post_with_a_row_for_each_weapon_works_as_in_release_1(designer):
    mounted = [LASER, LASER, NAMED, GUN]
    tab, weapons = designer(*mounted)
    tab.fields = {
        name: tab.fields[name] for name in ("revision", "name", "mass", "body", "armor", "engine", "fcs")
    }
    tab.fields["weapons"] = list("0123")
    for key, weapon in enumerate(mounted):
        tab.fields |= {
            f"weapons-{key}-{name}": getattr(weapon, name) for name in ("type", "size", "arcs", "ammo_mass")
        }
    tab.send("mount:laser:small", weapons__1__arcs=["left"])
    assert weapons() == [LASER, LASER.but(arcs=["left"]), NAMED, GUN, LASER]


def test_a_loadout_that_tops_up_part_of_a_row_splits_it_and_its_way_back_mends_it(designer, owner):
    cannon = Weapon(type="autocannon", size="large", nickname="Bess")
    tab, weapons = designer(cannon, LASER, cannon, mass=60, body=11, armor=23)
    found = owner.get(f"{tab.url}fill/?fill-style=close-in&fill-arcs=front")
    back, fill = map(unescape, re.findall('value="(loadout:[^"]+)"', found.text))
    tab.send(fill)
    assert (weapons(), len(titles(tab))) == ([cannon.but(ammo_mass=1), LASER, cannon], 3)
    tab.send(back)
    assert (weapons(), tab.fields["weapons"]) == ([cannon, LASER, cannon], ["0", "1"])
