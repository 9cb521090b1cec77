"""The computer's go. All that it knows is in the log, so any process can take it up at any event."""

from contextlib import suppress

from games import log
from games._computer._table import SEATINGS, side_to_play
from games._computer.deciding import best_available
from games.files.entries import Entry, Rolled
from games.files.moments import Moment, state_of
from games.models import Match, Seat
from games.referees.refusals import Refusal

# A large army is placed over several requests.
MOST_ACTIONS = 25


def take_go(match: Match, head: Moment) -> Moment:
    """Plays one activation or one placing, if one is due after `head`, and gives the event it stops at.

    It stops where another process or a person gets an action in first. Raises `Refusal` if it cannot go on.
    """
    opening = match.opening
    referee, state = opening.referee, state_of(opening.referee, head)
    with suppress(log.MovedOn):
        for _ in range(MOST_ACTIONS):
            if not (side := side_to_play(opening, state)):
                break
            if not (decision := best_available(match, state, head.depth, side)):
                raise Refusal("It can find no legal move. Enter one for it, undo, or end the match.")
            entry = Entry(decision.action, Rolled())
            wish = log.Request(entry, app_dice=True, app_deck=True, reason=decision.reason)
            head = log.append(Seat(match=match, role=side), head, wish)
            before, state = state, state_of(referee, head)
            if not SEATINGS[opening.game].goes_on(referee, before, state):
                break
    return head
