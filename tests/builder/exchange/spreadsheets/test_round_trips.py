import csv
import io

import pytest
from hypothesis import given
from openpyxl import load_workbook

from builder.exchange.spreadsheets.armies import read_sheet, write_csv, write_xlsx
from builder.rules.delayed_damage.army import ListedCard
from builder.rules.full_mech import weapons
from builder.rules.full_mech.army import FullMechArmy, ListedMech
from tests.strategies import ARMIES, CARD, MECH, without_photos

any_army = ARMIES["full-mech"] | ARMIES["delayed-damage"]


def test_every_key_of_a_unit_is_tried():
    written = {key for key, field in ListedMech.model_fields.items() if not field.exclude}
    assert (set(MECH), set(CARD)) == (written, set(ListedCard.model_fields))


@pytest.mark.parametrize("write", [write_csv, write_xlsx])
@given(army=any_army)
def test_an_export_reads_back_the_same(write, army):
    assert read_sheet(write(army), None, "Some other name") == without_photos(army)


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
