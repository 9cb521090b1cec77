"""What the computer has done since the person last decided anything."""

from collections.abc import Sequence

from games._computer._table import SEATINGS
from games.files.opening import Opening
from games.story import Told

MOST_EVENTS = 40


def account(opening: Opening, told: Sequence[Told]) -> list[Told]:
    """Of the latest events, oldest first. It is empty if the computer has done nothing."""
    interruptions = SEATINGS[opening.game].interruptions
    since: list[Told] = []
    for each in reversed(told):
        moment = each.moment
        if moment.is_undo or not moment.number:
            break
        is_persons = moment.seat not in opening.computers and moment.action["do"] not in interruptions
        # The computer may answer before the result of the person's own action has been read.
        if not is_persons or len(each.lines) > 1:
            since.append(each)
        if is_persons:
            break
    return since[::-1] if any(each.moment.seat in opening.computers for each in since) else []
