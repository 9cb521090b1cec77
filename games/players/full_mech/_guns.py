"""Each mech's exact mean damage, as a table by arc, distance and modifiers."""

from functools import lru_cache

import numpy as np

from builder.rules.full_mech import combat
from builder.rules.full_mech._figures import Line
from builder.rules.full_mech.firepower import mean_damage
from builder.rules.full_mech.rulings import FullMechRulings
from builder.rules.full_mech.weapons import ARCS, Weapon
from games.players.full_mech._ground import POINTS_OF_COMPASS, Array
from games.referees.full_mech._sight import Sight
from games.referees.full_mech.state import MechState
from games.tabletop._places import FACINGS, TOLERANCE

STEP_INCHES = combat.HIT_STEP_INCHES
STEPS = 11
"""No odds change within a step. The last is beyond four bands from a hill, and so beyond every weapon."""
_MODIFIERS = (0, 1, -3, -2, -1)
"""In this order each is its own index."""
BEHIND = len(ARCS)
_LEFT, _FRONT, _RIGHT = range(BEHIND)
ARC_AT = np.array([_FRONT] * 3 + [_RIGHT] * 4 + [BEHIND] * 11 + [_LEFT] * 4 + [_FRONT] * 2)
"""By the point of the compass, counted from straight ahead."""
TURNS_TO_BEAR = np.array(
    [
        [
            min(abs(turns) for turns in range(-FACINGS // 2, FACINGS // 2) if ARC_AT[at - 2 * turns] == arc)
            for at in range(-POINTS_OF_COMPASS // 2, POINTS_OF_COMPASS // 2)
        ]
        for arc in range(BEHIND)
    ]
)[:, np.arange(POINTS_OF_COMPASS) - POINTS_OF_COMPASS // 2]
_MOST_STATES_KEPT = 64
_WORTH_A_SHOT = (0, 0.6, 0.6, 0.55, 0.45, 0.3, 0.3)
"""By the shots left: the share of a weapon's best damage below which a thrifty player holds it."""


def steps(inches: Array) -> Array:
    return np.minimum((inches - TOLERANCE) / STEP_INCHES, STEPS - 1).astype(np.intp)


def step(inches: float) -> int:
    return int(min((inches - TOLERANCE) / STEP_INCHES, STEPS - 1))


@lru_cache(maxsize=512)
def _means(line: Line, rulings: FullMechRulings) -> Array:
    weapon = Weapon.of(line)

    def mean(inches: int, modifiers: int) -> float:
        effective = combat.effective_distance(inches, modifiers, rulings)
        in_reach = combat.in_reach(weapon, inches, effective, rulings)
        return float(mean_damage(weapon, effective)) if in_reach else 0.0

    return np.array([[mean((far + 1) * STEP_INCHES, each) for each in _MODIFIERS] for far in range(STEPS)])


class Guns:
    """Some of a mech's weapons, each only where its mean damage is at least so much."""

    def __init__(self, table: Array, least: Array) -> None:
        self._table, self._least = table, least
        self.means: Array = (table * (table >= least[:, None, None, None])).sum(axis=0).round(6)
        """By arc, step and modifiers."""
        self.bounds: list[list[float]] = self.means.max(axis=2).tolist()
        """By arc and step, whatever the modifiers."""
        self.by_step: list[float] = self.means[:, :, 0].max(axis=0).tolist()
        """In the best arc, with no modifiers."""
        self.best: float = max(self.by_step)

    def at(self, seen: Sight, ran: bool) -> list[float]:
        """Each weapon's mean damage."""
        arc = BEHIND if seen.obstacle or not seen.arc else ARCS.index(seen.arc)
        means = self._table[:, arc, step(seen.distance), combat.modifier(ran, seen.cover, seen.higher)]
        return list((means * (means >= self._least)).tolist())


class Loadout:
    def __init__(self, weapons: tuple[Weapon, ...], rulings: FullMechRulings) -> None:
        self._table = np.zeros((len(weapons), BEHIND + 1, STEPS, len(_MODIFIERS)))
        for index, weapon in enumerate(weapons):
            if not weapon.missing:
                self._table[index, list(map(ARCS.index, weapon.arcs))] = _means(weapon.line, rulings)
        self._bests = self._table.max(axis=(1, 2, 3))
        self._guns = lru_cache(maxsize=_MOST_STATES_KEPT)(self._left)

    def _left(self, working: tuple[bool, ...], ammo: tuple[int | None, ...], thrifty: bool) -> Guns:
        def share(works: bool, shots: int | None) -> float:
            if not works or shots == 0:
                return 2
            return _WORTH_A_SHOT[shots] if thrifty and shots and shots < len(_WORTH_A_SHOT) else 0

        return Guns(self._table, self._bests * list(map(share, working, ammo)) - TOLERANCE)

    def guns(self, mech: MechState, thrifty: bool = False) -> Guns:
        """Those that can still fire. A thrifty player keeps its last shots for good odds."""
        return self._guns(mech.working if mech.fcs else (False,) * len(mech.ammo), mech.ammo, thrifty)


loadout = lru_cache(maxsize=32)(Loadout)
"""Copies of a design share one, and so do the matches of a trial."""
