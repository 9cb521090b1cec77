"""The speed of the odds and the optimiser under the hardest house rules."""

from random import Random

from builder.rules.full_mech import odds
from builder.rules.full_mech._house_rules import FullMechHouseRules
from builder.rules.full_mech.firepower import over_a_fight
from builder.rules.full_mech.loadout import MOST_TURNS, Request, suggest
from builder.rules.full_mech.weapons import Weapon
from builder.rules.mechstorm import odds as storm
from builder.rules.mechstorm._house_rules import MechstormHouseRules
from tests.benchmarks.measure import row
from tests.benchmarks.odds import BARE, _best_time

SECONDS = 2.0


def _row(name, work):
    return row(f"{name}, beside two seconds", _best_time(work, 3)[0], SECONDS, 1.0)


def _set(*lines):
    usual = {"size": "small", "mass": 1, "points_per_ton": 1}
    weapons = [{"type": f"gun-{n}", "title": f"Gun {n}", **usual, **each} for n, each in enumerate(lines)]
    return FullMechHouseRules(name="Hard", weapons=weapons)


def _attack(lasers, guns):
    lines = _set({"dice": [6]}, {"bands": 3, "damage": [*range(1, 20, 2), 0, 20]}).weapons
    weapons = [Weapon.of(lines[0].line)] * lasers + [Weapon.of(lines[1].line)] * guns
    name = f"Odds of {6 * lasers:,} laser dice and {guns} guns with a d12"
    return _row(name, lambda: odds.attack_odds(weapons, 9, 0, (50,) * 4, (200,)))


def _loadout():
    """Light weapons that are all priced by their worth leave the search the least to rule out."""
    chance, distances = Random(1), [36 * turn / MOST_TURNS for turn in range(MOST_TURNS)]
    lines = [
        {"bands": 3, "damage": chance.choices(range(21), k=6), "shots": 40 + n, "shots_per_ton": 30}
        for n in range(40)
    ]
    worths = [over_a_fight(Weapon.of(each.line), distances) for each in _set(*lines).weapons]
    prices = (round(99 * worth / max(worths)) for worth in worths)
    level = _set(*({**each, "points_per_ton": price} for each, price in zip(lines, prices, strict=True)))
    request = Request(mech=BARE, house_rules=level, distances=distances, points_limit=9_999, max_each=10)
    return _row(f"A loadout from 49 lines, for 199 t, {MOST_TURNS} turns and a cap", lambda: suggest(request))


def _grid():
    needs = {"pup": 2, "dog": 3, "wolf": 4, "titan": 5}
    alike = {"like": "wolf", "title": "Horde", "needs": needs}
    types = [
        {**alike, "type": f"type-{n}", "figures": 1 + n // 2, "shots": f"{2 + n % 2}D6"} for n in range(40)
    ]

    def work():
        storm._hits.cache_clear()
        storm._damage.cache_clear()
        storm.grid(house_rules=MechstormHouseRules(name="Hard", types=types))

    return _row("Mechstorm's grid of 46 types, of up to 20 figures with 3D6", work)


def rows():
    return [_attack(200, 0), _attack(0, 200), _attack(70, 5), _loadout(), _grid()]
