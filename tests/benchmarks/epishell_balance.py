"""Plays squads of one class against a mixed squad, through the real referee.

uv run python -m tests.benchmarks.epishell_balance [--matches 100] [--seed 1] [--search 20] [--only scout]
"""

import argparse
import sys
from collections import Counter
from random import Random

from builder.rules.epishell.army import EpishellArmy
from builder.rules.epishell.catalogue import starter_set
from builder.rules.epishell.rulings import DEFAULT_RULINGS
from builder.rules.epishell.samples import ARMIES
from builder.rules.epishell.scenarios import SCENARIOS
from builder.rules.epishell.shell import TRAITS, signed
from games.referees.contract import other, side_of
from games.referees.dice import Dice
from games.referees.epishell.referee import EpishellReferee
from games.referees.epishell.state import Deploy, EpishellSetup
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
        ("Rail lance",),
        ("Siege mortar", "Fire director", "Thermal scope", "Ablative skin"),
        ("Rotary cannon", "Fire director", "Slab armor"),
        ("Scatter gun", "Slab armor", "Sprint actuators", "Sprint actuators"),
    ),
    "escort": (
        ("Coil carbine", "Fire director", "Ablative skin"),
        ("Scatter gun", "Sprint actuators", "Ablative skin"),
        ("Rotary cannon", "Reflex sight"),
        ("Seeker pod", "Ghost emitter"),
    ),
}
USUAL_PILOT = (-2, 1, 1)
TOUGH_PILOT = (-3, 0, 3)
KEEN_PILOT = (-3, 3, 0)
# The strongest builds that searches have turned up.
STRONGEST = {
    "scout": [
        (("Scatter gun", "Sprint actuators"), TOUGH_PILOT),
        (("Scatter gun", "Ablative skin", "Reflex sight"), TOUGH_PILOT),
        (("Shear blade", "Sprint actuators", "Ablative skin"), KEEN_PILOT),
    ],
    "assault": [
        (("Seeker pod", "Slab armor", "Fire director"), TOUGH_PILOT),
        (("Seeker pod", "Sprint actuators", "Sprint actuators", "Ablative skin"), KEEN_PILOT),
    ],
    "marksman": [
        (("Rail lance",), KEEN_PILOT),
        (("Pile driver", "Fire director", "Thermal scope", *["Ablative skin"] * 3), KEEN_PILOT),
    ],
    "escort": [
        (("Scatter gun", "Sprint actuators", "Ablative skin"), TOUGH_PILOT),
        (("Scatter gun", "Fire director", "Thermal scope"), KEEN_PILOT),
        (("Scatter gun", "Ablative skin", "Ablative skin", "Reflex sight"), TOUGH_PILOT),
    ],
}
SCREENING_MATCHES = 6


def single_class(shell_class, equipment, pilot):
    traits = dict(zip(TRAITS, pilot, strict=True))
    unit = {
        "name": "Unit",
        "count": 4,
        "class": shell_class,
        "equipment": equipment,
        "pilot": {"traits": traits},
    }
    squad = EpishellArmy.model_validate({"name": shell_class, "units": [unit]})
    assert squad.check().legal, equipment
    return squad


def random_build(shell_class, chance):
    """One weapon, and other equipment until nothing more fits."""
    room, carried = starter_set().classes.of(shell_class).capacity, []
    while fitting := [
        piece
        for piece in starter_set().equipment
        if 0 < piece.weight <= room and piece.is_weapon != bool(carried)
    ]:
        carried.append(chance.choice(fitting))
        room -= carried[-1].weight
    return tuple(piece.name for piece in carried), chance.choice(
        (USUAL_PILOT, TOUGH_PILOT, KEEN_PILOT, (-3, 1, 2))
    )


def best_of_random(shell_class, number, seed):
    """Screened on other dice than it is then measured with, so that luck does not carry over."""

    def wins(build, matches):
        squad = single_class(shell_class, *build)
        return sum(results(squad, hexmap, matches, f"screen {seed} {matches}")["won"] for hexmap in SCENARIOS)

    chance = Random(f"{seed} {shell_class}")
    builds = dict.fromkeys(random_build(shell_class, chance) for _ in range(number))
    finalists = sorted(builds, key=lambda build: wins(build, SCREENING_MATCHES))[-3:]
    return max(finalists, key=lambda build: wins(build, 2 * SCREENING_MATCHES))


def deployed_at_random(referee, hexmap, chance):
    """From one line-up the bot always opens alike, and a hundred matches would measure one opening."""
    state = referee.start()
    for unit in state.units:
        free = sorted(set(hexmap.starting_hexes(side_of(unit))) - state.occupants().keys())
        state = play(referee, state, Deploy(unit=unit, to=chance.choice(free)), Dice(chance=chance)).state
    return state


def results(squad, hexmap, matches, seed):
    """Wins, draws and losses of the squad, which takes each starting side for half of the matches."""
    tally = Counter()
    for side in "AB":
        armies = {side: squad, other(side): MIXED}
        referee = EpishellReferee({"A": "A", "B": "B"}, armies, DEFAULT_RULINGS, EpishellSetup(map=hexmap))
        bot, chance = Bot(referee), Random(f"{seed} {side}")
        for _ in range(matches // 2):
            state = deployed_at_random(referee, hexmap, chance)
            while state.winner is None:
                state = play(referee, state, bot.action(state), Dice(chance=chance)).state
            tally["won" if state.winner == side else "drawn" if state.winner == "draw" else "lost"] += 1
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100, help="for each build, on each scenario")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--search", type=int, default=0, help="measure the best of this many random builds instead"
    )
    parser.add_argument("--only", choices=BUILDS)
    arguments = parser.parse_args()
    print(f"| Class | Equipment | Pilot | {' | '.join(each.name for each in SCENARIOS)} | Both | Drawn |")
    print("|---" * (len(SCENARIOS) + 5) + "|")
    highest = 0
    for shell_class in [arguments.only] if arguments.only else BUILDS:
        if arguments.search:
            builds = [best_of_random(shell_class, arguments.search, arguments.seed)]
        else:
            builds = [(equipment, USUAL_PILOT) for equipment in BUILDS[shell_class]]
            builds += STRONGEST[shell_class]
        for equipment, pilot in builds:
            squad = single_class(shell_class, equipment, pilot)
            tallies = [results(squad, hexmap, arguments.matches, arguments.seed) for hexmap in SCENARIOS]
            both = sum(tallies, Counter())
            shares = [each["won"] / each.total() for each in (*tallies, both)]
            highest = max(highest, shares[-1])
            figures = " | ".join(f"{share:.0%}" for share in (*shares, both["drawn"] / both.total()))
            print(
                f"| {shell_class} | {', '.join(equipment)} | {'/'.join(map(signed, pilot))} | {figures} |",
                flush=True,
            )
    print(f"\nThe best build wins {highest:.0%}; the most allowed is {MOST_WINS:.0%}.")
    return int(highest > MOST_WINS)


if __name__ == "__main__":
    sys.exit(main())
