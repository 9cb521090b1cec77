"""What a player knows of a match, and of the mechs still standing in it."""

from collections.abc import Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

import numpy as np

from games.players.full_mech._ground import Array, Ground
from games.players.full_mech._guns import Guns, loadout
from games.players.full_mech._ways import Ways
from games.referees.contract import Side, other
from games.referees.full_mech._on_table import losses
from games.referees.full_mech._sight import sight
from games.referees.full_mech.referee import FullMechReferee
from games.referees.full_mech.state import FullMechState, MechState
from games.tabletop._places import Place, Point, distance
from games.tabletop._surface import Surface
from games.tabletop._terrain import Kind, Table

ENDGAME_TURNS = 3
_MOST_REMEMBERED = 64


class Fighter(NamedTuple):
    unit: str
    place: Place
    mech: MechState
    engine: int
    boxes: int
    guns: Guns

    @property
    def is_armed(self) -> bool:
        return self.guns.best > 0


def points_of(fighters: Sequence[Fighter]) -> Array:
    return np.array([each.place[:2] for each in fighters], float).reshape(-1, 2)


def nearest(fighters: Sequence[Fighter], to: Fighter) -> list[Fighter]:
    """Ties keep their order."""
    point = to.place.point
    return sorted(fighters, key=lambda each: round(distance(point, each.place.point), 6))


class _Remembered(Surface):
    """Every line of sight asks what its two ends stand in, and mechs stand in few places."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._under = lru_cache(maxsize=_MOST_REMEMBERED)(super().under)

    def under(self, point: Point, kind: Kind | None = None) -> list[int]:
        return self._under(point, kind)


class Survey:
    """What follows from the setup alone, and so is kept for the whole match."""

    def __init__(self, referee: FullMechReferee) -> None:
        self.referee = referee
        self.ground = Ground(referee.surface)
        self.ways = Ways(self.ground)
        self.loadouts = {unit: loadout(referee.unit(unit).weapons, referee.rulings) for unit in referee.units}
        self.surface = _Remembered(referee.surface.table)
        # A shot is measured when the move is chosen, and again when the target is.
        self.sight = lru_cache(maxsize=_MOST_REMEMBERED)(partial(sight, self.surface))
        self.ids = {side: referee.ids(side) for side in referee.names}
        self._latest: dict[str, Fighter] = {}

    def fighter(self, unit: str, place: Place, mech: MechState) -> Fighter:
        known = self._latest.get(unit)
        if not (known and known.mech is mech and known.place is place):
            engine, boxes = mech.engine(self.referee.unit(unit)), sum(mech.armor) + sum(mech.body)
            known = Fighter(unit, place, mech, engine, boxes, self.loadouts[unit].guns(mech))
            self._latest[unit] = known
        return known


survey_of = lru_cache(maxsize=8)(Survey)
"""Both players of a match share one."""


class Field:
    """One state, as one side sees it."""

    def __init__(self, survey: Survey, state: FullMechState, side: Side) -> None:
        self.survey, self.referee, self.state, self.side = survey, survey.referee, state, side

    def fighter(self, unit: str) -> Fighter:
        return self.survey.fighter(unit, self.state.place(unit), self.state.units[unit])

    def _standing(self, side: Side) -> list[Fighter]:
        return [self.fighter(unit) for unit in self.survey.ids[side] if not self.state.units[unit].destroyed]

    @cached_property
    def ours(self) -> list[Fighter]:
        return self._standing(self.side)

    @cached_property
    def theirs(self) -> list[Fighter]:
        return self._standing(other(self.side))

    @property
    def ready(self) -> list[Fighter]:
        return [each for each in self.ours if each.mech.ready]

    def thrifty(self, me: Fighter) -> Fighter:
        """The mech without the shots that are better kept, if it can expect to fire them from closer in."""
        whole = self.referee.undamaged[me.unit]
        is_sound = 3 * me.boxes > sum(whole.armor) + sum(whole.body)
        if not (me.engine and is_sound) or self.ends_within(ENDGAME_TURNS):
            return me
        guns = self.survey.loadouts[me.unit].guns(me.mech, thrifty=True)
        return me._replace(guns=guns) if guns.by_step[0] else me

    def others(self, me: Fighter) -> list[Fighter]:
        return [each for each in (*self.ours, *self.theirs) if each.unit != me.unit]

    def name(self, fighter: Fighter) -> str:
        return self.referee.label(fighter.unit)

    def ends_within(self, turns: int) -> bool:
        """This turn counts as one."""
        limit = self.referee.turn_limit
        return limit is not None and limit - self.state.turn < turns

    @cached_property
    def leader(self) -> Side | None:
        """Who would win if the turn limit came now."""
        scores = losses(self.referee, self.state)
        return next(("A" if a < b else "B" for _, a, b in scores if a != b), None)
