"""Sheets, text and JSON under house rules, as people change them. None comes back as the standard game."""

import json
import re

import pytest

from builder.exchange._chat.reading import read_text
from builder.exchange.documents import army_schema, design_schema, document_of
from builder.exchange.parcels import read_parcel
from builder.exchange.reading import Unreadable
from builder.exchange.spreadsheets.armies import read_sheet, write_csv
from builder.exchange.spreadsheets.weapon_lists import read_weapons, write_weapons
from builder.exchange.text import STYLES, _set_as_text, as_text
from builder.rules.full_mech.samples import ARMIES
from builder.rules.table import GAMES
from tests.builder.exchange.test_documents import validator
from tests.house_rules import CLUB_LANCE, CLUB_RULES, LANCER, RAIL_GUN, STORM_RULES, TANK_COLUMN

PLAIN = STYLES["plain"]
SHEET = """\
Name,Count,Mass,Body,Armor,Engine,FCS,Weapons,Army house rules,Army name,Army points limit
Lancer,2,100,16,32,4,1,"Arc lance +2 ammo mass, Rail gun (left, front), large laser, small missile",\
Club rules,Club Lance,1000

House rules,Club rules · the standard game with 4 changes
House prices,armor 3
House weapon,large laser · mass 4 t
House weapon,large arc-lance · title: Arc lance · mass 5 t · points a ton 4 · dice by band 3/3/2/1 · shots 2 \
· shots a ton 1
House weapon,large rail-gun · title: Rail gun · mass 6 t · points a ton 5 · bands 3 \
· damage by face 0/2/3/4/5/6
"""
LIST, BELOW = SHEET.split("\n\n")


def read(text):
    return read_sheet(text.encode(), None, "")


def test_a_sheet_has_the_set_below_its_list():
    assert (
        write_csv(CLUB_LANCE).decode("utf-8-sig").replace('"', "").splitlines()
        == SHEET.replace('"', "").splitlines()
    )
    assert read(SHEET) == CLUB_LANCE


def test_its_rows_may_stand_anywhere_and_share_a_column_of_the_players_own():
    headings, mech = LIST.splitlines()
    rows = [f"Sam,{row}" for row in (*BELOW.splitlines()[1:], mech, BELOW.splitlines()[0])]
    assert read("\n".join([f"Checked by,{headings}", *rows])) == CLUB_LANCE


def test_a_figure_may_be_changed_in_the_sheet():
    army = read(SHEET.replace("armor 3", "Armour: 5 · fcs 0").replace("3/3/2/1", "1 1").replace("4 t", "9t"))
    laser, lance = army.units[0].weapons[2], army.units[0].weapons[0]
    assert (army.house_rules.prices.as_json(), lance.line.dice, laser.mass) == (
        {"armor": 5, "fcs": 0},
        (1, 1),
        9,
    )


@pytest.mark.parametrize(
    "typed",
    ["2x rail gun", "2 Rail guns", "2×rail-gun", "RAIL GUN x2", "2x large rail gun", "2x «Rail gun» (f)"],
)
def test_a_house_weapon_as_people_type_it(typed):
    assert (
        write_weapons([each.as_json() for each in read_weapons(typed, CLUB_RULES)], CLUB_RULES)
        == "2x Rail gun"
    )


@pytest.mark.parametrize(
    ("sheet", "says"),
    [
        (LIST, 'row 2, column I (Army house rules): names the house rules "Club rules", but no row gives'),
        (LIST.replace("Club rules", ""), "with a weapon of the standard game"),
        (SHEET.replace("Rail gun (", "Mortar ("), 'with a weapon of the house rules "Club rules"'),
        (SHEET.replace("Rail gun (", "«Mortar» ("), 'is no weapon in the house rules "Club rules"'),
        (SHEET.replace("Rail gun (", "Rail gun +1 t ammo ("), '"Rail gun" takes no ammunition'),
        (SHEET.replace("Club rules,", "Other,"), 'names "Other", but the row "House rules" has "Club rules"'),
        (SHEET.replace("House prices,armor 3\n", ""), "row 4: it counts 4 changes, and has 3 lines"),
        (SHEET.replace("House rules,Club", "House prices,Club"), 'the line "House rules" is missing'),
        (SHEET + BELOW, 'row 9: the line "House rules" stands twice'),
        (SHEET.replace("armor 3", "armor 100"), "row 5: armor must be at most 99, not 100"),
        (SHEET.replace("armor 3", "armor 3 · armor 4"), "row 5: it gives armor twice"),
        (SHEET.replace("armor 3", "armor 3,legs 2"), 'row 5: "legs 2" is none of chassis, body'),
        (SHEET.replace("3/3/2/1", "3/7"), "row 7: dice by band must be at most 6, not 7"),
        (SHEET.replace(" · points a ton 5", ""), "row 8: points a ton is needed in a new line"),
        (SHEET.replace("large rail-gun", "large arc-lance"), "row 8: it lists a line for the second time"),
    ],
    ids=range(15),
)
def test_a_sheet_is_refused_with_the_place_and_the_cause(sheet, says):
    with pytest.raises(Unreadable, match=re.escape(says)):
        read(sheet)


