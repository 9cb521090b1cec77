"""A log as it is read: events grouped by turn, with those that were undone marked."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from games.files.moments import Moment
from games.referees.contract import AnyReferee


@dataclass(frozen=True)
class Told:
    moment: Moment
    undone: bool
    tags: tuple[str, ...]


def tell(referee: AnyReferee, moments: Iterable[Moment]) -> list[Told]:
    """`moments` are in order and reach the match's latest event."""
    told: list[Told] = []
    seats: dict[str, str] = {side: f"entered by {name}" for side, name in referee.names.items()}
    least_depth = None
    for moment in reversed(list(moments)):
        undone = least_depth is not None and least_depth < moment.depth and not moment.is_undo
        tags = (moment.dice_source, "out of turn" * ("out_of_turn" in moment.action), seats.get(moment.seat))
        told.append(Told(moment, undone, tuple(tag for tag in tags if tag)))
        least_depth = moment.depth if least_depth is None else min(least_depth, moment.depth)
    return told[::-1]


def turn_title(referee: AnyReferee | type[AnyReferee], turn: int) -> str:
    return f"{referee.turn_word} {turn}" if turn else "Setting up"


def by_turn(referee: AnyReferee, told: Iterable[Told]) -> list[tuple[str, list[Told]]]:
    return [
        (turn_title(referee, turn), list(events))
        for turn, events in groupby(told, lambda each: each.moment.turn)
    ]
