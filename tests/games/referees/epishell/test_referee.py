from pathlib import Path
from random import Random

import pytest

from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.samples import ARMIES
from builder.rules.epishell.scenarios import SCENARIOS
from games.referees.corrections import check_bounds
from games.referees.play import random_match
from games.referees.refusals import OutOfTurn, Refusal
from tests.games.support import assert_case, cases_in, referee_for, step

FRAME = {
    "initiative": 5,
    "structure": 6,
    "defense": 20,
    "movement": 2,
    "move_bonus": 3,
    "damage": 4,
    "range": 3,
}


def squad(size):
    units = [{"name": "Unit", "class": "scout", "count": size}]
    return EpishellArmy.model_validate(
        {"name": "S", "catalogue": {"classes": {"scout": FRAME}}, "units": units}
    )


class Table:
    """A1 is at 0506 facing north, and B1 at 0503 facing south. Others are in the corners."""

    def __init__(self, size=1, rulings=None, terrain=(), deployed=True, **hexmap):
        plates = [{"types": [kind], "hexes": [name]} for kind, name in terrain]
        hexmap = {"name": "M", "columns": 8, "rows": 8, "plates": plates, **hexmap}
        self.referee = referee_for(squad(size), squad(size), rulings, {"map": hexmap})
        self.state = self.referee.start()
        if deployed:
            self.do(do="ready", side="A")
            self.do(do="ready", side="B")
            places = {"A1": ("0506", "N"), "B1": ("0503", "S")}
            moved = {unit: self.state.units[unit].at(*place) for unit, place in places.items()}
            self.state = self.state.changed(units={**self.state.units, **moved})

    def do(self, **action):
        self.last = step(self.referee, self.state, **action)
        self.state = self.last.state
        self.referee.check(self.state)
        return " ".join(self.last.lines)

    def allot(self, **orders):
        for side in "AB":
            own = {
                order: [u for u in orders if u[0] == side and orders[u] == order]
                for order in ("move", "fire")
            }
            self.do(do="allot", side=side, **own)
        return self

    def refuses(self, reason, **action):
        with pytest.raises(Refusal, match=reason):
            self.do(**action)

    def __getitem__(self, unit):
        return self.state.units[unit]


@pytest.mark.parametrize(
    "case", cases_in(Path(__file__).with_name("cases.jsonl")), ids=lambda case: case["name"]
)
def test_worked_cases(case):
    assert_case(case)


def test_units_deploy_on_their_own_side():
    table = Table(2, deployed=False)
    table.refuses("not on Red's starting side", do="deploy", unit="A1", to="0106")
    table.refuses("already in hex", do="deploy", unit="A1", to=table["A2"].hex)
    table.refuses("deploy before", do="allot", side="A")
    table.do(do="deploy", unit="A1", to="0108", facing="NE")
    assert (table["A1"].hex, table["A1"].facing) == ("0108", "NE")


def test_a_starting_side_that_is_too_small_is_refused():
    with pytest.raises(Refusal, match="17 units, but its starting side has room for 16"):
        Table(17)


def test_the_default_map_holds_the_largest_squads():
    state = referee_for(squad(200), squad(200)).start()
    assert (state.turn, len(state.occupants())) == (1, 400)


def test_ties_go_to_each_side_in_turn():
    table = Table()
    for first, second in (("A1", "B1"), ("B1", "A1")):
        assert table.referee.summary(table.state)["countdown"] is None
        assert table.allot(A1="move", B1="move").referee.summary(table.state)["countdown"] == [first, second]
        with pytest.raises(OutOfTurn):
            table.do(do="done", unit=second)
        table.do(do="done", unit=first)
        table.do(do="done", unit=second)


@pytest.mark.parametrize(("ruling", "each"), [("surviving", 1), ("starting", 2)])
def test_action_count(ruling, each):
    table = Table(3, {"action_count": ruling})
    table.do(do="correct", values={"units.A3.structure": 0})
    assert table.referee.field.actions_each(table.state, "A") == each
    table.refuses("destroyed", do="allot", side="A", fire=["A3"])
    table.refuses("not one of Red's", do="allot", side="A", fire=["B1"])


def test_steps_turns_and_terrain_cost_points():
    table = Table(terrain=[("resistant", "0505")]).allot(A1="move")
    table.refuses("B1.* is in hex 0503", do="move", unit="A1", to="0503")
    table.refuses("with the 5 points", do="move", unit="A1", to="0501")
    table.refuses("off the map", do="move", unit="A1", to="0909")
    lines = table.do(do="move", unit="A1", to="0505", facing="SE")
    assert "1 for steps + 2 for turns + 1 for Resistant terrain; 1 left" in lines
    assert "Circuit 2 begins" in table.do(do="move", unit="A1", facing="S")


