"""A report says why the match ended, files each action in its turn, and keeps kinds of damage apart."""

import json
from pathlib import Path
from random import Random

import pytest

from builder.rules.delayed_damage.samples import LIMPET_CREW
from builder.rules.table import GAMES
from games import archive, log
from games.files.match_file import Size, WholeMatch
from games.files.moments import after_action, first_moment, state_of
from games.referees.dice import Dice
from games.referees.play import play
from tests.games.referees.delayed_damage.test_referee import army
from tests.games.referees.epishell.test_referee import squad
from tests.games.seats import play_at_random, start_match, url_of
from tests.games.support import READY_TO_SHOOT, SHOOT, opening_for, sample_opening, skirmish
from tests.games.test_corrections import as_file

READY = [{"do": "ready", "side": side} for side in "AB"]
SHOT = [
    {"do": "allot", "side": "A", "fire": ["A1"]},
    {"do": "allot", "side": "B"},
    {"do": "fire", "unit": "A1", "target": "B1", "outcome": [1]},
]
CIRCUIT = [*SHOT, {"do": "done", "unit": "A1"}]
PLACE = {"units.A1.column": 5, "units.A1.row": 6, "units.B1.column": 5, "units.B1.row": 4}
FACE_TO_FACE = [{"do": "correct", "values": PLACE}, *READY]


@pytest.fixture
def report(client, hangar):
    def of(opening, *actions, page="report/"):
        match = archive.store(hangar, archive.read(as_file(opening, *actions)))
        return client.get(url_of(match, "watch", page))

    return of


def hexes(size=1, **hexmap):
    return opening_for(
        squad(size), squad(size), setup={"map": {"name": "M", "columns": 9, "rows": 8, **hexmap}}
    )


def numbers(page):
    return [(title, [told.moment.number for told in turn]) for title, turn in page.context["turns"]]


def test_the_last_action_of_a_circuit_is_filed_in_that_circuit(report):
    page = report(hexes(), *FACE_TO_FACE, *CIRCUIT, *SHOT)
    assert numbers(page) == [
        ("Setting up", [0, 1, 2, 3]),
        ("Circuit 1", [4, 5, 6, 7]),
        ("Circuit 2", [8, 9, 10]),
    ]
    assert list(page.context["chart"].series[1].values) == [6, 2, 0]
    spent = {"do": "correct", "values": {"units.A1.points": 0}}
    chart = report(hexes(), *FACE_TO_FACE, *SHOT[:2], spent, SHOT[2]).context["chart"]
    assert list(chart.series[1].values) == [6, 2]


def test_so_is_a_correction_that_ends_it_and_the_oldest_event_on_the_board(report):
    ended = {"do": "correct", "values": {"units.A1.done": True}}
    assert numbers(report(hexes(), *FACE_TO_FACE, *SHOT[:2], ended))[-1] == ("Circuit 1", [4, 5, 6])
    notes = [{"do": "note", "text": "Circuit 2 begins."}] * 5
    filed = dict(numbers(report(hexes(), *FACE_TO_FACE, *CIRCUIT, *notes, page="")))
    assert 7 in filed["Circuit 1"] and sorted(filed["Circuit 2"]) == [8, 9, 10, 11, 12]


@pytest.mark.parametrize("game", GAMES)
def test_each_turn_holds_its_own_actions_in_every_game(client, hangar, game):
    match = start_match(hangar, sample_opening(game))
    play_at_random(match, Random(5), 90)
    turns = client.get(url_of(match, "watch", "report/")).context["turns"]
    openers = {turn[0].moment.action["do"] for _, turn in turns[1:]}
    # In Mechstorm a card's spare activations carry on into the next round.
    allowed = {
        "roll_off",
        "initiative",
        "start",
        "allot",
        "draw",
        *(["shoot", "move"] * (game == "mechstorm")),
    }
    assert len(turns) > 2 and openers <= allowed


def test_a_match_stored_by_the_first_release_reads_right(client, hangar):
    data = json.loads((Path(__file__).parents[1] / "fixtures/files-1.0/epishell-match.json").read_bytes())
    turns = client.get(url_of(archive.store(hangar, archive.read(data)), "watch", "report/")).context["turns"]
    assert [turn[-1].moment.lines[-1] for _, turn in turns] == ["Circuit 2 begins.", "Note: A note"]


