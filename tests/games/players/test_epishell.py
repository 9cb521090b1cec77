import re
from random import Random

import pytest

from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.hexes import FACINGS, distance, hex_at, in_arc
from builder.rules.epishell.hexmap import Hazard, HexMap, Objective, Plate, Start
from builder.rules.epishell.samples import ARMIES
from builder.rules.epishell.scenarios import SCENARIOS
from games.players._contest import contest
from games.players._contract import LEVELS, Decision, Player, seen_by
from games.players.epishell._chart import FAR, Chart
from games.players.epishell._parts import setup_from
from games.players.epishell._player import HOPELESS_AFTER
from games.referees.dice import Dice
from games.referees.epishell.state import Allot, Ready
from games.referees.play import Correct, play
from games.referees.refusals import Refusal
from tests.games.players.epishell_armies import army_from, map_from, opening_of
from tests.games.players.support import played, player

YARD = HexMap(name="Yard", columns=8, rows=10)
PLAIN = {
    "initiative": 5,
    "structure": 6,
    "defense": 15,
    "movement": 2,
    "move_bonus": 2,
    "damage": 3,
    "range": 2,
}


def squad(count=1, **figures):
    catalogue = {"classes": {"scout": PLAIN | figures}}
    units = [{"name": "Scout", "class": "scout", "count": count}]
    return EpishellArmy.model_validate(
        {"name": "S", "squad_size": count, "catalogue": catalogue, "units": units}
    )


def walled(damage, columns=range(1, 9)):
    wall = Plate(types=("hostile-1",), hexes=tuple(hex_at(c, r) for c in columns for r in (4, 5, 6)))
    return YARD.but(plates=(wall,), hostile_1=Hazard(name="Lava", damage=damage))


class Statue(Player):
    def decide(self, state, side, chance):
        return Decision(Allot(side=side) if state.turn else Ready(side=side))


def against_a_statue(level, opening):
    players = {"A": player(opening, level), "B": Statue(opening.referee)}
    return list(contest(opening.referee, players, 0))[-1]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("ours", "theirs", "hexmap"),
    [
        pytest.param(squad(), squad(2, damage=99, range=6), YARD, id="far stronger"),
        pytest.param(squad(), squad(), walled(1), id="across hostile ground"),
        pytest.param(squad(2), squad(), walled(99, range(1, 8)), id="round deadly ground"),
        pytest.param(squad(2, movement=0, move_bonus=1), squad(), YARD, id="with one point"),
        pytest.param(
            squad(4, range=1), squad(), HexMap(name="Lane", columns=4, rows=30), id="far off, in a crowd"
        ),
    ],
)
def test_with_no_limit_it_hunts_down_an_enemy_that_stands_still(level, ours, theirs, hexmap):
    last = against_a_statue(level, opening_of(ours, theirs, hexmap))
    assert (last.step.state.winner, last.decision.action.do) == ("A", "fire")
    assert last.step.state.turn < 30


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("enemy", LEVELS)
def test_with_no_limit_it_fights_a_stronger_enemy_to_the_end(level, enemy):
    weak, strong = squad(2, move_bonus=6), squad(2, structure=12, damage=6, range=3)
    last = played(opening_of(weak, strong, walled(1, range(3, 7))), level, enemy)[-1]
    assert last.decision.action.do == "fire" and last.step.state.turn < 25


@pytest.mark.parametrize("level", LEVELS)
def test_it_ends_a_match_that_it_can_never_win(level):
    cut_off = against_a_statue(level, opening_of(squad(), squad(), walled(99))).step.state
    assert (cut_off.winner, cut_off.turn) == ("draw", HOPELESS_AFTER + 1)
    assert cut_off.units["A1"].structure
    assert against_a_statue(level, opening_of(squad(damage=0), squad(), YARD)).decision.action.do == "concede"


@pytest.mark.parametrize("level", LEVELS)
def test_it_takes_the_objectives_that_decide_a_match(level):
    goals = (Objective(name="Pump", hex="0106"), Objective(name="Mast", hex="0806"))
    hexmap = YARD.but(objectives=goals, decided_by="objectives", circuit_limit=4)
    assert against_a_statue(level, opening_of(squad(2), squad(2), hexmap)).step.state.held == ("A", "A")


def advice(opening, **pieces):
    """The veteran's next decision for A1, in a countdown with these changes to each unit."""
    state = opening.referee.start()
    units = {unit: piece.changed(**pieces[unit]) for unit, piece in state.units.items()}
    state = state.changed(units=units, turn=1, deployed=("A", "B"), counting=True)
    return player(opening, "veteran").decide(state, "A", Random(0))


def at(column, row, facing, **more):
    return {"column": column, "row": row, "facing": facing, **more}


def test_the_veteran_finishes_a_wounded_enemy_before_a_nearer_one():
    opening = opening_of(squad(), squad(2), YARD)
    decision = advice(
        opening, A1=at(4, 6, "N", order="fire"), B1=at(4, 5, "S"), B2=at(5, 5, "S", structure=3)
    )
    assert decision.action.target == "B2"
    assert decision.reason == "Built-in gun destroys Scout #2 (B2) 78.9% of the time."


