import csv
import io
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.exchange.reading import Unreadable
from builder.exchange.spreadsheets.armies import (
    has_sheets,
    read_sheet,
    read_with_notes,
    write_csv,
    write_xlsx,
)
from builder.exchange.spreadsheets.weapon_lists import read_weapons, write_weapons
from builder.rules.table import GAMES
from builder.site.command import main
from tests.builder.exchange.spreadsheets.books import repacked, workbook

PATH = Path(__file__).with_name("lance.csv")
TEXT = PATH.read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(TEXT)))
LANCE = read_sheet(TEXT.encode(), None, "Lance")
CARDS = "Name,Kind,Points,Damage type,Attack,Defense,Damage,Speed\n"


def joined(rows, separator=",", **options):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, **options).writerows(rows)
    return out.getvalue()


def read(content, game=None):
    return read_sheet(content.encode() if isinstance(content, str) else content, game, "Lance")


def test_the_lance():
    assert [unit.points for unit in LANCE.check().units] == [308, 139, 367]
    assert [(unit.name, unit.count) for unit in LANCE.units] == [
        ("Bulwark", 2),
        ("Ferret", 1),
        ("Żelazny Młot", 1),
    ]


def test_an_export_has_the_same_form():
    exported = csv.reader(io.StringIO(write_csv(LANCE).decode("utf-8-sig")))
    assert [row[:8] for row in exported] == ROWS


def test_the_games_with_sheets():
    assert [key for key, game in GAMES.items() if has_sheets(game)] == ["full-mech", "delayed-damage"]


AS_SAVED = {
    "semicolons": joined(ROWS, ";"),
    "tabs": joined(ROWS, "\t"),
    "markdown": "\n".join(f"| {' | '.join(row)} |" for row in [ROWS[0], ["---"] * 8, *ROWS[1:]]),
    "from a chat": f"```csv\n{TEXT}\n```",
    "sep line": "sep=:\r\n" + joined(ROWS, ":"),
    "all quoted": joined(ROWS, quoting=csv.QUOTE_ALL),
    "old Mac lines": TEXT.replace("\n", "\r"),
    "padding": "\n".join(" , ".join(f'"{cell}"' for cell in row) for row in ROWS),
    **{code: TEXT.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")},
    "letter case": joined(
        [[cell.upper() for cell in ROWS[0]], *([r[0], *map(str.title, r[1:])] for r in ROWS[1:])]
    ),
    "other headings": TEXT.replace("Armor", "Armour").replace("Mass", "Mass (t)").replace("Count", "Qty"),
    "column order": joined(row[::-1] for row in ROWS),
    "extra columns": joined([["Painted", "Weight", *ROWS[0]], *(["yes", "heavy", *row] for row in ROWS[1:])]),
    "decimals": TEXT.replace(",100,", ",100.0,").replace(",45,9", ',"45,00",9').replace(",130,", ",130 t,"),
    "title and empty rows": joined([["My lance"], [], ["", ""], ROWS[0], [], *ROWS[1:], [""] * 8]),
    "total": joined([*ROWS, ["Total", 4, 275]]),
    "remarks": joined([*ROWS[:2], ["# scouts"], *ROWS[2:], [], ["Saved on Friday"]]),
    "headings again": joined([*ROWS[:2], ROWS[0], *ROWS[2:]]),
    "a million formatted rows": TEXT + "\n" + ",,,,,,,\n" * 10**6,
    "pasted without headings": joined(ROWS[1:], "\t"),
    "workbook": workbook(Cover=[["Our club"]], Mechs=[[], ["", "Lance"], *(["", *row] for row in ROWS)]),
    "workbook of floats": workbook(S=[[float(c) if c.isdigit() else c for c in row] for row in ROWS]),
}


@pytest.mark.parametrize("form", AS_SAVED)
def test_files_as_people_save_them(form):
    assert read(AS_SAVED[form]) == LANCE


def test_what_is_left_out_is_told():
    notes = read_with_notes(
        joined([[*ROWS[0], "Paint"], [*ROWS[1], "red"], ["Total"]]).encode(), None, ""
    ).notes
    assert notes == ("Rows left out as totals or remarks: 3.", 'Columns left out: "Paint".')


def test_a_row_of_totals_is_no_mech_even_if_it_could_be():
    rows = "Name,Mass,Body,Armor,Engine\nImp,20,4,8,3\nElf,30,5,10,4\nTotal,{},{},{},{}"
    assert [len(read(rows.format(*last)).units) for last in ((50, 9, 18, 7), (50, 8, 16, 2))] == [2, 3]


def test_weapons_may_have_a_column_each():
    army = read("Name,Mass,Body,Armor,Engine,Weapon 1,Weapon 2\nImp,20,4,8,3,small laser,2 large lasers")
    assert [weapon.size for weapon in army.units[0].weapons] == ["small", "large", "large"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2 × Medium Lasers; AC small", "2x medium laser, small autocannon"),
        ("laser (large) x3", "3x large laser"),
        ("large missile rack [L/F] (+2 t ammo)", "large missile (left, front) +2 ammo mass"),
        ("small auto-cannon (all arcs) +3 ammo,", "small autocannon (left, front, right) +3 ammo mass"),
        ("small laser\nsmall laser (front)", "small laser, small laser (front)"),
    ],
)
def test_weapons_as_people_type_them(typed, meant):
    assert write_weapons([weapon.as_json() for weapon in read_weapons(typed)]) == meant