HELD = {"do": "objective", "square": "A-1", "holder": "B"}
GOAL = {"objectives": [{"name": "Well", "hex": "0104"}], "decided_by": "objectives", "circuit_limit": 1}
NO_ORDERS = [{"do": "allot", "side": side} for side in "AB"]
WIPE = {"do": "correct", "values": {"units.B1.figures": 0, "units.B2.figures": 0}}


@pytest.mark.parametrize(
    ("opening", "actions", "why"),
    [
        (skirmish(), [HELD], "Objectives held: Red 0, Black 1."),
        (
            skirmish(),
            [HELD, {"do": "end"}, {"do": "note", "text": "Good game"}],
            "The players ended the match as it stood. Objectives held decided it. "
            "Objectives held: Red 0, Black 1.",
        ),
        (skirmish(), [{"do": "end"}], "The score was level."),
        (
            skirmish(),
            [HELD, {"do": "end", "winner": "A"}],
            "named this result. Objectives held: Red 0, Black 1",
        ),
        (skirmish(), [WIPE], "Black had no unit left, after a correction."),
        (sample_opening("full-mech"), [{"do": "concede", "side": "A"}], "Red conceded."),
        (
            sample_opening("delayed-damage"),
            [{"do": "concede", "side": "A"}, {"do": "undo"}, {"do": "end", "winner": "draw"}],
            "The players ended the match and named this result.",
        ),
        (hexes(), [*FACE_TO_FACE, *CIRCUIT, *SHOT], "Black had no unit left."),
        (
            hexes(**GOAL),
            [*READY, {"do": "hold", "objective": 1, "holder": "B"}, *NO_ORDERS],
            "Circuit 1 was the last. Objectives held decided it. Objectives held: Red 0, Black 1.",
        ),
        (
            hexes(2, **GOAL),
            [*READY, {"do": "correct", "values": {"units.B2.structure": 0}}, *NO_ORDERS],
            "Units left broke the tie. Objectives held: Red 0, Black 0. Units left: Red 2, Black 1.",
        ),
    ],
)
def test_the_result_is_explained(report, opening, actions, why):
    assert why in report(opening, *actions).text


def test_friendly_fire_and_overkill_are_not_damage_dealt(report):
    bombers = skirmish(type="bomber").armies["A"]
    mixed = bombers.but(units=[{"name": "Wolf", "type": "wolf"}, {"name": "Bomber", "type": "bomber"}])
    page = report(
        opening_for(mixed, mixed),
        *READY_TO_SHOOT,
        SHOOT | {"outcome": [6]},
        {"do": "draw", "card": "3H"},
        {"do": "bomb", "unit": "A2", "targets": ["A1", "B1"], "dice": [2, 3]},
    )
    red, black = page.context["forces"]
    assert [(unit.dealt, unit.friendly_fire, unit.overkill) for unit in red.units] == [(6, 0, 0), (1, 2, 2)]
    assert (red.dealt, black.taken, red.taken, red.units[0].from_friends) == (7, 7, 2, 2)
    assert "+2 overkill" in page.text and "+2 friendly fire" in page.text


def test_an_attack_on_a_doomed_unit_is_all_overkill(report):
    crews = army(LIMPET_CREW, LIMPET_CREW)
    attacks = [{"do": "attack", "unit": unit, "target": "B1", "outcome": [3]} for unit in ("A1", "A2")]
    page = report(opening_for(crews, crews), {"do": "start"}, {"do": "next"}, {"do": "next"}, *attacks)
    assert [(unit.dealt, unit.overkill) for unit in page.context["forces"][0].units] == [(2, 1), (0, 3)]


@pytest.mark.parametrize("game", GAMES)
def test_no_overkill_is_missed_in_a_whole_match(client, hangar, game):
    opening, chance = sample_opening(game), Random(1)
    referee, moments, wasted = opening.referee, [first_moment(opening.referee)], 0
    while not moments[-1].winner:
        state, dice = state_of(referee, moments[-1]), Dice(chance=chance)
        action = referee.random_action(state, chance)
        moments.append(after_action(referee, moments[-1], action, dice))
        wasted += sum(
            hit.overkill for hit in play(referee, state, action, Dice(dice.results, dice.card)).hits
        )
    match = log.store(hangar, WholeMatch(opening, moments, Size(0, 0)))
    forces = client.get(url_of(match, "watch", "report/")).context["forces"]
    assert sum(force.overkill for force in forces) == wasted > 0
