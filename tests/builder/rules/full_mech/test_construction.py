import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.rules.full_mech import advice, frame
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.construction import build
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.rulings import FullMechRulings
from tests.pages import BULWARK


@pytest.mark.parametrize(
    ("mass", "rating", "nearest", "up"),
    [(50, 1, 3, 3), (45, 2, 5, 5), (1, 1, 1, 1), (42, 1, 2, 3), (200, 0, 0, 0)],
)
def test_engine_halves_go_up(mass, rating, nearest, up):
    assert frame.engine_mass(mass, rating, FullMechRulings()) == nearest
    assert frame.engine_mass(mass, rating, FullMechRulings(engine_rounding="up")) == up


@pytest.mark.parametrize(
    ("ruling", "rows"), [("short-last", (5, 5, 5, 2)), ("even", (5, 4, 4, 4)), ("fours", (4, 4, 4, 4, 1))]
)
def test_body_rows(ruling, rows):
    assert frame.body_rows(17, FullMechRulings(body_rows=ruling)) == rows


@given(st.integers(1, 200), st.integers(1, 200), st.sampled_from(["short-last", "even", "fours"]))
def test_no_box_is_lost(mass, boxes, ruling):
    rows = frame.body_rows(boxes, FullMechRulings(body_rows=ruling))
    assert sum(rows) == sum(frame.armor_layers(mass, boxes)) == boxes and all(rows)


def test_the_suggested_body_and_armor_never_draw_a_warning():
    for mass in range(1, 201):
        body = advice.suggested_body(mass)
        mech = Mech(name="x", mass=mass, body=body, armor=advice.suggested_armor(mass, body), engine=1)
        assert [problem.code for problem in advice.warnings(mech)] == ["no-weapons"]


@given(st.integers(1, 200), st.integers(1, 200), st.integers(0, 200))
def test_each_fix_removes_its_warning(mass, body, armor):
    mech = Mech(name="x", mass=mass, body=body, armor=armor, engine=0)
    for problem in build(mech).problems:
        if problem.fix:
            mended = mech.but(**{problem.field: problem.fix.value})
            assert problem.code not in [each.code for each in build(mended).problems]


@pytest.mark.parametrize(("engine", "mass"), [(10, 120), (15, None)])
def test_an_overweight_mech_is_offered_the_least_chassis_that_carries_it(engine, mass):
    over = build(Mech(name="x", mass=100, body=20, armor=40, engine=engine)).problems[0]
    assert (over.code, over.fix and over.fix.value) == ("over-mass", mass)


def test_copies_of_one_name_are_numbered_across_lines():
    units = [{**BULWARK, "count": 2, "call_signs": ["", "Ace"]}, {**BULWARK, "name": "Lone"}, BULWARK]
    labels = [copy.label for copy in FullMechArmy(name="x", units=units).copies()]
    assert labels == ["Bulwark #1", "Bulwark #2 “Ace”", "Lone", "Bulwark #3"]
