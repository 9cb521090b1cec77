"""How far an undo goes, and what it would take from the other side without the player seeing it."""

from collections.abc import Iterator
from itertools import islice

from django.http import QueryDict

from games._computer._table import SEATINGS, side_to_play
from games.boards._table import board_of
from games.boards.contract import View
from games.files.entries import read_entry
from games.files.moments import Moment, state_of
from games.models import Event, Match, Seat
from games.referees.refusals import Refusal


def _standing_backward(match: Match, depth: int) -> Iterator[Moment]:
    for moment in Event.of(match).reverse().moments(states=False):
        if not depth:
            return
        if not moment.is_undo and moment.depth == depth:
            depth -= 1
            yield moment


def _is_a_persons_decision(match: Match, moment: Moment) -> bool:
    opening = match.opening
    if moment.seat in opening.computers:
        return False
    state = state_of(opening.referee, Event.of(match).filter(number=moment.number - 1).latest_moment())
    # A file without a log does not say who entered what.
    if moment.seat == "both" and side_to_play(opening, state):
        return False
    before = View(opening.referee, state, (), None, (), QueryDict(), lambda: state)
    return not SEATINGS[opening.game].is_forced(before, moment.action["do"])


def steps_to_own(match: Match, head: Moment) -> int:
    """Back to before the person's last decision. After any fewer, the computer would do the same again."""
    for steps, moment in enumerate(_standing_backward(match, head.depth), 1):
        if _is_a_persons_decision(match, moment):
            return steps
    raise Refusal("You have entered nothing that could be undone.")


def undo_warning(seat: Seat, head: Moment, steps: int) -> str:
    """While both sides act at once, the latest action is not always the one that this player just took."""
    referee, board = seat.match.opening.referee, board_of(seat.match.opening)
    if seat.match.opening.computers:
        return ""
    state = state_of(referee, head)
    for moment in islice(_standing_backward(seat.match, head.depth), steps):
        action = read_entry(type(referee), moment.action).action
        if not (action.secret or action.do in board.simultaneous):
            continue
        side = referee.actor(state, action)
        if side and side not in ((seat.confidant,) if action.secret else seat.sides):
            return f"This takes back “{moment.lines[0]}” {referee.names[side]} will have to enter it again."
    return ""
