"""Two computer players at one match."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from builder.rules import limits
from games.players._contract import AnyPlayer, Decision, seen_by
from games.referees.contract import AnyReferee, Side, Step
from games.referees.dice import Dice
from games.referees.play import End, play


@dataclass(frozen=True)
class Played:
    side: Side
    decision: Decision
    dice: Dice
    step: Step[Any]


def contest(referee: AnyReferee, players: Mapping[Side, AnyPlayer], seed: int) -> Iterator[Played]:
    """Every action to the end, which is a draw if the log would be full. A seed always plays the same."""
    chance, whims = Random(f"dice {seed}"), Random(f"whims {seed}")
    state = referee.start()
    for number in range(1, limits.EVENTS_A_MATCH + 1):
        side = whims.choice(referee.go(state).sides)
        if number < limits.EVENTS_A_MATCH:
            decision = players[side].decide(seen_by(referee, state, side), side, whims)
        else:
            decision = Decision(End(winner="draw"))
        dice = Dice(chance=chance, live=True)
        step = play(referee, state, decision.action, dice)
        yield Played(side, decision, dice, step)
        state = step.state
        if state.winner:
            return
