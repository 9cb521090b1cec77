"""What an undo would take from the other side without the player seeing it."""

from games.boards._table import board_of
from games.files.entries import read_entry
from games.files.moments import Moment, state_of
from games.models import Event, Seat


def undo_warning(seat: Seat, head: Moment, steps: int) -> str:
    """While both sides act at once, the latest action is not always the one that this player just took."""
    referee, board = seat.match.opening.referee, board_of(seat.match.opening)
    state, depth = state_of(referee, head), head.depth
    for moment in Event.of(seat.match).reverse().moments(states=False):
        if depth <= head.depth - steps or not moment.depth:
            break
        if moment.is_undo or moment.depth != depth:
            continue
        depth -= 1
        action = read_entry(type(referee), moment.action).action
        if not (action.secret or action.do in board.simultaneous):
            continue
        side = referee.actor(state, action)
        if side and side not in ((seat.confidant,) if action.secret else seat.sides):
            return f"This takes back “{moment.lines[0]}” {referee.names[side]} will have to enter it again."
    return ""
