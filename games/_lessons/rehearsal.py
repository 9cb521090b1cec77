"""Plays a lesson's fixed actions and dice through the referee, and keeps all that came of each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from games.referees.contract import Action, Referee, StateT
from games.referees.dice import Dice
from games.referees.play import play


class Outdated(Exception):
    """The rules no longer give what a lesson's words say. Its script needs other places or dice."""


def expect(condition: object, claim: str) -> None:
    """For what the words take for granted, such as that a shot hits."""
    if not condition:
        raise Outdated(f"The lesson says that {claim}.")


@dataclass(frozen=True)
class Cue:
    action: Action
    dice: tuple[int, ...] = ()
    card: str | None = None


Script = Mapping[str, Cue]
"""In the order of play, each under a name."""


@dataclass(frozen=True)
class Batch:
    """Dice that the referee asked for together."""

    label: str
    sides: int
    chains: tuple[tuple[int, ...], ...]
    """Each die, followed by any rerolls."""

    @property
    def faces(self) -> list[int]:
        return [face for chain in self.chains for face in chain]


class _WatchedDice(Dice):
    def __init__(self, cue: Cue) -> None:
        super().__init__(cue.dice, cue.card)
        self.batches: list[Batch] = []

    def roll(self, label: str, sides: int, count: int = 1, each: Sequence[str] = ()) -> tuple[int, ...]:
        faces = super().roll(label, sides, count, each)
        self.batches.append(Batch(label, sides, tuple((face,) for face in faces)))
        return faces

    def exploding(self, label: str, sides: int, count: int) -> tuple[tuple[int, ...], ...]:
        chains = super().exploding(label, sides, count)
        self.batches.append(Batch(label, sides, chains))
        return chains


@dataclass(frozen=True)
class Beat(Generic[StateT]):
    action: Any
    before: StateT
    after: StateT
    lines: tuple[str, ...]
    batches: tuple[Batch, ...]
    damage: int


def until(beats: Mapping[str, Beat[StateT]], name: str) -> list[Beat[StateT]]:
    """Those that come before it."""
    return list(beats.values())[: list(beats).index(name)]


def rehearse(referee: Referee[Any, StateT], script: Script) -> dict[str, Beat[StateT]]:
    beats, state = {}, referee.start()
    for name, cue in script.items():
        dice = _WatchedDice(cue)
        step = play(referee, state, cue.action, dice)
        damage = sum(hit.damage for hit in step.hits)
        beats[name] = Beat(cue.action, state, step.state, step.lines, tuple(dice.batches), damage)
        state = step.state
    return beats