REFUSED = {
    'row 2, column C (Mass): must be a whole number, not "100.5"': TEXT.replace(",100,", ",100.5,"),
    "row 2, column C (Mass): must be at most 200, not 201": TEXT.replace(",100,", ",201,"),
    'column B (Count): must be a whole number, not "n/a"': TEXT.replace("Bulwark,2", "Bulwark,n/a"),
    "row 3, column D (Body): is empty": TEXT.replace(",45,9,", ",45,,"),
    "row 3, column C (Mass): is empty": joined([*ROWS[:2], ["Ferret"], ROWS[3]]),
    "row 3, column A (Name): is longer than 80": TEXT.replace("Ferret", "F" * 81),
    "row 3, column A (Name): holds a control character": TEXT.replace("Ferret", "Fer\0ret"),
    'row 3, column H (Weapons): "small railgun" has "railgun"': TEXT.replace(
        "small missile", "small railgun"
    ),
    '"missile" needs one size': TEXT.replace("small missile", "missile"),
    "could mean salvoes or tons": TEXT.replace("+1 ammo mass", "+1 ammo"),
    "a laser takes no ammunition": TEXT.replace("2x small laser", "small laser +1 ammo mass"),
    "has more than 200 weapons": TEXT.replace("2x small", "999999x small"),
    "row 3: the counts reach 201": TEXT.replace("Bulwark,2", "Bulwark,200"),
    'row 2, column I: "small laser" has no heading': joined(ROWS[:1])
    + "Imp,1,9,2,4,1,1,small laser, small laser",
    "row 4: a cell opens with a double quote": TEXT.rstrip().removesuffix('"'),
    "row 1: columns E and G both give Armor": TEXT.replace("FCS", "Armour"),
    'column H: is "Weapns" meant to be Weapons?': TEXT.replace("Weapons", "Weapns"),
    "row 1: the headings lack Engine": TEXT.replace("Engine", "Motor"),
    "no row of headings": joined(ROWS[1:]),
    "there are no mechs": joined(ROWS[:1]),
    "the file is empty": " \n",
    "row 2 is too long": joined(ROWS[:1]) + "," * 10**6 + "x",
    "goes on past row 20,000": TEXT + "\n" * 30_000 + "x",
    "larger than the limit of 10 MB": "x" * (10 * 2**20 + 1),
    'row 2, column C (Points): "1,000" could be 1 or 1000': CARDS + 'Imp,mech,"1,000",melee,9,9,9,9',
    "row 2, column F (Defense): lists 1 where": CARDS + "Imp,mech,10,melee,9 8,9,9 8,9 8",
    "column G (Damage): entry 2 must be at most 99": CARDS + "Imp,mech,10,melee,9 8,9 8,9 100,9 8",
    "column E (Attack): lists too many numbers": CARDS + f"Imp,mech,10,melee,{'9 ' * 900},9,9,9",
    "column B (Kind): must be mech, vehicle": CARDS + "Imp,boat,10,melee,9,9,9,9",
    '(Army rulings): "luck" is not a known key': joined([[*ROWS[0], "Army rulings"], [*ROWS[1], "luck: on"]]),
    "a sheet is one army": joined([[*ROWS[0], "Army name"], [*ROWS[1], "Us"], [*ROWS[2], "Them"]]),
    'the sheets "Us" and "Them" both hold a list': workbook(Us=ROWS, Them=ROWS),
    "column B (Count): holds the formula": workbook(S=[ROWS[0], ["Imp", "=1+1", *ROWS[1][2:]]]),
    "the workbook is damaged": workbook(S=ROWS)[:900],
    "old XLS workbook": b"\xd0\xcf\x11\xe0" + bytes(40),
    "unpacks to more than": repacked(workbook(S=ROWS), "xl/styles.xml", lambda _: bytes(26 * 2**20)),
    "too many cells": repacked(workbook(S=ROWS), "xl/styles.xml", lambda _: b"<a/>" * 10**6),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_refusal_names_the_place_and_the_cause(message):
    with pytest.raises(Unreadable, match=re.escape(message)):
        read(REFUSED[message])


@pytest.mark.parametrize(
    ("game", "message"), [("delayed-damage", "are for Full Mech"), ("mechstorm", "no spreadsheet form")]
)
def test_the_wrong_game_is_refused(game, message):
    with pytest.raises(Unreadable, match=message):
        read(TEXT, GAMES[game])


def survives(content):
    try:
        army = read(content)
    except Unreadable as error:
        return "\n" not in str(error) and len(str(error)) < 500
    return read(write_csv(army)) == army


def spliced(content, splices):
    for share, dropped, added in splices:
        at = int(share * len(content))
        content = content[:at] + added + content[at + dropped :]
    return content


junk = st.binary(max_size=6) | st.text('0123456789,;"\n()x+-.e²٣ ', max_size=8).map(str.encode)
splices = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), junk), min_size=1, max_size=4)
BOOK = write_xlsx(LANCE)


