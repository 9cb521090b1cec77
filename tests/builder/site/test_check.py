import json
from pathlib import Path

import pytest

from builder.exchange.documents import as_bytes, document_of
from builder.exchange.spreadsheets.armies import write_xlsx
from builder.site.command import main
from tests.house_rules import CLUB_LANCE, CLUB_RULES

CASES = [
    json.loads(line)
    for name in ("armies.jsonl", "house-rules-armies.jsonl")
    for line in Path(__file__).with_name(name).read_text().splitlines()
]


def expected_part(want, got, key=""):
    if key == "problems":
        return sorted({problem["code"] for problem in got})
    if isinstance(want, dict):
        return {key: expected_part(value, got[key], key) for key, value in want.items()}
    if isinstance(want, list):
        return [expected_part(*pair) for pair in zip(want, got, strict=True)]
    return got


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_case(case, tmp_path, capsys):
    file = tmp_path / "army.json"
    file.write_text(json.dumps(case["input"]))
    assert main(["check", str(file), "--json"]) == case["exit"]
    printed = capsys.readouterr()
    if "says" in case:
        assert case["says"] in printed.err and printed.err.count("\n") == 1
    else:
        assert expected_part(case["expect"], json.loads(printed.out)) == case["expect"]


def test_the_verdict_names_the_house_rules(tmp_path, capsys):
    file = tmp_path / "lance.xlsx"
    file.write_bytes(write_xlsx(CLUB_LANCE))
    main(["check", str(file)])
    assert "legal under the house rules “Club rules”\n" in capsys.readouterr().out
    main(["check", str(file), "--json"])
    assert json.loads(capsys.readouterr().out)["house_rules"] == "Club rules"


@pytest.mark.parametrize("document", [CLUB_RULES.as_json(), document_of(CLUB_RULES)], ids=["bare", "design"])
def test_house_rules_alone_are_no_army(document, tmp_path, capsys):
    file = tmp_path / "rules.json"
    file.write_bytes(as_bytes(document))
    assert main(["check", str(file)]) == 2
    assert "house rules and no army" in capsys.readouterr().err


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["check", str(tmp_path / "gone.json")]) == 2
    assert "gone.json: No such file" in capsys.readouterr().err