def test_the_veteran_leaves_the_reach_of_an_enemy_that_has_yet_to_fire():
    opening = opening_of(squad(), squad(initiative=1, damage=6), YARD)
    decision = advice(
        opening, A1=at(4, 6, "S", order="move", points=4), B1=at(4, 3, "S", order="fire", points=2)
    )
    assert (
        decision.reason == f"Scout (B1) has yet to fire, and cannot get a shot at hex {decision.action.to}."
    )
    assert distance(decision.action.to, "0403") > 3


def test_the_veteran_takes_cover_from_a_gun_that_it_cannot_outrun():
    hexmap = YARD.but(plates=(Plate(types=("obscure",), hexes=("0507",)),), obscure=6)
    opening = opening_of(squad(range=20), squad(initiative=1, range=20), hexmap)
    decision = advice(opening, A1=at(4, 8, "N", order="move", points=4), B1=at(4, 1, "S", order="fire"))
    assert decision.action.to == "0507" and decision.reason.startswith("Obscure in hex 0507 cuts")


def odd_squad(chance, count):
    extremes = {"movement": (0, 1, 9), "move_bonus": (0, 3), "damage": (0, 2, 99), "range": (1, 4, 99)}
    extremes |= {"defense": (0, 18, 99), "structure": (1, 9, 99)}
    return squad(count, **{key: chance.choice(values) for key, values in extremes.items()})


def corrected(referee, state, chance):
    value = chance.choice(referee.values(state))
    new = chance.choice(value.choices)[0] if value.choices else chance.randint(value.low, min(value.high, 40))
    new = bool(new) if value.path.endswith(("fired", "done")) else new
    try:
        return play(referee, state, Correct(values={value.path: new}), Dice()).state
    except Refusal:
        return state


@pytest.mark.parametrize("seed", range(10))
def test_every_decision_is_legal_after_any_correction_and_owes_nothing_to_the_past(seed):
    chance = Random(seed)
    squads = [odd_squad(chance, chance.randint(1, 3)) if seed % 2 else army_from(seed + n, 3) for n in (0, 1)]
    rulings = {"dice": "reroll", "action_count": "starting", "fire_priority": "first"} if seed % 3 else {}
    opening = opening_of(*squads, map_from(seed) if seed else None, **rulings)
    referee, state = opening.referee, opening.referee.start()
    players = {level: player(opening, level) for level in LEVELS}
    for number in range(50):
        side, level = chance.choice(referee.go(state).sides), chance.choice(LEVELS)
        seen = seen_by(referee, state, side)
        decision = players[level].decide(seen, side, Random(number))
        shuffled = seen.changed(units=dict(reversed(seen.units.items())))
        assert decision == player(opening, level).decide(shuffled, side, Random(number))
        assert referee.actor(state, decision.action) in (side, None)
        state = play(referee, state, decision.action, Dice(chance=chance)).state
        if (state := state if state.winner else corrected(referee, state, chance)).winner:
            break


def test_two_hundred_a_side_deploy_allot_and_act():
    starts = {"start_a": Start(edge="south", depth=10), "start_b": Start(edge="north", depth=10)}
    opening = opening_of(squad(200), squad(200), HexMap(name="Crush", columns=20, rows=22, **starts))
    players = {"A": player(opening, "veteran"), "B": player(opening, "novice")}
    steps = [each for each, _ in zip(contest(opening.referee, players, 0), range(30), strict=False)]
    assert {"ready", "allot", "move", "fire"} <= {each.decision.action.do for each in steps}


def test_a_simulated_match_has_a_limit_or_is_refused_with_the_cause():
    assert all(setup_from(seed).map.circuit_limit for seed in range(4))
    with pytest.raises(Refusal, match="has 30 units, but its starting side has room for 28"):
        opening_of(squad(30), squad(30), setup_from(0).map).referee.start()


@pytest.mark.parametrize("level", LEVELS)
def test_a_public_reason_is_one_sentence_that_names_no_order(level):
    actions = played(opening_of(*ARMIES, SCENARIOS[1]), level, level)
    reasons = [each.decision.reason for each in actions if not each.decision.action.secret]
    assert all(each.decision.reason for each in actions if each.decision.action.do in ("allot", "fire"))
    assert all(re.fullmatch(r"([^.]|\.\d)+\.", reason) for reason in reasons if reason)
    assert not any("FIRE" in reason or "MOVE" in reason for reason in reasons)


def test_a_seed_plays_the_same_match_on_any_machine():
    actions = played(opening_of(*ARMIES, SCENARIOS[0]), "veteran", "novice", seed=1)
    state = actions[-1].step.state
    left = {unit: (piece.hex, piece.structure) for unit, piece in state.units.items() if piece.structure}
    assert (len(actions), state.winner) == (107, "A")
    assert left == {"A1": ("0606", 1), "A2": ("1107", 14), "A3": ("0411", 9)}


def test_the_chart_agrees_with_the_rules_on_range_and_arc():
    hexmap = HexMap(name="Small", columns=5, rows=4)
    chart, names = Chart(hexmap), hexmap.hexes()
    for there in names:
        expected = [
            [distance(at, there) if in_arc(at, way, there) else FAR for way in FACINGS] for at in names
        ]
        assert chart.gaps_to(chart.numbers[there], 0).tolist() == expected
