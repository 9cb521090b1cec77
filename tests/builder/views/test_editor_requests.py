"""An editor's requests when they come twice or late, and what Undo and Redo keep."""

import re
from html import unescape

import pytest

from builder.exchange.mech_code import write_code
from builder.models import Item
from builder.models.stowing import stow
from builder.rules.delayed_damage.samples import KILNWARDEN
from builder.rules.epishell.catalogue import starter_set
from builder.rules.epishell.hexmap import HexMap
from builder.rules.epishell.samples import ARMIES as SQUADS
from builder.rules.full_mech.weapons import Weapon
from builder.rules.table import GAMES
from builder.views import editing
from tests.pages import Tab, stored

SAMPLES = {
    f"{key} {type(record).__name__}": record
    for key, game in GAMES.items()
    for group in ("ARMIES", "DESIGNS")
    for record in getattr(game.part("builder.rules.{}.samples"), group)
}


def send_twice(tab, op="", **typed):
    """As if the first reply were lost."""
    fields = dict(tab.fields)
    tab.send(op, **typed)
    once = list(Item.objects.order_by("pk").values_list("pk", "revision"))
    tab.fields = fields
    tab.send(op, **typed)
    assert list(Item.objects.order_by("pk").values_list("pk", "revision")) == once, op


@pytest.mark.parametrize("kind", SAMPLES)
def test_every_button_of_every_editor_sent_twice_acts_once(owner, kind):
    tab = Tab(owner, stow(owner.hangar, SAMPLES[kind]))
    buttons = map(unescape, re.findall('name="op" value="([^"]+)"', tab.html))
    one_of_each = {tuple(op.split(":")[: 3 if op.startswith("row:") else 1]): op for op in buttons}
    for op in one_of_each.values():
        send_twice(tab, op)
        assert tab.state == "saved", op


@pytest.mark.parametrize("typed", [{}, {"name": "Hasty"}])
def test_undo_and_redo_sent_twice_take_one_step(owner, mech, typed):
    tab = Tab(owner, mech)
    for armor in ("30", "28"):
        tab.send(armor=armor)
    send_twice(tab, "undo", **typed)
    assert (tab.state, stored(mech).armor) == ("saved", 28 if typed else 30)
    send_twice(tab, "redo")
    assert (tab.state, stored(mech).armor, stored(mech).name) == ("saved", 28, typed.get("name", "Bulwark"))


def test_another_devices_undo_is_not_taken_for_ones_own(owner, mech):
    Tab(owner, mech).send(armor="30")
    tab, other = Tab(owner, mech), Tab(owner, mech)
    other.send(armor="28")
    other.send("undo")
    tab.send("undo")
    assert (tab.state, stored(mech).armor) == ("conflict", 30)


def test_a_save_overtaken_by_its_own_first_sending_is_no_conflict(owner, mech, monkeypatch):
    tab, save = Tab(owner, mech), editing._save

    def overtaken(editor, *rest):
        monkeypatch.undo()
        stored(mech).commit(editor.content, 1)
        return save(editor, *rest)

    monkeypatch.setattr(editing, "_save", overtaken)
    tab.send(armor="30")
    assert (tab.state, stored(mech).revision) == ("saved", 2)


def test_redo_brings_back_what_could_not_be_saved(owner, mech):
    tab = Tab(owner, mech)
    tab.send(armor="30")
    tab.send("mount:laser:small", name="", engine="3")
    assert "Redo brings it back" in tab.send("undo")
    assert (tab.state, tab.fields["name"], tab.fields["armor"]) == ("saved", ["Bulwark"], ["30"])
    for op, armor in (("undo", 32), ("redo", 30)):
        tab.send(op)
        assert (tab.state, stored(mech).armor) == ("saved", armor)
    for _ in range(2):
        tab.send("redo")
        assert (tab.state, tab.fields["engine"], len(tab.fields["weapons"])) == ("invalid", ["3"], 5)
    tab.send(name="Mended")
    assert (stored(mech).engine, len(stored(mech).content.weapons)) == (3, 6)


