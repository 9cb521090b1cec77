import json
from pathlib import Path

import jsonschema
import pytest

from builder.exchange.reading import Unreadable, read_army
from builder.rules.epishell import starter
from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.catalogue import Catalogue, starter_set
from builder.rules.epishell.samples import ARMIES

CASES = [json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text().splitlines()]
CHECKS = [case for case in CASES if case["command"] == "check"]


def file_with(*equipment, traits=None, **keys):
    unit = {"name": "One", "class": "scout", "equipment": list(equipment), "pilot": {"traits": traits or {}}}
    return {
        "format": "mechwright/army",
        "version": 1,
        "game": "epishell",
        "name": "S",
        "units": [unit],
        **keys,
    }


def codes(report):
    return sorted({problem.code for problem in report.problems})


@pytest.mark.parametrize("case", CHECKS, ids=lambda case: case["name"])
def test_worked_cases(case):
    report, expected = read_army(case["input"]).check(), case["expect"]
    assert (report.legal, codes(report)) == (expected["legal"], expected["problems"])
    assert [{"load": unit.facts["load"], "problems": codes(unit)} for unit in report.units] == expected[
        "units"
    ]
    assert "points" not in report.as_json()


def test_samples_are_legal_and_the_starter_set_is_marked_as_ours():
    assert all(squad.check().legal for squad in ARMIES)
    assert len(starter_set().equipment) >= 16
    assert "not the author's" in starter_set().notes


def test_a_partial_catalogue_is_laid_over_the_starter_set():
    given = {"classes": {"scout": {"capacity": 1}}, "equipment": [{"name": "Rail lance", "weight": 1}]}
    catalogue, ours = Catalogue.model_validate(given), starter_set()
    assert catalogue.classes.scout == ours.classes.scout.but(capacity=1)
    assert catalogue.classes.escort == ours.classes.escort
    assert catalogue.pieces() == {**ours.pieces(), "Rail lance": ours.pieces()["Rail lance"].but(weight=1)}


def test_an_export_is_untouched_by_a_later_starter_set(monkeypatch):
    squad = ARMIES[0].but(catalogue=starter_set().but(equipment=starter_set().equipment[:-1]))
    exported = json.dumps(squad.as_json())
    monkeypatch.setattr(starter, "EQUIPMENT", ({"name": "Later", "weight": 1},))
    monkeypatch.setattr(starter, "CLASSES", {})
    assert read_army(json.loads(exported)) == squad


def test_the_schema_accepts_a_partial_catalogue():
    jsonschema.validate(CHECKS[0]["input"], EpishellArmy.model_json_schema())


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (file_with("Coil carbine", "Spoon"), 'units[0].equipment[1]: "Spoon" is not in the catalogue'),
        (file_with(traits={"aim": 4}), "units[0].pilot.traits.aim: must be at most 3, not 4"),
        (file_with(catalogue={"classes": {"tank": {}}}), "catalogue.classes.tank: is not a known key"),
        (file_with(catalogue={"equipment": [{"name": "New"}]}), "catalogue.equipment[0].weight: is missing"),
        (file_with(catalogue={"equipment": [{"name": "N", "weight": 1}] * 2}), "catalogue.equipment[1].name"),
        (file_with(catalogue={"classes": []}), "catalogue.classes: must be an object"),
        (file_with(catalogue={"complete": True}), "catalogue.classes: is missing"),
    ],
)
def test_a_bad_file_is_refused_with_the_place(file, message):
    with pytest.raises(Unreadable) as refusal:
        read_army(file)
    assert message in str(refusal.value)


def test_a_stored_squad_survives_the_loss_of_its_equipment():
    squad = EpishellArmy.from_stored(file_with("Spoon", "Coil carbine"))
    assert codes(squad.check().units[0]) == ["missing-equipment"]
    assert squad.units[0].equipment == ("Spoon", "Coil carbine")
    assert read_army(squad.as_json()) == squad


def test_class_pilot_and_equipment_add_up():
    frame = {"initiative": 6, "structure": 10, "defense": 18, "movement": 2, "move_bonus": 3, "damage": 1}
    pieces = [
        {"name": "Gun", "weight": 3, "damage": 5, "range": 7, "plus": 2, "minus": 1},
        {"name": "Scope", "weight": 1, "plus": 1, "minus": -3},
        {"name": "Slab", "weight": 2, "structure": 4, "defense": 1, "movement": -3},
    ]
    catalogue = {"classes": {"scout": frame}, "equipment": pieces}
    traits = {"reflex": 3, "aim": -1, "grit": -2}
    squad = read_army(file_with("Gun", "Scope", "Slab", traits=traits, catalogue=catalogue))
    profile = squad.profile(squad.units[0])
    assert (profile.load, profile.countdown, profile.structure, profile.defense) == (6, 9, 12, 19)
    assert (profile.fire_points, profile.move_points) == (0, 2)
    assert [(each.name, str(each.modifier), each.spare_minus) for each in profile.weapons] == [
        ("Gun", "+3/−0", 1),
        ("Built-in gun", "+1/−0", 2),
    ]
