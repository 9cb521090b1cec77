import re

import pytest

from builder.exchange.reading import Unreadable
from builder.exchange.spreadsheets.armies import read_sheet, read_with_notes
from tests.builder.exchange.spreadsheets.books import CASES, edited, workbook

HEAD = ["Name", "Mass", "Body", "Armor", "Engine", "FCS", "Weapons"]
IMP = ["Imp", 50, 8, 16, 4, 2, "small laser"]
ELF = ["Elf", *IMP[1:]]
CARD_HEAD = ["Name", "Kind", "Points", "Damage type", "Defense", "Damage", "Speed", "Attack"]
CARD = ["Imp", "mech", 10, "melee", "9 8", "3 2", "6 5", "7 6"]
TWO_GUNS = [*IMP[:-1], "small laser, large laser"]


def merged(rows, ranges):
    tags = "".join(f'<mergeCell ref="{each}"/>' for each in ranges.split())
    return edited(workbook(S=rows), "</sheetData>", f"</sheetData><mergeCells>{tags}</mergeCells>")


def down(columns, top=2):
    return " ".join(f"{column}{top}:{column}{top + 1}" for column in columns)


def test_merged_weapons_arm_every_mech_beside_them():
    army = read_sheet((CASES / "merged-weapons.xlsx").read_bytes(), None, "")
    assert [(unit.name, unit.points) for unit in army.check().units] == [("Picket", 124), ("Sentry", 124)]


SAME_AS = {
    "figures down": ([HEAD, IMP, ["Elf"]], down("BCDEFG"), [HEAD, IMP, ELF]),
    "a name down": ([HEAD, IMP, [None, 60, *IMP[2:]]], "A2:A3", [HEAD, IMP, ["Imp", 60, *IMP[2:]]]),
    "to the sheet's end": ([HEAD, IMP, ELF[:-1], ["Total"]], "G2:XFD1048576", [HEAD, IMP, ELF]),
    "over hidden values": ([HEAD, IMP, [*ELF[:-1], "large laser"]], "G2:G3", [HEAD, IMP, ELF]),
    "tall rows": ([HEAD, IMP, [], ELF], down("ABCDEFG"), [HEAD, IMP, ELF]),
    "a weapon a row": ([HEAD, IMP, [*[None] * 6, "large laser"]], down("ABCDEF"), [HEAD, TWO_GUNS]),
    "only the name": ([HEAD, IMP, [*[None] * 6, "large laser"]], "A2:A3", [HEAD, TWO_GUNS]),
    "weapons heading": ([HEAD, [*IMP, "large laser"]], "G1:H1", [HEAD, TWO_GUNS]),
    "weapons across": ([[*HEAD, "Weapon 2"], IMP], "G2:H2", [HEAD, IMP]),
    "a wide column": ([["Name", None, *HEAD[1:]], ["Imp", None, *IMP[1:]]], "A1:B1 A2:B2", [HEAD, IMP]),
    "titles": ([["Mechs"], [], HEAD, ["Scouts"], IMP], "A1:G2 A4:G4", [HEAD, IMP]),
    "a title that is a heading": ([["Weapons"], HEAD, IMP], "A1:G1", [HEAD, IMP]),
    "grouped headings": (
        [["Name", "Figures", *[None] * 4, "Weapons"], [None, *HEAD[1:6]], IMP],
        "A1:A2 B1:F1 G1:G2",
        [HEAD, IMP],
    ),
    "subheadings": (
        [HEAD, [*[None] * 6, "first", "second"], [*IMP, "large laser"]],
        f"{down('ABCDEF', 1)} G1:H1",
        [HEAD, TWO_GUNS],
    ),
    "a click a column": ([CARD_HEAD, [*CARD[:-1], 7, 6]], "H1:J1", [CARD_HEAD, CARD]),
    "a click a row": (
        [CARD_HEAD, [*CARD[:4], 9, 3, 6, 7], [*[None] * 4, 8, 2, 5, 6]],
        down("ABCD"),
        [CARD_HEAD, CARD],
    ),
    "a shared dial": (
        [CARD_HEAD, CARD, ["Elf", "mech", 12]],
        down("DEFGH"),
        [CARD_HEAD, CARD, ["Elf", "mech", 12, *CARD[3:]]],
    ),
}


@pytest.mark.parametrize("layout", SAME_AS)
def test_merged_cells_read_as_they_look(layout):
    rows, ranges, plain = SAME_AS[layout]
    assert read_sheet(merged(rows, ranges), None, "") == read_sheet(workbook(S=plain), None, "")


def test_rows_that_make_one_unit_are_told():
    notes = read_with_notes(merged(*SAME_AS["a weapon a row"][:2]), None, "").notes
    assert notes == ("Rows read as one, since their name is merged: 2–3.",)


REFUSED = {
    "row 2, column F (FCS): is merged with Engine": ([HEAD, IMP], "E2:F2"),
    "row 3, column F (FCS): merged cells make it a second": ([HEAD, IMP, [*[None] * 5, 3]], down("ABCDE")),
    "row 2, column F (Engine): merged cells make it a second": ([HEAD, IMP], "E1:F1"),
    "row 2, column I (Attack): is empty, but the dial": ([CARD_HEAD, [*CARD[:-1], 7, None, 6]], "H1:J1"),
    "G3:H3 overlap": ([HEAD, IMP, ELF], "G2:G3 G3:H3"),
}


@pytest.mark.parametrize("message", REFUSED)
def test_merges_that_could_mean_two_things_are_refused(message):
    with pytest.raises(Unreadable, match=re.escape(message)):
        read_sheet(merged(*REFUSED[message]), None, "")
