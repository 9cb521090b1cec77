"""Whatever is under house rules, and a set on its own, comes back from every format."""

import csv
import io
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from builder.exchange._chat.parts import in_parts
from builder.exchange._chat.reading import read_text
from builder.exchange.documents import army_schema, as_bytes, design_schema, document_of, read_design
from builder.exchange.reading import parse_json, read_army
from builder.exchange.spreadsheets.armies import read_sheet, write_csv, write_xlsx
from builder.exchange.text import STYLES, _set_as_text
from builder.rules.full_mech._house_rules import FullMechHouseRules
from builder.rules.full_mech.weapons import ARCS
from builder.rules.mechstorm._house_rules import MechstormHouseRules
from builder.rules.table import GAMES
from tests.builder.exchange.chat.test_chat_round_trips import (
    LOOKALIKES,
    assert_comes_back,
    through_a_chat,
    tidied,
)
from tests.builder.exchange.test_documents import validator
from tests.house_rules import ARC_LANCE, AWKWARD, CLUB_LANCE, RESTATED, SETS, TANK, TANK_COLUMN, armies_under

both_games = pytest.mark.parametrize("key", SETS)
styles = st.sampled_from(list(STYLES.values()))
WORDS = [
    *LOOKALIKES,
    *AWKWARD,
    *(
        "large missile",
        "Large",
        "laser (left)",
        "missing large «gun»",
        "missing",
        "none",
        "x",
        "2x",
        "Gun x2",
    ),
    *("Guns", "Gun left", "ammo", '"', "'", "'a'", " a ", "a\tb", "a\xa0b", "-1", "1/2", "ß", "İ", "_x0041_"),
    *("House rules", "House weapon", "House rules: a", "House type: a", "title: a", "1 wolf", "a, 1 figure"),
    *(
        "(end of the house rules)",
        "1 set of house rules",
        "the standard game with 1 change",
        "missing type: a",
    ),
]


@st.composite
def armies(draw, key):
    """Some have been moved to another set or to the standard game, and so miss a weapon or a type."""
    army = draw(SETS[key].flatmap(armies_under))
    return army.under(
        draw(st.one_of(st.just(army.house_rules), st.just(army.house_rules), SETS[key], st.none()))
    )


def assert_set_comes_back(key, house_rules, style):
    messages = in_parts(_set_as_text(GAMES[key], house_rules, style), style.around_list)
    assert read_text(through_a_chat(messages, Random(0)))[0].as_json() == tidied(house_rules.as_json())


def assert_sheets_come_back(army):
    as_csv, as_xlsx = write_csv(army), write_xlsx(army)
    assert read_sheet(as_csv, None, "") == read_sheet(as_xlsx, None, "") == army
    for row in csv.reader(io.StringIO(as_csv.decode("utf-8-sig"), newline="")):
        assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in row)
    sheet = load_workbook(io.BytesIO(as_xlsx)).active
    assert {cell.data_type for row in sheet for cell in row if cell.value is not None} <= {"s", "n"}


@both_games
@settings(max_examples=20)
@given(data=st.data(), style=styles)
def test_a_random_army_comes_back_from_every_format(key, data, style):
    army = data.draw(armies(key))
    validator(army_schema).validate(document_of(army))
    assert read_army(parse_json(as_bytes(document_of(army)))) == army
    assert_comes_back(army, style)
    if key == "full-mech":
        assert_sheets_come_back(army)


@both_games
@settings(max_examples=20)
@given(data=st.data(), style=styles)
def test_a_random_set_comes_back_on_its_own(key, data, style):
    house_rules = data.draw(SETS[key] | st.just(RESTATED[key]))
    validator(design_schema).validate(document_of(house_rules))
    assert read_design(parse_json(as_bytes(document_of(house_rules)))) == house_rules
    assert_set_comes_back(key, house_rules, style)


def lance_of(words, name):
    """Each is a weapon's type, title and own name."""
    lines = [ARC_LANCE | {"type": each, "title": each} for each in words]
    own = [
        {"type": each, "size": "large", "nickname": each[:30], "arcs": ARCS, "ammo_mass": 1} for each in words
    ]
    bare = [{"type": each, "size": "large"} for each in (*words, "laser", "missile") for _ in range(2)]
    house_rules = FullMechHouseRules(name=name, notes=f"{name}\n{name}", weapons=lines)
    unit = CLUB_LANCE.units[0].as_json() | {"name": name, "weapons": own + bare}
    return CLUB_LANCE.but(name=name, notes=name, house_rules=house_rules, units=[unit])


def column_of(words, name):
    types = [TANK | {"type": each, "title": each} for each in words]
    units = [{"name": name, "type": each} for each in (*words, "wolf")]
    return TANK_COLUMN.but(house_rules=MechstormHouseRules(name=name, types=types), units=units)


@pytest.mark.parametrize("words", [WORDS[:39], WORDS[39:78], WORDS[-39:]], ids=["first", "middle", "last"])
def test_titles_that_look_like_a_formats_own_words_stay_titles(words):
    lance, column = lance_of(words, "House weapon"), column_of(words, "House type: a")
    for army in (lance, column):
        for style in STYLES.values():
            assert_comes_back(army, style)
        assert_comes_back(army.under(None), STYLES["markdown"])
    assert_sheets_come_back(lance)
    assert_sheets_come_back(lance.under(None))


def test_so_does_the_name_of_a_set():
    for number, name in enumerate(WORDS):
        army, style = lance_of([], name), list(STYLES.values())[number % len(STYLES)]
        assert_comes_back(army, style, number)
        assert_set_comes_back("full-mech", army.house_rules, style)
        assert read_sheet(write_csv(army), None, "") == army


def test_titles_that_a_set_itself_cannot_tell_apart_come_back():
    titles = {"small": "Gun", "medium": "Gun", "large": "Gun (small)"}
    lines = [ARC_LANCE | {"size": size, "title": title} for size, title in titles.items()]
    unit = CLUB_LANCE.units[0].as_json() | {
        "weapons": [{"type": "arc-lance", "size": size} for size in titles]
    }
    army = CLUB_LANCE.but(house_rules={"name": "Guns", "weapons": lines}, units=[unit])
    assert_comes_back(army, STYLES["plain"])
    assert_sheets_come_back(army)


def test_the_longest_list_of_weapons_is_spread_over_cells_that_hold_it():
    army = lance_of([f"{number:«>80}" for number in range(40)], "Long")
    army = army.but(units=[army.units[0].but(weapons=army.units[0].weapons[:40] * 5)])
    assert b'"Weapons 4"' in write_csv(army)
    assert_sheets_come_back(army)
