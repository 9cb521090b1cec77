import json
from functools import cache

import pydantic
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from builder.exchange.documents import army_schema, as_bytes, design_schema, document_of
from builder.exchange.parcels import read_parcel
from builder.exchange.reading import Unreadable, parse_json, read_army
from builder.exchange.text import STYLES, as_text
from builder.models import ArmyList, Hangar
from builder.models.kinds import load_items
from builder.rules import limits
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.table import GAMES
from tests.pages import BULWARK
from tests.strategies import ARMIES, damaged

SAMPLES = [game.part("builder.rules.{}.samples") for game in GAMES.values()]
DESIGNS = [design for module in SAMPLES for design in module.DESIGNS[:2]]
DOCUMENTS = [document_of(record) for record in (*DESIGNS, *(module.ARMIES[0] for module in SAMPLES))]


@cache
def validator(schema):
    Draft202012Validator.check_schema(schema())
    return Draft202012Validator(schema())


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=15)
@given(data=st.data())
def test_an_army_comes_back_exactly_from_another_hangar(db, game, data):
    army, hangar = data.draw(ARMIES[game]), Hangar.objects.create()
    validator(army_schema).validate(document_of(army))
    read_parcel(as_bytes(document_of(army)), "").store(hangar)
    assert ArmyList.objects.get(hangar=hangar).to_record() == army


@pytest.mark.parametrize("design", DESIGNS, ids=lambda design: design.name)
def test_a_design_comes_back_exactly_and_never_overwrites(hangar, design):
    validator(design_schema).validate(document_of(design))
    for _ in range(2):
        read_parcel(as_bytes(document_of(design)), "").store(hangar)
    assert [item.content for item in load_items(hangar.items.values_list("id", "kind"))] == [design, design]


@settings(max_examples=300)
@given(st.sampled_from(DOCUMENTS).flatmap(damaged).map(json.dumps).map(str.encode) | st.binary(max_size=40))
def test_garbage_is_read_or_refused_in_one_line(content):
    try:
        assert read_parcel(content, "x").lines
    except Unreadable as refusal:
        assert "\n" not in str(refusal) and len(str(refusal)) < 400


def army_with(**unit):
    return {
        "format": "mechwright/army",
        "version": 1,
        "game": "full-mech",
        "name": "x",
        "units": [{**BULWARK, **unit}],
    }


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (army_with(mass=201), "units[0].mass: must be at most 200, not 201"),
        (army_with(mass=True), "units[0].mass: must be a whole number, not true"),
        (army_with(colour="red"), "units[0].colour: is not a known key"),
        (army_with(name="x" * 81), "units[0].name: is longer than 80 characters"),
        (army_with(name="a\x00"), "units[0].name: holds a control character"),
        (
            army_with(weapons=[{"type": "laser", "size": "small", "ammo_mass": 1}]),
            "weapons[0].ammo_mass: a laser",
        ),
        (army_with(weapons=[{"type": "laser", "size": "small"}] * 201), "weapons: has more than 200"),
        ({**army_with(), "rulings": {"band_step": 7}}, "rulings.band_step: must be 12 or 6"),
        ({**army_with(), "units": [{**BULWARK, "count": 101}] * 2}, "the counts add up to 202"),
        ({**army_with(), "units": [{**BULWARK, "call_signs": ["x"] * 200}] * 11}, "2,200 call signs"),
        (army_with(mass="a\x85b\u2028"), r'not "a\u0085b\u2028"'),
        ({**army_with(), "version": 2}, "version: 2 is from a newer Mechwright"),
    ],
)
def test_a_refusal_names_the_path_and_the_cause(data, says):
    with pytest.raises(Unreadable) as refusal:
        read_army(data)
    assert says in str(refusal.value)


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"[" * 100_000, "nested more than 20"),
        (b'{"a": 1, "a": 2}', "stands twice"),
        (b"[" + b"{}," * 20_000 + b"{}]", "line 1: a list or object has more than 20,000 entries"),
        (json.dumps([[[]] * 1000] * 300).encode(), "more than 300,000 lists and objects"),
        (b"9" * 10_000, "too many digits"),
        (b'{\n"a": }', "line 2"),
        (b" " * (limits.FILE_BYTES + 1), "10 MB"),
    ],
    ids=["deep", "repeated", "long", "many", "digits", "broken", "large"],
)
def test_json_past_a_limit(content, says):
    with pytest.raises(Unreadable, match=says):
        parse_json(content)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_as_other_programs_save_it(encoding):
    assert read_army(parse_json(json.dumps(army_with(mass=70.0)).encode(encoding))).units[0].mass == 70


def test_the_three_texts_have_the_same_content_and_keep_marks_as_text():
    unit = {**BULWARK, "name": "[b]*Bold*", "count": 2, "call_signs": ["@all"]}
    army = FullMechArmy(
        name="# One", notes="- a\n1. b", points_limit=9, rulings={"band_step": 6}, units=[unit]
    )
    plain, markdown, bbcode = (as_text(army, style) for style in STYLES.values())
    assert "616 of 9 points · NOT LEGAL" in plain and '6" a step' in plain and "call signs: @all" in plain
    assert r"\[b\]\*Bold\*" in markdown and "@all" not in markdown and "[b]*" not in bbcode
    assert (
        markdown.replace("**", "", 2)
        .replace("- **", "- ")
        .replace("**:", ":")
        .translate({92: "", 0x200B: ""})
        == plain
    )
    for tag, instead in (
        ("[list]\n", ""),
        ("\n[/list]", ""),
        ("[*]", "- "),
        ("[b]", ""),
        ("[/b]", ""),
        ("\u200b", ""),
    ):
        bbcode = bbcode.replace(tag, instead)
    assert bbcode == plain


def test_brackets_and_commas_in_text_are_not_counted():
    text = '\\"[{,' * 30_000
    assert parse_json(json.dumps([text, [0] * limits.ENTRIES_A_LIST]).encode())[0] == text


def test_a_long_list_of_mistakes_costs_no_more_than_its_first():
    units = [{**BULWARK, "weapons": [{"type": "laser"}] * 200}] * 200
    with pytest.raises(pydantic.ValidationError) as refusal:
        FullMechArmy(name="x", units=units)
    assert refusal.value.error_count() == 1
