"""The computer players of both games: strength, speed, and a thousand matches that must end and replay.

`python -m tests.benchmarks.computer 0.1` plays a tenth of them.
"""

import multiprocessing
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from builder.rules.table import GAMES
from games.players._contest import contest
from games.players._contract import LEVELS
from games.referees.contract import SIDES
from games.referees.full_mech.duel import Share
from tests.benchmarks.measure import Row, row
from tests.benchmarks.table import _line
from tests.games.players.full_mech_armies import army_from
from tests.games.players.full_mech_scenes import crowded_table
from tests.games.players.matches import ARMIES, HELD_OUT, fault_in, mirror, results
from tests.games.players.support import player
from tests.games.support import opening_for

MATCHES, MIRRORS, TIMED_MATCHES = 1_000, 200, 20
PAIRINGS = (("veteran", "novice", 0.75), ("novice", "random", 0.9), ("veteran", "veteran", None))
MOST_DRAWS = 0.1
MOST_SECONDS, MOST_AT_P95 = 1.0, 0.3
LARGEST_ARMY, ACTIONS_OF_THE_LARGEST = 200, 520


def _share(name, share, target, at_least):
    measured, beside = 100 * share.chance, 100 * target
    ratio = beside / max(measured, 1) if at_least else measured / beside
    name = (
        f"{name}, ± {share.margin:.1%} in {share.fights}, {'at least' if at_least else 'under'} {target:.0%}"
    )
    return Row(name, measured, beside, ratio, 1.0, "%")


def _strength(pool, game, mirrors):
    for level, against, least in PAIRINGS:
        seeds = [[seed] for seed in range(HELD_OUT, HELD_OUT + mirrors)]
        counts = sum(pool.map(partial(results, game, level, against), seeds), Counter())
        name = f"{GAMES[game].title}, {level} against {against}"
        won, drawn, destroyed, timed = (
            Share(counts[key], 2 * mirrors) for key in ("won", "drawn", "destroyed", "timed")
        )
        if least:
            yield _share(f"{name}: wins", won, least, at_least=True)
        yield _share(f"{name}: draws", drawn, MOST_DRAWS, at_least=False)
        # An Epishell map's Circuit limit is a usual way to end.
        if not least and game == "full-mech":
            yield _share(f"{name}: ends with a side destroyed", destroyed, 0.5, at_least=True)
            yield _share(f"{name}: ends at the turn limit", timed, 0.25, at_least=False)


def _activations(opening, level, seed, most_actions=None):
    """The seconds that each go takes, with the referee: all of a side's actions up to a pause in them."""
    players = {side: player(opening, level) for side in SIDES}
    times, acting, start = [], None, time.process_time()
    for number, each in enumerate(contest(opening.referee, players, seed), 1):
        action, now = each.decision.action, time.process_time()
        # Either side may roll a threshold check, in the middle of an activation.
        if action.do != "threshold":
            named = (each.side, getattr(action, "unit", None) or (acting and acting[1]))
            if named != acting or action.do == "activate":
                times.append(0.0)
            acting = named
        times[-1] += now - start
        start = now
        if number == most_actions:
            break
    return times


def _speed(game, matches):
    for level in LEVELS:
        seeds = range(HELD_OUT, HELD_OUT + matches)
        times = [each for seed in seeds for each in _activations(mirror(game, seed, 6), level, seed)]
        name = f"{GAMES[game].title}, 6 a side: a {level}'s activation"
        yield row(f"{name}, the longest", max(times), MOST_SECONDS, 1.0)
        yield row(f"{name}, p95", statistics.quantiles(times, n=20)[-1], MOST_AT_P95, 1.0)


def _largest():
    army = army_from(HELD_OUT, LARGEST_ARMY)
    for spiky, shape in ((False, "round"), (True, "star-shaped")):
        opening = opening_for(army, army, setup={"table": crowded_table(spiky)})
        times = _activations(opening, "veteran", 0, ACTIONS_OF_THE_LARGEST)
        name = f"Full Mech, 200 a side among 60 {shape} pieces of 50 points: the longest activation"
        yield row(name, max(times), MOST_SECONDS, 1.0)


def _soundness(pool, game, matches):
    seeds = range(HELD_OUT, HELD_OUT + matches)
    faults = zip(seeds, pool.map(partial(fault_in, game), seeds), strict=True)
    failed = [f"; seed {seed}: {fault}" for seed, fault in faults if fault]
    name = f"{GAMES[game].title}: computer matches that end and replay{''.join(failed[:3])}"
    sound = matches - len(failed)
    return Row(name, sound, matches, matches / max(sound, 1), 1.0, "matches")


def rows(part=1.0, processes=None):
    def some(count):
        return max(1, round(count * part))

    # The timing comes first, while no other process is at work.
    found = [*(each for game in ARMIES for each in _speed(game, some(TIMED_MATCHES))), *_largest()]
    with ProcessPoolExecutor(processes, multiprocessing.get_context("spawn")) as pool:
        for game in ARMIES:
            found += [
                *_strength(pool, game, some(MIRRORS)),
                _soundness(pool, game, some(MATCHES / len(ARMIES))),
            ]
    return found


if __name__ == "__main__":
    print("\n".join(map(_line, rows(*map(float, sys.argv[1:2])))))
