import json
from pathlib import Path

import pytest

from builder.site.command import main

CASES = [json.loads(line) for line in Path(__file__).with_name("armies.jsonl").read_text().splitlines()]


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


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["check", str(tmp_path / "gone.json")]) == 2
    assert "gone.json: No such file" in capsys.readouterr().err