def test_a_route_goes_round_hostile_terrain_when_it_can():
    table = Table(terrain=[("hostile-2", "0505")])
    table.do(do="correct", values={"units.A1.facing": "NE"})
    table.allot(A1="move").do(do="move", unit="A1", to="0504")
    assert (table["A1"].hex, table["A1"].structure) == ("0504", 6)


def test_each_hostile_type_hurts_once_on_entry():
    table = Table(terrain=[("hostile-1", "0505"), ("hostile-1", "0505"), ("hostile-2", "0505")]).allot(
        A1="move"
    )
    assert "Fire and Acid in 0505" in table.do(do="move", unit="A1", to="0505")
    table.do(do="move", unit="A1", facing="NE")
    assert table["A1"].structure == 3


def test_a_unit_stops_where_terrain_destroys_it():
    table = Table(terrain=[("hostile-1", "0505")], hostile_1={"name": "Lava", "damage": 9}).allot(A1="fire")
    table.do(do="move", unit="A1", to="0504")
    assert (table["A1"].hex, table.state.winner, table.last.hits[0].damage) == ("0505", "B", 6)


@pytest.mark.parametrize(("dice", "left"), [([12, 9, 1], 6), ([12, 9, 2], 2)])
def test_obscure_lowers_the_dice_and_the_defense_itself_is_a_hit(dice, left):
    table = Table(terrain=[("obscure", "0503")]).allot(A1="fire")
    assert "12→9" in table.do(do="fire", unit="A1", target="B1", dice=dice)
    assert table["B1"].structure == left
    table.refuses("already fired", do="fire", unit="A1", target="B1", dice=dice)


def test_dice_outside_the_limits_can_be_rolled_again():
    table = Table(rulings={"dice": "reroll"}, terrain=[("obscure", "0503")]).allot(A1="fire")
    table.refuses("missing", do="fire", unit="A1", target="B1", dice=[12, 9, 10])
    assert "12→11→4, 9, 10→7" in table.do(do="fire", unit="A1", target="B1", dice=[12, 9, 10, 11, 7, 4])
    assert table["B1"].structure == 2


def test_shots_that_cannot_be_made():
    table = Table(2).allot(A1="fire", B1="move")
    shot = {"do": "fire", "unit": "A1", "target": "B1", "outcome": [1]}
    table.refuses("out of range", **{**shot, "target": "B2"})
    table.refuses("same side", **{**shot, "target": "A2"})
    table.refuses("has 1 weapon", **shot, weapon=2)
    table.refuses("no action", **{**shot, "unit": "A2"})
    table.do(do="move", unit="A1", facing="SE")
    table.refuses("outside the front three", **shot)
    table.do(do="done", unit="A1")
    table.refuses("given MOVE", do="fire", unit="B1", target="A1", outcome=[1])


def test_a_destroyed_unit_loses_its_action():
    table = Table(2).allot(A1="fire", B1="fire", B2="move")
    table.do(do="correct", values={"units.B1.structure": 3})
    table.do(do="fire", unit="A1", target="B1", outcome=[1])
    table.do(do="done", unit="A1")
    assert table.referee.field.acting(table.state) == "B2"


@pytest.mark.parametrize(("decided_by", "winner"), [("units", "B"), ("objectives", "A")])
def test_the_circuit_limit_decides(decided_by, winner):
    table = Table(2, circuit_limit=1, decided_by=decided_by, objectives=[{"name": "Mast", "hex": "0505"}])
    table.do(do="correct", values={"units.A2.structure": 0})
    assert "Red takes Mast" in table.allot(A1="move").do(do="move", unit="A1", to="0504")
    table.do(do="done", unit="A1")
    assert table.state.winner == winner


def test_equal_sides_draw_at_the_limit():
    assert Table(circuit_limit=1).allot().state.winner == "draw"


def test_a_correction_cannot_stack_units():
    Table().refuses("cannot share hex 0503", do="correct", values={"units.A1.row": 3})


@pytest.mark.parametrize("hexmap", SCENARIOS, ids=lambda each: each.name)
def test_random_matches_on_the_scenarios_stay_sound_and_end(hexmap):
    referee = referee_for(*ARMIES, {"dice": "reroll"}, {"map": hexmap.as_json()})
    for seed in range(3):
        for _, _, made in random_match(referee, Random(seed), 1000):
            referee.check(made.state)
            check_bounds(referee, made.state, made.state.as_json())
        assert made.state.winner
