"""What becomes of an entry that was made for an earlier moment than the latest."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from games.boards.contract import Board, View
from games.files.entries import Entry, read_entry
from games.files.moments import Moment, state_of
from games.referees.contract import Action, AnyReferee, State
from games.referees.dice import Dice, Wanted
from games.referees.play import COMMON, Concede, Correct, End, Note, Undo, play
from games.referees.refusals import Refusal

_NEWS_TOLD = 3
_LINE_LENGTH = 160


@dataclass(frozen=True)
class Objection:
    message: str
    may_go_on: bool = False
    """Whether the player is asked. Otherwise the entry is dropped."""


def _standing(moments: Iterable[Moment], depth: int) -> list[Moment]:
    """Of the events that followed one at `depth`: those that stand, and undos that reached behind it."""
    kept: list[Moment] = []
    for moment in moments:
        if moment.is_undo:
            kept = [each for each in kept if each.is_undo or each.depth <= moment.depth]
            if moment.depth >= depth:
                continue
            depth = moment.depth
        kept.append(moment)
    return kept


def _is_same(mine: Action, logged: Action) -> bool:
    # To say that a secret action is the same would give it away.
    if mine.secret or type(mine) is not type(logged):
        return False
    if isinstance(mine, Undo):
        return True
    keys = type(mine).model_fields.keys() - {"out_of_turn", "strict"}
    # Two players seldom enter one attack alike in every detail.
    compared = {"unit", "target"} if "target" in keys else keys
    pairs = ((key, getattr(mine, key), getattr(logged, key)) for key in compared)
    return all(one == other or (key == "unit" and None in (one, other)) for key, one, other in pairs)


def _bears_on(board: Board[Any, Any], mine: Action, logged: Action) -> bool:
    if isinstance(mine, Undo):
        return True
    if isinstance(mine, Note) or isinstance(logged, Note):
        return False
    return isinstance(mine, COMMON) or isinstance(logged, COMMON) or not board.independent(mine, logged)


def _obstacle(board: Board[Any, Any], then: View[Any, Any], state: State, action: Action) -> str | None:
    """Why the action cannot mean now what it meant then."""
    if isinstance(action, Undo):
        return "It would now take back something else."
    try:
        play(then.referee, state, action, Dice())
    except Wanted:
        pass
    except Refusal as refusal:
        return str(refusal)
    names_its_unit = getattr(action, "unit", None) and state.turn == then.state.turn
    same_step = board.step(then.referee, state) == board.step(then.referee, then.state)
    return None if isinstance(action, COMMON) or names_its_unit or same_step else "Its moment has passed."


def _words(board: Board[Any, Any], referee: AnyReferee, state: State, action: Action) -> str:
    if isinstance(action, Undo):
        return "Undo"
    if isinstance(action, COMMON):
        return " ".join(play(referee, state, action, Dice()).lines).removesuffix(".")
    return board.describe(referee, action)


def _short(line: str) -> str:
    return line if len(line) <= _LINE_LENGTH else f"{line[: _LINE_LENGTH - 1]}…"


def _told(news: list[Moment]) -> str:
    untold = [f"({len(news) - _NEWS_TOLD} more before these)"] * (len(news) > _NEWS_TOLD)
    told = [_short(each.lines[0]) for each in news[-_NEWS_TOLD:]]
    return "\n".join(["Since you began it:", *untold, *told])


def _rolled(entry: Entry) -> str:
    rolled = entry.rolled
    parts = {"dice": rolled.dice, "outcome": rolled.outcome, "card": [rolled.card] * bool(rolled.card)}
    return "; ".join(f"{name} {', '.join(map(str, values))}" for name, values in parts.items() if values)


def about_other_units(
    board: Board[Any, Any], then: View[Any, Any], since: list[Moment], mine: Correct
) -> set[int]:
    """The corrections in `since` that are only of other units, unless play has moved on a step meanwhile."""
    referee = then.referee
    if board.step(referee, state_of(referee, since[-1])) != board.step(referee, then.state):
        return set()
    units = {value.path: value.unit for value in referee.values(then.state)}
    not_other = {None, *map(units.get, mine.values)}
    return {
        moment.number
        for moment in since
        if moment.action["do"] == mine.do and not_other.isdisjoint(map(units.get, moment.action["values"]))
    }


def by_the_computer(
    board: Board[Any, Any], computers: Collection[str], since: list[Moment], mine: Action
) -> set[int]:
    """The computer's events in `since` that are no news to this entry. It plays on while a person taps."""
    is_past_caring = isinstance(mine, Undo | End | Concede)
    return {
        moment.number
        for moment in since
        if moment.seat in computers and (is_past_caring or moment.action["do"] in board.simultaneous)
    }


def objection(
    board: Board[Any, Any],
    then: View[Any, Any],
    depth: int,
    since: list[Moment],
    entry: Entry,
    agreed: int,
    harmless: Collection[int] = (),
) -> Objection | None:
    """None if the entry still means what it meant, and can go in unasked.

    `then` and `depth` are of the moment that it was made for. `since` are the events after that, of which the
    last has its state. The player has been told of those up to number `agreed`, and `harmless` ones are
    no news to this entry.
    """
    action, rolled = entry.action, _rolled(entry)
    news = [
        (moment, read_entry(type(then.referee), moment.action))
        for moment in _standing(since, depth)
        if moment.number not in harmless
    ]
    for moment, logged in news:
        if _is_same(action, logged.action):
            unused = f"\nYours ({rolled}) was not used." if rolled and entry.rolled != logged.rolled else ""
            return Objection(f"Already logged: {_short(moment.lines[0])}{unused}")
    bearing = [
        moment
        for moment, logged in news
        if moment.number > agreed and _bears_on(board, action, logged.action)
    ]
    if not bearing:
        return None
    state = state_of(then.referee, since[-1])
    why = _obstacle(board, then, state, action)
    mine = _short(_words(board, then.referee, then.state if why else state, action))
    mine += f" ({rolled})" if rolled else ""
    if why:
        return Objection(f"Not logged: {mine}. {why}\n{_told(bearing)}")
    return Objection(f"Your entry: {mine}.\n{_told(bearing)}", may_go_on=True)
