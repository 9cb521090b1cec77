import json
from itertools import product
from pathlib import Path

import pytest
from pydantic import ValidationError

from builder.rules.epishell.combat import Shot
from builder.rules.epishell.dice import Modifier
from builder.rules.epishell.odds import Forecast, Question, answer, forecast

CASES = [json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text().splitlines()]
ODDS = next(case for case in CASES if case["command"] == "odds")


@pytest.mark.parametrize(("question", "expected"), list(zip(ODDS["input"], ODDS["expect"], strict=True)))
def test_worked_cases(question, expected):
    found = answer(Question.model_validate(question))
    assert found["mean"] == pytest.approx(expected["mean"])
    assert found["distribution"] == pytest.approx(expected["distribution"], abs=1e-9)


@pytest.mark.parametrize(("text", "limits"), [("+2/-2", (3, 10)), ("+7/−6", (6, 6)), ("0/20", (1, 1))])
def test_limits(text, limits):
    modifier = Modifier.parse(text)
    assert (modifier.low, modifier.high) == limits


@pytest.mark.parametrize("text", ["", "4", "-1/+2", "+100/-0", "+٣/-1"])
def test_other_text_is_no_modifier(text):
    with pytest.raises(ValidationError, match="must be written like"):
        Question(modifier=text)


def test_a_forecast_counts_the_rolls_that_hit():
    shot = Shot(Modifier(3, 2), defense=20, damage=4)
    hit = sum(shot.hits(shot.total(dice)) for dice in product(range(1, 13), repeat=3)) / 12**3
    assert forecast(shot, 4) == Forecast(*map(pytest.approx, (hit, 4 * hit, hit)))
    assert forecast(shot, 5).destroy == 0
