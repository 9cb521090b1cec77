"""Cells that do not hold what the player typed: formulas, errors, dates and escapes."""

import io
import re
from datetime import date, time, timedelta

import pytest
from openpyxl import load_workbook

from builder.exchange.reading import Unreadable
from builder.exchange.spreadsheets.armies import read_sheet, read_with_notes, write_xlsx
from tests.builder.exchange.spreadsheets.books import CASES, edited, workbook

MECH = {"Name": "Imp", "Mass": 50, "Body": 8, "Armor": 16, "Engine": 4, "Weapons": "small laser"}
CARD = {"Name": "Imp", "Kind": "mech", "Points": 10, "Damage type": "melee"}
CARD |= dict.fromkeys(("Attack", "Defense", "Damage", "Speed"), "9 8")
UNCALCULATED = (CASES / "formula-never-calculated.xlsx").read_bytes()


def book(unit, *more):
    return workbook(S=[list(unit), list(unit.values()), *more])


def csv(unit):
    return f"{';'.join(unit)}\n{';'.join(map(str, unit.values()))}".encode()


def first(content):
    return read_sheet(content, None, "").units[0]


def refuses(content, message):
    with pytest.raises(Unreadable, match=re.escape(message)):
        first(content)


def test_a_formula_that_was_never_calculated_is_refused():
    refuses(UNCALCULATED, 'row 2, column D (Armor): holds the formula "=2*C2" but not its result')


def test_a_result_that_was_calculated_counts_even_if_it_is_0():
    assert first(edited(UNCALCULATED, ' fullCalcOnLoad="1"', "", "xl/workbook.xml")).armor == 0
    assert first(edited(UNCALCULATED, "</f><v>0</v>", "</f><v>16</v>")).armor == 16
    blank = edited(UNCALCULATED, '<c r="F2" t="s"><v>7</v>', '<c r="F2" t="str"><f>""</f><v></v>')
    assert first(edited(blank, ' fullCalcOnLoad="1"', "", "xl/workbook.xml")).weapons == ()


def test_the_rest_of_an_array_formula_is_not_calculated_either():
    spilt = edited(UNCALCULATED, "<f>2*C2</f><v>0</v>", '<f t="array" ref="D2:D3">2*C2:C3</f><v>16</v>')
    refuses(edited(spilt, '<c r="D3"><v>16</v>', '<c r="D3"><v>0</v>'), "row 3, column D (Armor): holds the")


@pytest.mark.parametrize(
    ("unit", "heading"),
    [
        *((MECH, each) for each in ("Name", "Armor", "Weapons", "Army name")),
        (CARD, "Speed"),
        (CARD, "Abilities"),
    ],
)
@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("=Z9", 'holds the formula "=Z9" but not its result'),
        ("#REF!", 'holds the error "#REF!"'),
        (date(2026, 3, 1), 'has been turned into a date or a time, "2026-03-01"'),
        (time(9, 8), 'has been turned into a date or a time, "09:08:00"'),
        (timedelta(hours=30), "has been turned into a date or a time"),
    ],
)
def test_no_column_takes_them(unit, heading, value, cause):
    refuses(book(unit | {heading: value}), f"({heading}): {cause}")


def test_they_do_no_harm_where_nothing_is_read():
    extras = {"Cost": "=B2*2", "Paint": "#N/A", "Bought": date(2026, 3, 1)}
    assert first(book(MECH | extras, ["Total", "=SUM(B2:B2)"])) == first(book(MECH))


def test_a_heading_that_was_never_calculated_is_refused():
    refuses(book(MECH | {"=Z9": "large laser"}), "row 1, column G: holds the formula")


def test_a_name_that_turned_into_a_date_is_refused():
    refuses(
        (CASES / "name-turned-date.xlsx").read_bytes(), "row 2, column A (Name): has been turned into a date"
    )


@pytest.mark.parametrize(
    "name",
    [
        "1-Mar",
        "Mar-01",
        "01. Mrz",
        "3/1/2026",
        "01.03.26",
        "2026-03-01 00:00:00",
        "1:30",
        "1.00E+05",
        "#NAME?",
        "=A1&B1",
    ],
)
def test_csv_cannot_show_what_was_meant_so_it_gets_a_note(name):
    reading = read_with_notes(csv(MECH | {"Name": name}), None, "")
    assert reading.army.units[0].name == name
    assert f'row 2, column A (Name), "{name}" looks like' in reading.notes[0]


@pytest.mark.parametrize("name", ["Mk 2", "May", "Mars 3", "3-1", "#1", "AS7-D", "2.0"])
def test_ordinary_names_get_none(name):
    assert read_with_notes(csv(MECH | {"Name": name}), None, "").notes == ()


@pytest.mark.parametrize(
    "unit", [MECH | {"Body": "8-Jan"}, CARD | {"Speed": "10/09/2008"}, CARD | {"Speed": "9:08"}]
)
def test_a_date_among_csv_figures_is_called_one(unit):
    refuses(csv(unit), "has been turned into a date")


def formatted(cell, value, number_format):
    loaded, out = load_workbook(io.BytesIO(book(MECH))), io.BytesIO()
    loaded.active[cell], loaded.active[cell].number_format = value, number_format
    loaded.save(out)
    return out.getvalue()


def test_numbers_read_as_they_are_shown():
    assert first(formatted("A2", 7, "000")).name == "007"
    assert first(formatted("A2", 0.5, "0%")).name == "50%"
    assert first(formatted("B2", 50, '0" %"')).mass == 50
    refuses(formatted("E2", 1, "0%"), 'must be a whole number, not "100%"')
    assert "looks like a number" in read_with_notes(formatted("A2", 1e5, "0.00E+00"), None, "").notes[0]


def shared(text):
    return edited((CASES / "merged-weapons.xlsx").read_bytes(), "Picket", text, "xl/sharedStrings.xml")


def inline(text):
    return edited(book(MECH), "Imp", text)


@pytest.mark.parametrize("stored", [shared, inline])
@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Bot _xD83E__xdd16_", "Bot 🤖"),
        ("_x0001F916__x1F916_", "🤖🤖"),
        ("_x0141_ucznik", "Łucznik"),
        ("_x005F_x0041_", "_x0041_"),
        ("_x005f_xD83E__x005F_xDD16_", "_xD83E__xDD16_"),
        ("Box005F_1 _xFFFFFFFF_", "Box005F_1 _xFFFFFFFF_"),
    ],
)
def test_escapes_are_undone_once(stored, text, name):
    assert first(stored(text)).name == name


def test_half_an_emoji_is_refused():
    refuses(shared("_xD83E_"), "column A (Name): holds half of a character")


@pytest.mark.parametrize(
    "name", ["_x0041_", "_x005F_x0041_", "_xD83E__xDD16_", "_x0001F916_", "#N/A", "1-Mar"]
)
def test_an_export_keeps_a_name_that_only_looks_changed(name):
    army = read_sheet(csv(MECH | {"Name": name}), None, "")
    assert read_sheet(write_xlsx(army), None, "").units[0].name == name
