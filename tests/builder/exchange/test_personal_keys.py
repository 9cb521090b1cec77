"""Photographs, colours, shapes, pilots, notes and weapons' names in files."""

import jsonschema
import pytest

from builder.exchange.documents import army_schema, as_bytes, design_schema, document_of
from builder.exchange.parcels import read_parcel
from builder.exchange.reading import Unreadable
from builder.exchange.spreadsheets.armies import read_with_notes, write_csv
from builder.models import ArmyList, MechDesign
from builder.rules.full_mech.samples import ARMIES, DESIGNS

PHOTO = "0123456789abcdef" * 2
MECH = DESIGNS[0].but(
    shape="tank", photo=PHOTO, notes="Rusty", weapons=[{"type": "laser", "size": "small", "nickname": "Zap"}]
)
ARMY = ARMIES[0].but(
    colours={"main": "#112233", "trim": "#ffeedd"},
    units=[{**MECH.as_json(), "personal": {"photo": PHOTO, "pilots": ["Ada"], "notes": "Leads"}}],
)
HEADINGS = "Name,Mass,Body,Armor,Engine"


@pytest.mark.parametrize(
    ("record", "model", "schema"), [(ARMY, ArmyList, army_schema), (MECH, MechDesign, design_schema)]
)
def test_json_carries_them_and_its_schema_knows_them(hangar, record, model, schema):
    jsonschema.validate(document_of(record), schema())
    read_parcel(as_bytes(document_of(record)), "").store(hangar)
    assert model.objects.get().to_record() == record


def test_a_plain_army_gains_no_column():
    headings = write_csv(ARMIES[0]).decode("utf-8-sig").splitlines()[0].replace('"', "")
    assert (
        headings
        == "Name,Count,Mass,Body,Armor,Engine,FCS,Weapons,Call signs,Army name,Army points limit,Army notes"
    )


def test_a_players_own_columns_are_still_left_out():
    sheet = f"{HEADINGS},Notes,Pilot,Shape,Army colours,Note on design\nImp,40,7,10,4,a,b,c,red,d"
    reading = read_with_notes(sheet.encode(), None, "Mine")
    assert reading.army.units[0].as_json().keys().isdisjoint({"notes", "personal", "shape"})
    assert reading.notes == (
        'Columns left out: "Notes", "Pilot", "Shape", "Army colours", "Note on design".',
    )


def test_a_weapons_name_may_be_typed_in_curly_quotes():
    sheet = f'{HEADINGS},Weapons\nImp,40,7,10,4,"2x large laser “Left, 2x (Hook”, small laser"'
    weapons = read_with_notes(sheet.encode(), None, "Mine").army.units[0].weapons
    assert [weapon.nickname for weapon in weapons] == ["Left, 2x (Hook", "Left, 2x (Hook", ""]


@pytest.mark.parametrize(
    ("heading", "cell", "says"),
    [
        ("Drawn as", "blob", "must be runner"),
        ("Army colour codes", "red", "must be two colours"),
        ("Notes in army", "a" * 501, "is longer than 500"),
        ("Pilots in army", "a" * 81, "entry 1 is longer than 80"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_cell_is_named(heading, cell, says):
    with pytest.raises(Unreadable, match=rf"row 2, column F \({heading}\): {says}"):
        read_with_notes(f"{HEADINGS},{heading}\nImp,40,7,10,4,{cell}".encode(), None, "Mine")
