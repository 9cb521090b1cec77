"""The Epishell computer players at their limits: 200 a side on the largest map.

`python -m tests.benchmarks.epishell_crowds`
"""

import time
from random import Random

from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.hexmap import MOST_SIDE, TERRAINS, HexMap, Plate, Start
from games.players._contract import LEVELS, seen_by
from games.referees.dice import Dice
from games.referees.play import play
from tests.benchmarks.measure import row
from tests.benchmarks.table import _line
from tests.games.players.epishell_armies import army_from, opening_of
from tests.games.players.support import player

LARGEST_SQUAD, DECISIONS, MOST_SECONDS = 200, 60, 1.0


def largest_map():
    starts = {"start_a": Start(edge="south", depth=20), "start_b": Start(edge="north", depth=20)}
    bare, chance = HexMap(name="Largest", columns=MOST_SIDE, rows=MOST_SIDE, **starts), Random(1)
    return bare.but(
        plates=[Plate(types=(kind,), hexes=chance.sample(bare.hexes(), 300)) for kind in TERRAINS]
    )


def sprinters(count):
    """With the most points that a unit can have."""
    catalogue = {"classes": {"scout": {"movement": 20, "move_bonus": 20, "range": 30}}}
    units = [{"name": "Sprinter", "class": "scout", "count": count}]
    return EpishellArmy.model_validate(
        {"name": "S", "squad_size": count, "catalogue": catalogue, "units": units}
    )


def longest_decision(squad, level):
    opening, chance = opening_of(squad, squad, largest_map()), Random(1)
    referee, computer = opening.referee, player(opening, level)
    state, longest = referee.start(), 0.0
    for _ in range(DECISIONS):
        side, start = referee.go(state).sides[0], time.process_time()
        action = computer.decide(seen_by(referee, state, side), side, chance).action
        longest = max(longest, time.process_time() - start)
        state = play(referee, state, action, Dice(chance=chance)).state
    return longest


def rows():
    squads = {"varied units": army_from(1, LARGEST_SQUAD), "units of 40 points": sprinters(LARGEST_SQUAD)}
    # The odds' library is loaded by the first decision of a process, which is not what is measured.
    longest_decision(army_from(1), "novice")
    return [
        row(
            f"Epishell, 200 {kind} a side: a {level}'s longest decision",
            longest_decision(squad, level),
            MOST_SECONDS,
            1.0,
        )
        for kind, squad in squads.items()
        for level in LEVELS
    ]


if __name__ == "__main__":
    print("\n".join(map(_line, rows())))
