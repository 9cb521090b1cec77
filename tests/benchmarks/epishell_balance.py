"""Plays squads of one class against a mixed squad, through the real referee.

uv run python -m tests.benchmarks.epishell_balance [--matches 100] [--seed 1] [--only scout]
"""

import argparse
import sys
from collections import Counter
from random import Random

from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.rulings import DEFAULT_RULINGS
from builder.rules.epishell.samples import ARMIES
from builder.rules.epishell.scenarios import SCENARIOS
from games.referees.contract import other
from games.referees.dice import Dice
from games.referees.epishell.referee import EpishellReferee
from games.referees.epishell.state import EpishellSetup
from games.referees.play import play
from tests.benchmarks.epishell_bot import Bot

MOST_WINS = 0.65
MIXED = ARMIES[0]
BUILDS = {
    "scout": (
        ("Shear blade", "Ghost emitter", "Ablative skin"),
        ("Scatter gun", "Ghost emitter"),
        ("Coil carbine", "Fire director"),
        ("Rotary cannon",),
    ),
    "assault": (
        ("Pile driver", "Scatter gun", "Sprint actuators"),
        ("Rotary cannon", "Fire director", "Sprint actuators"),
        ("Scatter gun", "Sprint actuators", "Sprint actuators", "Fire director"),
        ("Siege mortar", "Fire director", "Thermal scope"),
    ),
    "marksman": (
        ("Rail lance", "Thermal scope"),
        ("Siege mortar", "Thermal scope"),
        ("Rotary cannon", "Fire director"),
        ("Fire director", "Fire director", "Ghost emitter", "Thermal scope"),
    ),
    "escort": (
        ("Coil carbine", "Fire director", "Ablative skin"),
        ("Scatter gun", "Sprint actuators", "Ablative skin"),
        ("Rotary cannon", "Reflex sight"),
        ("Seeker pod", "Ghost emitter"),
    ),
}
TRAITS = {"reflex": -2, "aim": 1, "grit": 1}


def single_class(shell_class, equipment):
    unit = {
        "name": "Unit",
        "count": 4,
        "class": shell_class,
        "equipment": equipment,
        "pilot": {"traits": TRAITS},
    }
    squad = EpishellArmy.model_validate({"name": shell_class, "units": [unit]})
    assert squad.check().legal, equipment
    return squad


def results(squad, hexmap, matches, seed):
    """Wins, draws and losses of the squad, which takes each starting side for half of the matches."""
    tally = Counter()
    for side in "AB":
        armies = {side: squad, other(side): MIXED}
        referee = EpishellReferee({"A": "A", "B": "B"}, armies, DEFAULT_RULINGS, EpishellSetup(map=hexmap))
        bot, chance = Bot(referee), Random(f"{seed} {side}")
        for _ in range(matches // 2):
            state = referee.start()
            while state.winner is None:
                state = play(referee, state, bot.action(state), Dice(chance=chance)).state
            tally["won" if state.winner == side else "drawn" if state.winner == "draw" else "lost"] += 1
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100, help="for each build, on each scenario")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=BUILDS)
    arguments = parser.parse_args()
    print(f"| Class | Equipment | {' | '.join(each.name for each in SCENARIOS)} | Both | Drawn |")
    print("|---" * (len(SCENARIOS) + 4) + "|")
    highest = 0
    for shell_class in [arguments.only] if arguments.only else BUILDS:
        for equipment in BUILDS[shell_class]:
            squad = single_class(shell_class, equipment)
            tallies = [results(squad, hexmap, arguments.matches, arguments.seed) for hexmap in SCENARIOS]
            both = sum(tallies, Counter())
            shares = [each["won"] / each.total() for each in (*tallies, both)]
            highest = max(highest, shares[-1])
            figures = " | ".join(f"{share:.0%}" for share in (*shares, both["drawn"] / both.total()))
            print(f"| {shell_class} | {', '.join(equipment)} | {figures} |", flush=True)
    print(f"\nThe best build wins {highest:.0%}; the most allowed is {MOST_WINS:.0%}.")
    return int(highest > MOST_WINS)


if __name__ == "__main__":
    sys.exit(main())