def test_a_players_own_column_and_notes_about_house_rules_stay_their_own():
    assert read("Name,Mass,Body,Armor,Engine,House rules\nOx,40,7,14,4,ask Sam").house_rules is None
    army = ARMIES[0].but(units=[], notes="House rules: no fliers")
    assert as_text(army, PLAIN).endswith("\n\nHouse rules: no fliers\n")
    assert read_text(as_text(army, PLAIN))[0] == army


FREE_TANKS = TANK_COLUMN.under(STORM_RULES.but(types=[STORM_RULES.types[2].but(cost=0)]))


@pytest.mark.parametrize("record", [CLUB_LANCE, FREE_TANKS, CLUB_RULES], ids=lambda record: record.name)
def test_text_that_lost_a_line_or_the_end_of_one_is_refused(record):
    text = _set_as_text(GAMES["full-mech"], record, PLAIN) if record is CLUB_RULES else as_text(record, PLAIN)
    for line in filter(None, text.splitlines()[1:]):
        for damaged in (text.replace(line, ""), text[: text.index(line) + len(line) - 1]):
            with pytest.raises(Unreadable):
                read_text(damaged)


def test_text_without_its_set_says_what_to_do():
    with pytest.raises(Unreadable, match=r"lacks the lines that give them\. Paste all of it"):
        read_text(re.sub("(?m)^House .*", "", as_text(CLUB_LANCE, PLAIN)))


@pytest.mark.parametrize("house_rules", [CLUB_RULES, STORM_RULES], ids=lambda each: each.name)
def test_a_bare_set_is_read(house_rules):
    for data in (house_rules.as_json(), {"house_rules": house_rules.as_json()}):
        assert read_parcel(json.dumps(data).encode(), "").house_rules == house_rules


@pytest.mark.parametrize(
    ("data", "says"),
    [
        ({"prices": {"armor": 3}}, "name: is missing"),
        ({"house_rules": {"name": "x", "types": [{"type": "tank"}]}}, "house_rules.types[0].like: is needed"),
        (LANCER.as_json(), 'format: must be "mechwright/army"'),
    ],
)
def test_bare_json_is_refused_for_what_it_is(data, says):
    with pytest.raises(Unreadable, match=f"^{re.escape(says)}"):
        read_parcel(json.dumps(data).encode(), "")


def with_design(record, **keys):
    return document_of(record) | {"design": record.as_json() | keys}


@pytest.mark.parametrize(
    ("schema", "document"),
    [
        (army_schema, document_of(CLUB_LANCE) | {"house_rules": None}),
        (
            army_schema,
            {key: value for key, value in document_of(TANK_COLUMN).items() if key != "house_rules"},
        ),
        (design_schema, with_design(LANCER, house_rules=None)),
        (design_schema, with_design(CLUB_RULES, weapons=[RAIL_GUN | {"title": None}])),
        (design_schema, with_design(CLUB_RULES, weapons=[RAIL_GUN | {"dice": [1]}])),
        (design_schema, with_design(CLUB_RULES, weapons=[RAIL_GUN | {"damage": [1] * 5}])),
        (design_schema, with_design(STORM_RULES, types=[{"type": "tank", "title": "Tank"}])),
        (design_schema, with_design(STORM_RULES, types=[{"type": "dog", "like": "wolf"}])),
    ],
)
def test_the_schemas_know_the_standard_types_from_new_ones(schema, document):
    assert not validator(schema).is_valid(document)
    with pytest.raises(Unreadable):
        read_parcel(json.dumps(document).encode(), "")
