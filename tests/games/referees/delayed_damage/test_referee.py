from pathlib import Path

import pytest

from builder.rules.delayed_damage.army import DelayedDamageArmy
from builder.rules.delayed_damage.samples import DEEPKEEL, KILNWARDEN, LIMPET_CREW, MUDLARK, STOKER_TEAM
from games.referees.contract import Hit
from games.referees.refusals import OutOfTurn, Refusal
from tests.games.support import assert_case, cases_in, referee_for, step

CASES = cases_in(Path(__file__).with_name("cases.jsonl"))


def army(*cards):
    return DelayedDamageArmy(name="Test", units=[dict(card) for card in cards])


class Table:
    """Kilnwarden and a Stoker Team against Deepkeel and Mudlark, in Red's first attack phase."""

    def __init__(self, red=(KILNWARDEN, STOKER_TEAM), black=(DEEPKEEL, MUDLARK), command=(1, 1), **rulings):
        self.referee = referee_for(army(*red), army(*black), rulings)
        self.state = self.referee.start()
        self.do("start", dice=list(command))
        self.skip(2)

    def do(self, verb, **keys):
        played = step(self.referee, self.state, do=verb, **keys)
        self.state = played.state
        return played

    def skip(self, phases):
        return [self.do("next") for _ in range(phases)][-1]

    def correct(self, **units):
        values = {f"units.{unit}.{key}": value for unit, new in units.items() for key, value in new.items()}
        self.do("correct", values=values)

    def __getitem__(self, unit):
        return self.state.units[unit]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_worked_case(case):
    assert_case(case)


def test_two_steps_come_to_the_same_as_one():
    one, two = Table(), Table()
    whole = one.do("attack", unit="A1", target="B1", heat=2, adjust=-1, dice=[1, 2, 2, 3])
    rolled = two.do("roll", unit="A1", target="B1", dice=[1, 2, 2, 3])
    assert (two["A1"].tokens, two["B1"].pending, two.state.orders["A"]) == (1, 0, 6)
    resolved = two.do("resolve", heat=2, adjust=-1)
    assert (resolved.state, rolled.lines + resolved.lines) == (whole.state, whole.lines)
    assert whole.lines == (
        "Kilnwarden (A1) attacks Deepkeel (B1), rolling 1 + 2 + 2 + 3 = 8.",
        "Kilnwarden (A1) deals 2 damage to Deepkeel (B1).",
        "8 rolled + 11 attack + 5 weapon + 2 heat − 22 defense = 4; 1 armor leaves 3; "
        "abilities −1 make it 2.",
        "Deepkeel (B1) has 2 pending.",
        "Kilnwarden (A1) takes 2 heat: 0 → 2.",
        "Deepkeel (B1) is heated by the hit: 0 → 1.",
    )


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ({"do": "next"}, "finish that first"),
        ({"do": "roll", "unit": "A2", "target": "B1", "dice": [1] * 4, "out_of_turn": True}, "finish that"),
        ({"do": "resolve", "heat": 7}, "limit of 6, so it cannot take 7 more"),
        ({"do": "resolve", "dice": [4]}, "too many"),
    ],
)
def test_what_an_open_attack_refuses(action, reason):
    table = Table()
    table.do("roll", unit="A1", target="B1", dice=[1, 1, 1, 1])
    with pytest.raises(Refusal, match=reason):
        step(table.referee, table.state, **action)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ({"do": "resolve"}, "No attack has been rolled"),
        ({"do": "move", "unit": "A9"}, "no unit A9"),
        ({"do": "attack", "unit": "A9", "target": "B1"}, "no unit A9"),
        ({"do": "roll", "unit": "A1", "target": "B9"}, "no unit B9"),
    ],
)
def test_refusals_give_the_reason(action, reason):
    table = Table()
    with pytest.raises(Refusal, match=reason):
        step(table.referee, table.state, **action)


def test_heat_taken_weakens_later_attacks_and_not_this_one():
    table = Table(sequence="double")
    assert "11 attack" in table.do("attack", unit="A1", target="B2", heat=4, dice=[1] * 4).lines[2]
    table.skip(5)
    assert "10 attack" in table.do("attack", unit="A1", target="B2", dice=[1] * 4).lines[2]


def test_an_energy_hit_that_abilities_stop_does_not_heat():
    table = Table()
    table.do("attack", unit="A1", target="B1", adjust=-4, dice=[4] * 4)
    assert (table["B1"].pending, table["B1"].heat) == (0, 0)


def test_just_the_outcome():
    table = Table()
    table.do("roll", unit="A1", target="B1", outcome=[3, 2])
    table.do("roll", unit="A2", target="B1", outcome=[1])
    assert (table.state.attack, table["A1"].heat, table["B1"].pending, table["B1"].heat) == (None, 2, 4, 2)
    table.skip(2)
    table.do("start", outcome=[0, 1])
    assert (table.state.orders, table.state.first, table["B1"].clicks) == ({"A": 7, "B": 8}, "B", 4)


def test_the_order_of_play_can_be_overridden_but_not_the_tokens():
    table = Table()
    with pytest.raises(OutOfTurn, match="In this phase Red attacks"):
        table.do("move", unit="B1")
    table.do("move", unit="B1", out_of_turn=True)
    table.do("move", unit="B1", out_of_turn=True)
    with pytest.raises(Refusal, match="has two tokens"):
        table.do("move", unit="B1", out_of_turn=True)


def test_the_last_two_units_can_eliminate_each_other():
    table = Table([LIMPET_CREW], [LIMPET_CREW], command=())
    assert table.do("attack", unit="A1", target="B1", dice=[4] * 4).hits == (Hit("A1", "B1", 2),)
    table.skip(1)
    table.do("attack", unit="B1", target="A1", dice=[4] * 4)
    assert table.state.winner is None
    assert table.skip(1).lines[-1] == "The match is a draw."


def test_a_correction_changes_an_open_attack_or_drops_it():
    table = Table()
    table.do("roll", unit="A1", target="B1", dice=[1, 2, 2, 3])
    table.correct(B1={"clicks": 5})
    assert step(table.referee, table.state, do="resolve").state.units["B1"].pending == 3
    table.correct(B1={"clicks": 11, "pending": 2})
    assert (table.state.attack, table["B1"].pending, table.state.winner) == (None, 0, None)
    table.correct(B2={"clicks": 5})
    assert table.state.winner == "A"


@pytest.mark.parametrize(
    "change",
    [
        {"phase": 5},
        {"orders": {"A": 1}},
        {"units": {"A1": {}}},
        {"attack": {"unit": "A1", "target": "B7", "dice": [1] * 4}},
        {"attack": {"unit": "A1", "target": "A2", "dice": [1] * 4}},
    ],
)
def test_a_state_that_does_not_fit_the_match_is_refused(change):
    table = Table()
    with pytest.raises(Refusal):
        table.referee.check(table.state.but(**change))


def test_a_resolve_that_names_its_unit_finishes_no_other_units_attack():
    table = Table()
    table.do("roll", unit="A1", target="B1", dice=[4, 4, 4, 4])
    with pytest.raises(Refusal, match=r"for Stoker Team \(A2\), but Kilnwarden \(A1\) rolled the attack"):
        table.do("resolve", unit="A2")
    assert table.do("resolve", unit="A1").state.attack is None
