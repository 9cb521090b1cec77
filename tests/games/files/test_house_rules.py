"""The one set of house rules in a match file."""

import json
from argparse import Namespace
from pathlib import Path

import jsonschema
import pytest

from builder.exchange.reading import Unreadable
from games import replay_command
from games.files.match_file import read_match
from games.files.schema import match_schema
from tests.games.support import assert_case, cases_in, sample_armies
from tests.house_rules import CLUB_LANCE, CLUB_RULES, STORM_RULES, TANK_COLUMN

CASES = cases_in(Path(__file__).with_name("house_rules.jsonl"))
LANCE, CLUB = CLUB_LANCE.as_json(), CLUB_RULES.as_json()
STOCK = sample_armies("full-mech")[0]


def file_of(a, b, **keys):
    armies = [each if isinstance(each, dict) else each.as_json() for each in (a, b)]
    sides = [{"name": name, "army": army} for name, army in zip(("Red", "Black"), armies, strict=True)]
    return {"format": "mechwright/match", "version": 1, "game": armies[0]["game"], "sides": sides, **keys}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_cases(case):
    if case["exit"] == 2:
        with pytest.raises(Unreadable, match=case["says"]):
            read_match(case["input"])
    else:
        assert_case(case)


def test_the_matchs_set_reads_and_prices_both_armies():
    borrower = {key: value for key, value in LANCE.items() if key != "house_rules"}
    opening = read_match(file_of(borrower, STOCK, house_rules=CLUB)).opening
    assert opening.totals == (CLUB_LANCE.check().points, STOCK.under(CLUB_RULES).check().points)
    assert opening.totals[1] > STOCK.check().points and opening.as_json()["house_rules"] == CLUB


def test_sets_that_differ_only_in_words_are_one_and_side_as_words_stand():
    weapons = [{**line, "title": "Other"} for line in reversed(CLUB["weapons"])]
    reworded = LANCE | {"house_rules": CLUB | {"notes": "Ours", "weapons": weapons}}
    assert read_match(file_of(LANCE, reworded)).opening.armies["B"] == CLUB_LANCE


@pytest.mark.parametrize(
    ("file", "says"),
    [
        (file_of(LANCE, STOCK), "^house_rules: is needed.*B's none"),
        (file_of(STOCK, STOCK.but(house_rules={"name": "Empty"})), "^house_rules: is needed"),
        (file_of(STOCK, LANCE, house_rules={"name": "Bare"}), r"sides\[1\].*house_rules.*arc-lance"),
        (file_of(CLUB_LANCE.under(None), STOCK), r"sides\[0\].*arc-lance.*house_rules"),
        (file_of(*[TANK_COLUMN.under(None)] * 2), "tank.*house_rules"),
        (file_of(LANCE, LANCE, house_rules=STORM_RULES.as_json()), "^house_rules.*types"),
        (file_of(LANCE, LANCE, house_rules={}), "^house_rules.*name"),
        (file_of(LANCE, LANCE | {"house_rules": {"name": 3}}, house_rules=CLUB), r"\[1\].army.house_rules"),
        (file_of(*sample_armies("epishell")[:2], house_rules={"name": "H"}), "^house_rules"),
        (file_of(*sample_armies("delayed-damage")[:2], house_rules={"name": "H"}), "^house_rules"),
    ],
)
def test_what_is_unreadable(file, says):
    with pytest.raises(Unreadable, match=says):
        read_match(file)


def test_the_schema_has_house_rules_only_in_the_games_that_do():
    is_valid = jsonschema.Draft202012Validator(match_schema()).is_valid
    assert is_valid(file_of(LANCE, LANCE, house_rules=CLUB))
    assert not is_valid(file_of(LANCE, LANCE, house_rules=STORM_RULES.as_json()))
    assert not is_valid(file_of(*sample_armies("epishell")[:2], house_rules={"name": "H"}))


def test_replay_names_the_set(tmp_path, capsys):
    (path := tmp_path / "match.json").write_text(json.dumps(file_of(LANCE, LANCE)))
    replay_command.run(Namespace(file=path, json=False))
    assert "\nHouse rules: Club rules\n" in capsys.readouterr().out