def test_one_value_is_one_step_of_undo(owner, mech):
    tab = Tab(owner, mech)
    for mass in ("1", "12", "125"):
        tab.send(mass=mass, began="1")
    tab.send("undo")
    assert stored(mech).mass == 100
    tab.send("redo")
    assert stored(mech).mass == 125


def test_undo_passes_what_was_saved_on_the_way_to_a_blank(owner, mech):
    tab = Tab(owner, mech)
    for name in ("Bul", "B", ""):
        tab.send(name=name, began="1")
    send_twice(tab, "undo")
    assert (tab.state, stored(mech).name) == ("saved", "Bulwark")


def test_typing_that_ends_where_it_began_is_no_step(owner, mech):
    tab = Tab(owner, mech)
    tab.send(engine="3")
    for mass in ("10", "100"):
        tab.send(mass=mass, began="2")
    tab.send("undo")
    assert stored(mech).engine == 4


@pytest.mark.parametrize("earlier", ["row:weapons:remove:0", "row:weapons:up:3", "row:weapons:copy:1"])
def test_a_tap_that_waited_behind_undo_finds_its_row(owner, mech, earlier):
    tab = Tab(owner, mech)
    tab.send("row:weapons:down:1")
    for op in (earlier, "undo", "row:weapons:remove:3"):
        tab.send(op)
    assert [weapon.type for weapon in stored(mech).content.weapons] == ["laser"] * 3 + ["autocannon"]


def test_a_row_that_another_device_replaced_is_not_mistaken_for_it(owner, mech):
    tab, weapons = Tab(owner, mech), list(mech.content.weapons)
    weapons[1] = weapons[1].but(size="small")
    mech.commit(mech.content.but(weapons=weapons), 1)
    tab.send("refresh")
    assert "no longer here, so nothing was done" in tab.send("row:weapons:copy:1")
    assert stored(mech).revision == 2


def test_undo_keeps_the_brush_and_the_tool(owner):
    item = stow(owner.hangar, HexMap(name="Marsh", plates=[{"types": ["obscure"]}]))
    tab = Tab(owner, item)
    tab.send("plate:obscure:mine")
    tab.send("stroke:plates-mine:0303 0304:", tool="erase")
    assert stored(item).content.plates[1].hexes == ("0303", "0304")
    tab.send("undo")
    assert (tab.fields["brush"], tab.fields["tool"]) == (["plates-mine"], ["erase"])
    tab.send("undo")
    assert "nothing was done" in tab.send("stroke:plates-mine:0505:")
    assert stored(item).content == item.content


@pytest.mark.parametrize(
    ("record", "field"),
    [
        (KILNWARDEN, "range"),
        (KILNWARDEN, "armor"),
        (
            SAMPLES["full-mech Mech"].but(weapons=[Weapon(type="missile", size="small")]),
            "weapons-0-ammo_mass",
        ),
        (SQUADS[0], "units-0-aim"),
        (starter_set(), "equipment-0-plus"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_blank_reads_0_where_a_file_may_leave_it_out(owner, record, field):
    item = stow(owner.hangar, record)
    tab = Tab(owner, item)
    for text in ("1", ""):
        tab.send(**{field: text})
    assert (tab.state, Tab(owner, item).fields[field]) == ("saved", ["0"])


def test_a_loadout_goes_only_on_the_mech_that_it_was_found_for(owner, mech):
    filled = mech.content.but(weapons=[*mech.content.weapons, Weapon(type="laser", size="small")])
    tab, op = Tab(owner, mech), f"loadout:{write_code(mech.content)}:{write_code(filled)}"
    assert "nothing was done" in tab.send(op, armor="30")
    assert "Mend what is marked first" in tab.send(op, armor="-1")
    assert "out of date" in tab.send("loadout:a:b")
    tab.send(op, armor="32", name="")
    tab.send(name="Named")
    assert (tab.state, stored(mech).content) == ("saved", filled.but(name="Named"))
