"""Colours, photographs, pilots, notes and call signs in an army's editor."""

import pytest

from builder.forms._colours import SCHEMES
from builder.models.stowing import stow
from builder.rules._personal import Colours, Personal
from builder.rules._table import RULES
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.table import GAMES
from tests.pages import BULWARK, Tab, stored

OWN = Personal(photo="a" * 32, pilots=("Vega, M.",), notes="Chipped\nleft arm")
PAINT = Colours(main="#102030", trim="#fedcba")
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def first_unit(army):
    return stored(army).to_record().units[0]


@each_game
def test_saving_drops_none_of_it(owner, hangar, game):
    sample = RULES[game].sample_armies[0]
    unit = sample.units[0].but(personal=OWN, call_signs=["Smith, Jr."])
    record = sample.but(colours=PAINT, units=[unit, *sample.units[1:]])
    tab = Tab(owner, army := stow(hangar, record))
    tab.send("row:units:down:0")
    tab.send("row:units:up:0", name="Renamed")
    assert stored(army).to_record() == record.but(name="Renamed")


@each_game
def test_each_can_be_typed_and_changes_no_figure(owner, hangar, game):
    sample = RULES[game].sample_armies[0]
    tab = Tab(owner, army := stow(hangar, sample))
    tab.send("paint:navy", units__0__photo=OWN.photo, units__0__notes=OWN.notes)
    assert stored(army).content.colours == SCHEMES["navy"]
    tab.send(trim_colour="#00ff00")
    record = stored(army).to_record()
    assert record.colours == SCHEMES["navy"].but(trim="#00ff00")
    assert record.units[0].personal == OWN.but(pilots=())
    assert record.check() == sample.check()
    tab.send("paint:none")
    assert stored(army).content.colours is None


def test_the_drawing_is_in_the_armys_colours(owner, army):
    tab = Tab(owner, army)
    plain = tab.send().split('class="army-line-picture"')[1].split("</svg>")[0]
    assert plain not in tab.send("paint:crimson")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"units__0__notes": "x" * 501}, "1 too long: the most is 500 characters."),
        ({"units__0__pilots": "x" * 81}, "1 too long: the most is 80 characters."),
        ({"units__0__photo": "../x"}, "not one of your photographs"),
        ({"main_colour": '"><script>'}, "Enter a colour such as"),
    ],
)
def test_what_is_wrong_is_named_and_not_stored(owner, army, typed, cause):
    assert cause in Tab(owner, army).send(redraw="yes", **typed)
    assert stored(army).revision == 1


def test_a_copied_line_needs_its_own_pilots(owner, army):
    Tab(owner, army).send("row:units:copy:0", units__0__pilots="Ada", units__0__notes="Red")
    assert stored(army).content.lines[1].personal == Personal(notes="Red")


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("One, Two", ("One", "Two")),
        ("One,Two,\r\n", ("One", "Two")),
        (", Two", ("", "Two")),
        (f"{'a' * 80}, {'b' * 80}", ("a" * 80, "b" * 80)),
        ("Smith, Jr.\nJones", ("Smith, Jr.", "Jones")),
    ],
)
def test_commas_on_one_line_divide_names(owner, army, typed, names):
    Tab(owner, army).send(units__0__call_signs=typed, units__0__pilots=typed, notes=typed)
    tab = Tab(owner, army)
    tab.send(units__0__call_signs=typed, name="Saved again")
    assert (first_unit(army).call_signs, first_unit(army).personal.pilots) == (names, names)


@pytest.mark.parametrize("sign", ["Smith, Jr.", " Smith ,Jr. ", ","])
def test_a_stored_call_sign_keeps_its_comma(owner, hangar, sign):
    army = stow(hangar, FullMechArmy(name="x", units=[{**BULWARK, "call_signs": [sign]}]))
    tab = Tab(owner, army)
    tab.send(units__0__count="2")
    assert first_unit(army).call_signs == (sign,)
    tab.send(units__0__call_signs=f"{sign}\nJones")
    assert first_unit(army).call_signs == (sign, "Jones")


def test_one_more_call_sign_can_be_typed_after_a_reload(owner, army):
    Tab(owner, army).send(units__0__call_signs="One, Two")
    tab = Tab(owner, army)
    tab.send(units__0__call_signs=tab.fields["units-0-call_signs"][0] + ", Three")
    assert stored(army).content.lines[0].call_signs == ("One", "Two", "Three")


def test_two_call_signs_are_not_taken_for_a_stored_one_with_a_comma(owner, army):
    line = army.content.lines[0]
    lines = (line.but(call_signs=["One, Two"]), line.but(call_signs=["One", "Two"]))
    army.commit(army.content.but(lines=lines), army.revision)
    Tab(owner, army).send(name="Renamed")
    assert stored(army).content.lines == lines


def test_searching_follows_another_devices_change_but_editing_still_asks(owner, army):
    searching, editing = Tab(owner, army), Tab(owner, army)
    Tab(owner, army).send(name="Theirs")
    searching.send(find="heron")
    editing.send(find="heron", notes="Mine")
    assert (searching.state, editing.state) == ("saved", "conflict")
    assert (searching.fields["name"], searching.fields["find"]) == (["Theirs"], ["heron"])
    assert stored(army).name == "Theirs"
