"""A log as it is read: events grouped by turn, with those that were undone marked."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import inf

from builder.rules.game import Game
from games.files._reasons import lines_of, reason_in
from games.files.moments import Moment
from games.referees.contract import AnyReferee, Side


@dataclass(frozen=True)
class Told:
    moment: Moment
    undone: bool
    tags: tuple[str, ...]
    turn: int | None = None
    """The turn in which it was played, which need not be the one that it led to."""

    @property
    def lines(self) -> list[str]:
        return lines_of(self.moment)

    @property
    def reason(self) -> str:
        return reason_in(self.moment)


def _turns_played(referee: AnyReferee, moments: Sequence[Moment]) -> list[int]:
    before = [None, *(moment.turn for moment in moments)]
    return [
        moment.turn
        if moment.is_undo or not moment.number
        else referee.turn_played(turn, moment.turn, lines_of(moment))
        for turn, moment in zip(before, moments, strict=False)
    ]


def tell(
    referee: AnyReferee, moments: Iterable[Moment], computers: Mapping[Side, str] | None = None
) -> list[Told]:
    """`moments` are in order and reach the match's latest event. `computers` are the opening's."""
    told: list[Told] = []
    seats: dict[str, str] = {side: f"entered by {name}" for side, name in referee.names.items()}
    seats |= {side: f"played by the computer ({level})" for side, level in (computers or {}).items()}
    least_depth = inf
    moments = list(moments)
    for moment, turn in reversed(list(zip(moments, _turns_played(referee, moments), strict=True))):
        undone = least_depth < moment.depth and not moment.is_undo
        tags = (moment.dice_source, "out of turn" * ("out_of_turn" in moment.action), seats.get(moment.seat))
        told.append(Told(moment, undone, tuple(tag for tag in tags if tag), turn))
        least_depth = min(least_depth, moment.depth)
    return told[::-1]


def turn_title(referee: AnyReferee | type[AnyReferee], turn: int) -> str:
    return f"{referee.turn_word} {turn}" if turn else "Setting up"


def _rules_title(game: Game, set_name: str) -> str:
    return f"{game.title} under the house rules “{set_name}”" if set_name else game.title


def by_turn(referee: AnyReferee, told: Iterable[Told]) -> list[tuple[str, list[Told]]]:
    return [
        (turn_title(referee, turn), list(events))
        for turn, events in groupby(told, lambda each: each.moment.turn if each.turn is None else each.turn)
    ]
