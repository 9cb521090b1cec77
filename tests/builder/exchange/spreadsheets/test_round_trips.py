import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from builder.exchange.spreadsheets.armies import read_sheet, write_csv, write_xlsx
from builder.rules.delayed_damage import card
from builder.rules.delayed_damage.army import DelayedDamageArmy, ListedCard
from builder.rules.full_mech import weapons
from builder.rules.full_mech.army import FullMechArmy, ListedMech

quick = settings(derandomize=True, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck))
AWKWARD = [*"=+-@'\",;|\t #Żж漢7", "_x000D_", "none", "Total", "sep=;", "\xa0", "\u2028"]
labels = st.lists(st.sampled_from(AWKWARD), max_size=5).map("".join)
names = labels.filter(str.strip)
notes = st.lists(st.sampled_from([*AWKWARD, "\n", "\r\n", "\r"]), max_size=6).map("".join)
listed = {"name": names, "count": st.integers(1, 9), "call_signs": st.lists(labels, max_size=3)}


def rulings_of(army):
    switches = army.model_fields["rulings"].annotation.switches()
    return st.fixed_dictionaries({s.key: st.sampled_from([o.value for o in s.options]) for s in switches})


def armies(army, unit, **more):
    limit = st.none() | st.integers(0, 10**6)
    keys = {"name": names, "notes": notes, "points_limit": limit, "rulings": rulings_of(army), **more}
    return st.fixed_dictionaries({**keys, "units": st.lists(unit, max_size=3)}).map(army.model_validate)


@st.composite
def mounts(draw):
    kind = draw(st.sampled_from(weapons.TYPES))
    return {
        "type": kind,
        "size": draw(st.sampled_from(weapons.SIZES)),
        "arcs": draw(st.lists(st.sampled_from(weapons.ARCS), min_size=1, unique=True)),
        "ammo_mass": 0 if kind == "laser" else draw(st.integers(0, 200)),
    }


def dials(low, **sizes):
    return st.lists(st.fixed_dictionaries(dict.fromkeys(card.FIGURES, st.integers(low, 99))), **sizes)


MECH = {
    **listed,
    **dict.fromkeys(("mass", "body", "fcs"), st.integers(1, 200)),
    **dict.fromkeys(("armor", "engine"), st.integers(0, 20)),
    "weapons": st.lists(mounts(), max_size=3).map(lambda found: found + found[-1:] + found[:1]),
}
CARD = {
    **listed,
    **dict.fromkeys(("range", "armor"), st.integers(0, 99)),
    **dict.fromkeys(("heat_limit", "vent"), st.integers(1, 20)),
    "kind": st.sampled_from(card.KINDS),
    "points": st.integers(0, card.MOST_POINTS),
    "damage_type": st.sampled_from(card.DAMAGE_TYPES),
    "command": st.booleans(),
    "abilities": notes,
    "dial": dials(0, min_size=1, max_size=3),
    "heat_dial": dials(-99, max_size=3),
}
any_army = armies(FullMechArmy, st.fixed_dictionaries(MECH)) | armies(
    DelayedDamageArmy, st.fixed_dictionaries(CARD), orders=st.integers(1, 200)
)


def test_every_key_of_a_unit_is_tried():
    assert (set(MECH), set(CARD)) == (set(ListedMech.model_fields), set(ListedCard.model_fields))


@pytest.mark.parametrize("write", [write_csv, write_xlsx])
@quick
@given(army=any_army)
def test_an_export_reads_back_the_same(write, army):
    assert read_sheet(write(army), None, "Some other name") == army


@quick
@given(army=any_army)
def test_no_exported_cell_is_a_formula(army):
    for row in csv.reader(io.StringIO(write_csv(army).decode("utf-8-sig"), newline="")):
        assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in row)
    sheet = load_workbook(io.BytesIO(write_xlsx(army))).active
    assert {cell.data_type for row in sheet for cell in row if cell.value is not None} <= {"s", "n"}


@pytest.mark.parametrize("write", [write_csv, write_xlsx])
def test_the_largest_army_comes_back(write):
    guns = [
        {"type": "missile", "size": size, "arcs": weapons.ARCS, "ammo_mass": 200} for size in weapons.SIZES
    ]
    figures = {"mass": 200, "body": 200, "armor": 200, "engine": 20}
    heavy = ListedMech(name="Ж" * 80, **figures, weapons=(guns * 67)[:200], call_signs=['"' * 80] * 200)
    army = FullMechArmy(name="Horde", units=(heavy, *[ListedMech(name="Pawn", **figures)] * 199))
    assert read_sheet(write(army), None, "") == army
