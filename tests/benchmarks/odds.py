"""The speed of the odds and the optimiser."""

import time

from builder.rules.full_mech import firepower, odds, penetration
from builder.rules.full_mech.construction import build
from builder.rules.full_mech.loadout import MOST_TURNS, Request, suggest
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.rulings import DEFAULT_RULINGS
from builder.rules.full_mech.weapons import Weapon
from tests.benchmarks import icepool_odds
from tests.benchmarks.measure import row

SMALL_LASER, MEDIUM_LASER, LARGE_LASER = (
    Weapon(type="laser", size=size) for size in ("small", "medium", "large")
)
GUNS = [Weapon(type=kind, size=size) for kind in ("missile", "autocannon") for size in ("medium", "large")]
BARE = Mech(name="Bare", mass=200, body=1, armor=0, engine=0)
# As deep as icepool must follow a die's rerolls to leave less than 1e-12, as we do.
REROLLS = 15
CACHES = (
    odds.volley_odds,
    odds._harm,
    firepower.gun_mean,
    penetration._sixes_among,
    penetration._without_sixes,
)


def _best_time(work, repeats):
    times = []
    for _ in range(repeats):
        for cached in CACHES:
            cached.cache_clear()
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times), result


def _total_damage():
    volley = odds.Volley.of([*[LARGE_LASER] * 5, MEDIUM_LASER, *GUNS], 9, 0, DEFAULT_RULINGS)
    ours, chances = _best_time(volley.total_damage, 20)
    theirs, die = _best_time(lambda: icepool_odds.total_damage(volley, REROLLS), 3)
    assert volley.laser_dice == 17 and abs(chances.at_least(25) - die.probability(">=", 25)) < 1e-9
    return row(
        "Total damage of 17 laser dice, 2 racks and 2 autocannons, beside icepool", ours, theirs, 1 / 20
    )


def _through_four_layers():
    weapons, armor, body = [LARGE_LASER] * 4, (8, 8, 8, 8), (16,)
    volley = odds.Volley.of(weapons, 9, 0, DEFAULT_RULINGS)

    ours, answer = _best_time(lambda: odds.attack_odds(weapons, 9, 0, armor, body), 20)
    theirs, destroy = _best_time(
        lambda: icepool_odds.chance_to_destroy(volley.laser_dice, armor, sum(body)), 1
    )
    assert volley.laser_dice == 12 and abs(answer.destroy / destroy - 1) < 1e-6
    return row("Chance to destroy through four layers, 12 laser dice, beside icepool", ours, theirs, 1 / 200)


def _heaviest(name, weapons):
    # The deepest armor and body that a design can have keep the most cases alive.
    seconds, _ = _best_time(lambda: odds.attack_odds(weapons, 9, 0, (50,) * 4, (200,)), 3)
    return row(f"{name}, beside one second", seconds, 1.0, 1.0)


def _loadout():
    request = Request(mech=BARE, distances=[36 * turn / MOST_TURNS for turn in range(MOST_TURNS)])
    seconds, _ = _best_time(lambda: suggest(request), 3)
    return row(f"A loadout for 199 spare tons and {MOST_TURNS} turns, beside one second", seconds, 1.0, 1.0)


def rows():
    legal = [SMALL_LASER] * 199
    assert build(BARE.but(weapons=legal)).legal
    return [
        _total_damage(),
        _through_four_layers(),
        _heaviest("Odds of the heaviest legal mech, 199 laser dice", legal),
        _heaviest("Odds of the heaviest draft, 600 laser dice", [LARGE_LASER] * 200),
        _loadout(),
    ]