@given(
    st.sampled_from([b"", TEXT.encode(), f"{CARDS}Imp,mech,10,melee,9 8,9 8,3 2,6 6".encode(), BOOK]), splices
)
def test_a_damaged_file_never_gives_a_traceback(content, changes):
    assert survives(spliced(content, changes))


@pytest.mark.filterwarnings("ignore::UserWarning:openpyxl")
@given(st.sampled_from(["xl/worksheets/sheet1.xml", "xl/workbook.xml", "xl/styles.xml"]), splices)
def test_nor_does_a_damaged_part_of_a_workbook(part, changes):
    assert survives(repacked(BOOK, part, lambda content: spliced(content, changes)))


WORDS = ["small", "large", "laser", "missile", "ammo", "mass", "left", "2x", "x", "99999999", *"()[],+-.0²× "]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=9), st.sampled_from(["", " "]))
def test_nor_does_a_garbled_weapon_list(words, space):
    assert survives(joined([ROWS[0], [*ROWS[1][:7], space.join(words)]]))


def test_the_command_reads_spreadsheets(tmp_path, capsys):
    (tmp_path / "lance.xlsx").write_bytes(BOOK)
    assert (
        main(["check", str(PATH), "--game", "full-mech"])
        == main(["check", str(tmp_path / "lance.xlsx")])
        == 0
    )
    assert capsys.readouterr().out.count("1122 points, legal") == 2
