"""A photograph, notes, a shape and weapons' names in the designers."""

import re
from html import unescape

import pytest

from builder.exchange.mech_code import write_code
from builder.models.stowing import stow
from builder.rules.delayed_damage.samples import KILNWARDEN
from builder.rules.full_mech.mech import SHAPES, Mech
from builder.rules.full_mech.weapons import Weapon
from tests.pages import Tab, stored

OWN = {"photo": "a" * 32, "notes": "Left knee sticks.\nRepaint it."}
CANNON = Weapon(type="autocannon", size="large")
PLAIN = Mech(name="Mule", mass=60, body=10, armor=20, engine=4, weapons=[CANNON, CANNON])
MULE = PLAIN.but(**OWN, shape="tank", weapons=[CANNON.but(nickname="<b>Bess"), CANNON])
both_designers = pytest.mark.parametrize("record", [MULE, KILNWARDEN.but(**OWN)], ids=["mech", "card"])


def test_they_are_typed_shown_as_text_and_cleared(owner):
    item = stow(owner.hangar, PLAIN.but(weapons=[CANNON]))
    tab = Tab(owner, item)
    html = tab.send(**OWN, shape="tank", weapons__0__nickname=" <b>Bess ")
    assert stored(item).content == MULE.but(weapons=MULE.weapons[:1])
    assert html.count("Large autocannon “&lt;b&gt;Bess”") >= 2 and "<b>Bess" not in html
    tab.send(photo="", notes="", shape="", weapons__0__nickname="")
    assert stored(item).content == item.content


@both_designers
def test_saving_and_undo_keep_them(owner, record):
    item = stow(owner.hangar, record)
    tab = Tab(owner, item)
    for op, typed, armor in (("", {"armor": "9"}, 9), ("undo", {}, record.armor), ("redo", {}, 9)):
        tab.send(op, **typed)
        assert stored(item).content == record.but(armor=armor)


@both_designers
def test_a_post_that_knows_nothing_of_them_keeps_them(owner, record):
    item = stow(owner.hangar, record)
    tab = Tab(owner, item)
    tab.fields = {name: texts for name, texts in tab.fields.items() if name not in (*OWN, "shape")}
    tab.send(armor="9")
    assert stored(item).content == record.but(armor=9)


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ({"weapons__0__nickname": "x" * 32}, "2 too long: the most is 30"),
        ({"weapons__0__nickname": "a\nb"}, "must fit on one line"),
        ({"notes": "x" * 4001}, "1 too long"),
        ({"shape": "dragon"}, "valid choice"),
    ],
)
def test_a_wrong_one_is_named_and_nothing_is_stored(owner, typed, says):
    item = stow(owner.hangar, MULE)
    assert says in Tab(owner, item).send(**typed)
    assert stored(item).revision == 1


def test_a_code_leaves_them_out():
    assert write_code(MULE) == write_code(PLAIN) == "60-10-20-4-1~2xa3f~Mule"


def test_a_loadout_and_its_way_back_keep_them(owner):
    item = stow(owner.hangar, MULE)
    tab, found = Tab(owner, item), owner.get(f"/mech/{item.id}/fill/?fill-style=brawl&fill-arcs=front")
    back, fill = map(unescape, re.findall('value="(loadout:[^"]+)"', found.text))
    tab.send(fill)
    filled = stored(item).content
    assert filled == found.context["suggestion"].after.mech != MULE
    assert (filled.weapons[0].nickname, filled.notes) == ("<b>Bess", MULE.notes)
    tab.send(back)
    assert stored(item).content == MULE


def test_each_shape_has_a_picture_of_its_own(owner, mech):
    addresses = re.findall(r'<img src="([^"]+/shapes/[^"]+)"', Tab(owner, mech).html)
    pictures = {owner.get(address).text for address in addresses}
    assert len(pictures) == len(SHAPES) and all(each.startswith("<svg") for each in pictures)
    assert owner.get("/full-mech/shapes/dragon.svg").status_code == 404
