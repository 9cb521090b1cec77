"""For tests of any game's referee."""

import json
from pathlib import Path

from builder.rules.table import GAMES
from games.files.entries import read_entry
from games.files.opening import read_opening
from games.referees.dice import Dice
from games.referees.play import play
from games.replay_command import report_on


def opening_for(army_a, army_b, rulings=None, setup=None):
    """The armies are records or JSON, and so is the setup. The sides are Red and Black."""
    a, b, setup = (part.as_json() if hasattr(part, "as_json") else part for part in (army_a, army_b, setup))
    sides = [{"name": "Red", "army": a}, {"name": "Black", "army": b}]
    return read_opening({"game": a["game"], "rulings": rulings or {}, "sides": sides, "setup": setup or {}})


def referee_for(army_a, army_b, rulings=None, setup=None):
    return opening_for(army_a, army_b, rulings, setup).referee


def sample_armies(game):
    return GAMES[game].part("builder.rules.{}.samples").ARMIES


def sample_opening(game):
    return opening_for(*sample_armies(game)[:2])


def step(referee, state, **action):
    """Plays one action as a file spells it: `step(referee, state, do="gamble", dice=[2])`."""
    entry = read_entry(type(referee), action)
    return play(
        referee, state, entry.action, Dice(entry.rolled.dice, entry.rolled.card, entry.rolled.outcome)
    )


def cases_in(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def _only(expected, found):
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: _only(value, found.get(key)) for key, value in expected.items()}
    return found


def assert_case(case):
    """A worked case of `mechwright replay` gives the part of the output that it expects."""
    report = json.loads(json.dumps(report_on(case["input"])))
    assert int("refused" in report) == case["exit"], report.get("refused")
    assert _only(case["expect"], report) == case["expect"]


def skirmish(name="Pack", **unit):
    """A small match for tests of what every game shares: two Mechstorm wolves a side."""
    units = [{"name": "Wolf", "type": "wolf", "count": 2, **unit}]
    army = {"format": "mechwright/army", "version": 1, "game": "mechstorm", "name": name, "units": units}
    return opening_for(army, army)


# In a skirmish, these put B1 on the table and give side A an activation to shoot it with.
READY_TO_SHOOT = ({"do": "draw", "card": "2S"}, {"do": "move", "unit": "B1"}, {"do": "draw", "card": "2H"})
SHOOT = {"do": "shoot", "unit": "A1", "target": "B1"}
