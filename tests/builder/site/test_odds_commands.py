import json
from itertools import zip_longest
from pathlib import Path

import pytest

from builder.exchange.questions import MOST_ENTRIES
from builder.rules.full_mech import _knapsack
from builder.rules.full_mech.construction import build
from builder.rules.full_mech.mech import Mech
from builder.site.command import main
from tests.house_rules import CLUB_RULES, LANCER, STORM_RULES

CASES = [
    json.loads(line) for line in Path(__file__).with_name("odds-and-loadouts.jsonl").read_text().splitlines()
]
MECH = {"name": "Mule", "mass": 12, "body": 2, "armor": 3, "engine": 0}
SHOT = {"game": "full-mech", "attacker": MECH, "target": MECH, "distance": 6}
REQUEST = {"mech": MECH, "distances": [6]}
CLUB = {"house_rules": CLUB_RULES.as_json()}
ARMED = {**MECH, "weapons": [{"type": "rail-gun", "size": "small"}]}
TANKS = {"game": "mechstorm", "shooter": "tank", "target": "pup"}


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, data, *options):
        file = tmp_path / "input.json"
        file.write_text(json.dumps(data))
        return main([command, str(file), *options]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_cases(run, case):
    status, out, _ = run(case["command"], case["input"], "--json")
    assert status == case["exit"]
    for asked, expected, answer in zip(case["input"], case["expect"], json.loads(out), strict=True):
        for key, value in expected.items():
            pairs = (
                zip_longest(value, answer[key], fillvalue=0)
                if key == "distribution"
                else [(value, answer[key])]
            )
            assert max(abs(wanted - got) for wanted, got in pairs) < 1e-8, key
        if case["command"] == "suggest":
            assert "house_rules" not in answer["mech"]
            built = build(Mech.model_validate({**answer["mech"], "house_rules": asked.get("house_rules")}))
            assert built.legal and built.points <= asked.get("points_limit", built.points)


def test_odds_read_as_text(run):
    armed = {**MECH, "weapons": [{"type": "missile", "size": "small"}]}
    status, out, _ = run("odds", [{**SHOT, "attacker": armed}])
    assert status == 0
    assert "1. Full Mech: mean 2.50, reaches the body 25.0%, mean body damage 0.25, destroys 0%" in out
    assert out.splitlines()[-2].split() == ["3", "25.0%", "50.0%"]


def test_loadouts_read_as_text(run):
    status, out, _ = run("suggest", [REQUEST, {**REQUEST, "distances": [40]}])
    assert status == 0
    assert "add 3 × small missile rack (front), 4 salvoes" in out
    assert 'Nothing fits. No weapon reaches as far as 40"' in out


def test_a_top_up_is_named(run):
    armed = {**MECH, "weapons": [{"type": "autocannon", "size": "small"}]}
    asked = [{"mech": armed, "distances": [6] * 5, "max_each": 0, "top_up": True}]
    assert "top up weapon 1 (small autocannon) by 2 t, to 5 bursts" in run("suggest", asked)[1]
    assert json.loads(run("suggest", asked, "--json")[1])[0]["topped_up"] == 2


def test_text_names_the_set_of_a_question_or_of_its_mech(run):
    asked = [{**SHOT, **CLUB}, {**SHOT, "attacker": LANCER.as_json()}, SHOT]
    out = run("odds", [*asked, {**TANKS, "house_rules": STORM_RULES.as_json()}])[1]
    assert out.count("Full Mech under “Club rules”") == 2 and "4. Mechstorm under “Storm club”" in out
    carried = [{**REQUEST, "mech": LANCER.as_json()}]
    assert run("suggest", [*carried, {**REQUEST, **CLUB}])[1].count("House rules: Club rules") == 2
    assert json.loads(run("suggest", carried, "--json")[1])[0]["mech"]["house_rules"] == CLUB["house_rules"]


def test_a_search_that_is_too_large_is_refused(run, monkeypatch):
    monkeypatch.setattr(_knapsack, "MOST_STEPS", 1)
    status, out, error = run("suggest", [{**REQUEST, **CLUB, "points_limit": 35}])
    assert (status, out) == (2, "") and "[0].house_rules: Too large to search exactly" in error


@pytest.mark.parametrize(
    ("command", "data", "says"),
    [
        ("odds", SHOT, "must be a list of questions"),
        ("odds", [SHOT, 3], "[1]: must be an object"),
        ("odds", [{"game": "chess"}], "[0].game"),
        ("odds", [{**SHOT, "distance": -1}], "[0].distance: must be at least 0"),
        ("odds", [{**SHOT, "distance": "6"}], "[0].distance"),
        ("odds", [{**SHOT, "distance": True}], "[0].distance"),
        ("odds", [{**SHOT, "distance": float("nan")}], "[0].distance"),
        ("odds", [{**SHOT, "distance": 10**400}], "[0].distance"),
        ("odds", [{**SHOT, "rulings": {"band_step": 9}}], "[0].rulings.band_step"),
        ("odds", [{**SHOT, **CLUB, "target": ARMED}], "[0].target.weapons[0].type"),
        ("odds", [{**SHOT, "house_rules": {"name": "N"}, "attacker": LANCER.as_json()}], "weapons[0].type"),
        ("odds", [TANKS], "[0].shooter: must be 'pup'"),
        ("odds", [{"game": "epishell", "modifier": "+1", **CLUB}], "[0].house_rules: only Full Mech"),
        ("odds", [{"game": "delayed-damage", **CLUB}], "[0].house_rules: only Full Mech"),
        ("suggest", [{**REQUEST, **CLUB, "mech": ARMED}], "[0].mech.weapons[0].type"),
        ("odds", [{}] * (MOST_ENTRIES + 1), f"the most is {MOST_ENTRIES}"),
        ("suggest", [{**REQUEST, "distances": []}], "[0].distances: needs at least 1"),
        ("suggest", [{**REQUEST, "distances": [6] * 101}], "[0].distances: has more than 100"),
        ("suggest", [{**REQUEST, "arcs": ["left", "left"]}], "[0].arcs: names an arc twice"),
        ("suggest", [{**REQUEST, "top_up": "yes"}], "[0].top_up"),
        ("suggest", [{**REQUEST, "most": 1}], "[0].most: is not a known key"),
    ],
)
def test_a_bad_file_gets_one_line_that_names_the_place(run, command, data, says):
    status, out, error = run(command, data)
    assert (status, out) == (2, "")
    assert says in error and error.count("\n") == 1
