"""The steps of a match, and those that both levels take alike."""

from abc import abstractmethod
from collections.abc import Iterator
from random import Random
from typing import ClassVar

from games.players._contract import Decision, Player
from games.players.full_mech import _words
from games.players.full_mech._deploying import Zone
from games.players.full_mech._field import Field, Fighter, nearest, survey_of
from games.players.full_mech._shots import Shot, shots
from games.referees.contract import SIDES, Side
from games.referees.full_mech.actions import Done, RollOff, Threshold
from games.referees.full_mech.referee import FullMechReferee
from games.referees.full_mech.state import FullMechState

_TELLING_SHARE = 0.4
"""No ammunition is kept back from a shot that would take so much of what its target has left."""


class FullMechPlayer(Player[FullMechReferee, FullMechState]):
    uses_terrain: ClassVar[bool]

    def __init__(self, referee: FullMechReferee) -> None:
        super().__init__(referee)
        self._survey = survey_of(referee)
        self._zones = {side: Zone(self._survey, side) for side in SIDES}

    def decide(self, state: FullMechState, side: Side, chance: Random) -> Decision:
        if state.placing:
            return self._zones[side].next_step(state, chance, self.uses_terrain)
        if state.check:
            return Decision(Threshold())
        field = Field(self._survey, state, side)
        if active := state.active:
            mech = state.units[active.unit]
            may_fire = len(active.targets) < mech.fcs and len(active.fired) < len(mech.working)
            return self._fire(field, field.fighter(active.unit)) if may_fire else Decision(Done())
        if state.chooser:
            return self.initiative(field)
        return self.activation(field) if state.to_act else Decision(RollOff())

    def _fire(self, field: Field, me: Fighter) -> Decision:
        thrifty = field.thrifty(me)
        is_telling = thrifty is not me and any(
            shot.mean >= _TELLING_SHARE * shot.target.boxes for shot in self.shots_left(field, me)
        )
        if decision := self.attack(field, me if is_telling else thrifty):
            return decision
        if not (shot := next(self.shots_left(field, me), None)):
            return Decision(Done())
        words = f"it would average only {_words.damage(shot.mean)} to {_words.aiming(field, shot)}"
        return Decision(Done(), f"{field.name(me)} keeps its ammunition for better odds: {words}.")

    def shots_left(self, field: Field, me: Fighter) -> Iterator[Shot]:
        """Those of the active mech, the nearest first."""
        active = field.state.activation
        foes = nearest([foe for foe in field.theirs if foe.unit not in active.targets], me)
        return shots(field, me, me.place, active.ran, foes, active.fired)

    @abstractmethod
    def initiative(self, field: Field) -> Decision: ...

    @abstractmethod
    def activation(self, field: Field) -> Decision: ...

    @abstractmethod
    def attack(self, field: Field, me: Fighter) -> Decision | None: ...
