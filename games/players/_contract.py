"""What a computer player provides: a state in, an action out."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, TypeVar

from games.referees.contract import Action, AnyReferee, Side, StateT

Level = Literal["novice", "veteran"]
LEVELS: tuple[Level, Level] = ("novice", "veteran")
RefereeT = TypeVar("RefereeT", bound=AnyReferee)


@dataclass(frozen=True)
class Decision:
    action: Action
    reason: str = ""
    """One sentence, which reads as well before the action, as advice, as after it. That of a secret action
    is as secret as the action."""


class Player(ABC, Generic[RefereeT, StateT]):
    """It plays either side of one match, and is shared by threads. It remembers nothing that could change
    a decision, so an undo, a correction, a restart or another process makes no difference to it."""

    def __init__(self, referee: RefereeT) -> None:
        self.referee = referee

    @abstractmethod
    def decide(self, state: StateT, side: Side, chance: Random) -> Decision:
        """A legal action for a side that `referee.go` names, in a state without the other side's secrets.

        `chance` varies its play, and has nothing to do with the dice. Work is bounded by count.
        """


AnyPlayer = Player[Any, Any]
Players = Mapping[Level, type[AnyPlayer]]


def seen_by(referee: AnyReferee, state: StateT, side: Side | None) -> StateT:
    for sealed in referee.sealed(state):
        if sealed != side:
            state = referee.withdrawn(state, sealed)
    return state
