"""One event of a match with the state after it, and how the next one follows. Nothing here is stored."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, Literal

from games.files.entries import Entry, Rolled
from games.referees.contract import SIDES, Action, AnyReferee, State
from games.referees.dice import Dice, Throw
from games.referees.play import Correct, Undo, play, undo_line
from games.referees.refusals import Refusal

Player = Literal["A", "B", "both"]


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


@dataclass(frozen=True)
class Moment:
    number: int
    """0 is the start, which has no action."""
    depth: int
    """How many actions stand. An undo lowers it, so an event stands until a later one is less deep."""
    state: str
    """JSON as text, which keeps the order of its keys in any database."""
    turn: int
    strength: Sequence[int]
    lines: Sequence[str]
    action: dict[str, Any] = field(default_factory=dict)
    hits: Sequence[Sequence[Any]] = field(default_factory=list)
    """Source, target and damage."""
    thrown: Sequence[Throw] = field(default_factory=list)
    """Those of the action's dice that the app rolled."""
    seat: str = "both"
    at: datetime = field(default_factory=_now)

    @property
    def is_undo(self) -> bool:
        return self.action.get("do") == "undo"

    @property
    def winner(self) -> str | None:
        winner: str | None = json.loads(self.state)["winner"]
        return winner

    @property
    def dice_source(self) -> str:
        entered = len(self.action.get("dice", ())) + ("card" in self.action) - len(self.thrown)
        real, app = ("real deck", "app's deck") if "card" in self.action else ("real dice", "app dice")
        sources = {"outcome entered": "outcome" in self.action, real: entered > 0, app: bool(self.thrown)}
        return " and ".join(source for source, used in sources.items() if used)


def state_of(referee: AnyReferee, moment: Moment) -> Any:
    return referee.state_type.model_validate(json.loads(moment.state))


def strengths(referee: AnyReferee, state: State) -> list[int]:
    return [sum(referee.strength(state, unit) for unit in referee.ids(side)) for side in SIDES]


def first_moment(referee: AnyReferee, state: State | None = None) -> Moment:
    state = state or referee.start()
    return Moment(0, 0, state.model_dump_json(), state.turn, strengths(referee, state), ["The match begins."])


def after_action(referee: AnyReferee, last: Moment, action: Action, dice: Dice, seat: str = "both") -> Moment:
    if dice.live and isinstance(action, Correct):
        action = action.model_copy(update={"strict": True})
    step = play(referee, state_of(referee, last), action, dice)
    told = dice.told or None
    rolled = Rolled.model_construct(dice=tuple(dice.results), card=dice.card, outcome=told and tuple(told))
    return Moment(
        number=last.number + 1,
        depth=last.depth + 1,
        state=step.state.model_dump_json(),
        turn=step.state.turn,
        strength=strengths(referee, step.state),
        lines=list(step.lines),
        action=Entry(referee.spelled(action), rolled).as_json(),
        hits=[[hit.source, hit.target, hit.damage] for hit in step.hits],
        thrown=dice.thrown,
        seat=seat,
    )


def after_undo(last: Moment, entry: Entry, restored: Moment, earliest: str, seat: str = "both") -> Moment:
    """`earliest` is the first line of the oldest action that is taken back."""
    assert isinstance(entry.action, Undo)
    if entry.rolled != Rolled():
        raise Refusal("An undo takes no dice.")
    return replace(
        restored,
        number=last.number + 1,
        lines=[undo_line(entry.action, earliest)],
        action=entry.as_json(),
        hits=[],
        thrown=[],
        seat=seat,
        at=_now(),
    )


def standing(moments: Iterable[Moment]) -> list[Moment]:
    """The start and every action that has not been undone, each at the index of its depth."""
    stack: list[Moment] = []
    for moment in moments:
        stand(stack, moment)
    return stack


def stand(stack: list[Moment], moment: Moment) -> None:
    if moment.is_undo:
        del stack[moment.depth + 1 :]
    else:
        stack.append(moment)


def returned_throws(moments: Iterable[Moment]) -> list[Throw]:
    """The app's rolls that were undone and have yet to come up again."""
    stack: list[Moment] = []
    returned: list[Throw] = []
    for moment in moments:
        if moment.is_undo:
            returned[:0] = [throw for undone in stack[moment.depth + 1 :] for throw in undone.thrown]
        for throw in moment.thrown:
            if throw in returned:
                returned.remove(throw)
        stand(stack, moment)
    return returned
