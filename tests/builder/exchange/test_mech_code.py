import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.exchange.mech_code import read_code, write_code
from builder.exchange.reading import Unreadable
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.weapons import ARCS, SIZES, TYPES, Weapon
from tests.house_rules import CLUB_RULES, LANCER, full_mech_sets, mechs_under


@st.composite
def weapons(draw):
    kind = draw(st.sampled_from(TYPES))
    return Weapon(
        type=kind,
        size=draw(st.sampled_from(SIZES)),
        arcs=draw(st.lists(st.sampled_from(ARCS), min_size=1, unique=True)),
        ammo_mass=0 if kind == "laser" else draw(st.integers(0, 200)),
    )


@given(
    st.sampled_from(["Mule", " a~b.c&d=e ", "Żubr 装甲", "1-2~~"]),
    st.lists(weapons(), max_size=8),
    st.integers(1, 25),
)
def test_a_mech_comes_back_the_same(name, carried, copies):
    carried = [weapon for weapon in carried for _ in range(copies)]
    mech = Mech(name=name, mass=200, body=1, armor=0, engine=20, fcs=3, weapons=carried)
    assert read_code(write_code(mech)) == mech


@settings(max_examples=25)
@given(full_mech_sets().flatmap(mechs_under), st.sampled_from([None, CLUB_RULES]))
def test_house_weapons_come_back_the_same_even_when_missing(mech, other):
    for each in (mech, mech.under(other)):
        code = write_code(each)
        assert read_code(code, each.house_rules) == each and ":" not in code


def test_a_code_with_house_weapons_keeps_its_meaning():
    code = "100-16-32-4-1~_arc-lance_3f2._rail-gun_3lf.l3f.m1f~Lancer"
    assert read_code(code, CLUB_RULES) == LANCER
    assert [weapon.missing for weapon in read_code(code).weapons] == [True, True, False, False]


def test_links_already_made_keep_their_meaning():
    assert read_code("90-15-32-4-2~a3f3.2xl2lfr~Name") == Mech(
        name="Name",
        mass=90,
        body=15,
        armor=32,
        engine=4,
        fcs=2,
        weapons=[
            Weapon(type="autocannon", size="large", ammo_mass=3),
            *[Weapon(type="laser", size="medium")] * 2,
        ],
    )


@pytest.mark.parametrize(
    ("code", "says"),
    [
        ("90-15-32", "cut short"),
        ("90-15-32-4-2~l1f.l4f~N", "weapon 2"),
        ("90-15-32-4-2~_1ff_1f~N", "weapon 1"),
        ("90-15-32-4-2~_1_1f~N", "must not be blank"),
        ("90-15-32-4-2~201xl1f~N", "more than 200 weapons"),
        ("900-15-32-4-2~~N", "mass: must be at most 200"),
        ("90-15-32-4-2~l1f2~N", "a laser takes no ammunition"),
        ("90-15-32-4-2~~\0", "control character"),
    ],
)
def test_a_damaged_code_is_refused_with_the_cause(code, says):
    with pytest.raises(Unreadable, match=says):
        read_code(code)
