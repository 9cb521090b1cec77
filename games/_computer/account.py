"""What the computer has done since the person last decided anything."""

from collections import Counter
from collections.abc import Sequence

from games._computer._table import SEATINGS
from games.files.opening import Opening
from games.referees.contract import AnyReferee, State
from games.story import Told

MOST_EVENTS = 40
_MOST_NAMED = 3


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


def damage_in(referee: AnyReferee, state: State, told: Sequence[Told]) -> list[str]:
    """A phrase for each unit that these events hurt, the worst first."""
    taken: Counter[str] = Counter()
    for each in told:
        for _, target, damage in each.moment.hits:
            taken[target] += damage
    phrases = [
        f"{damage} to {referee.label(unit)}{'' if referee.strength(state, unit) else ', destroyed'}"
        for unit, damage in (+taken).most_common()
    ]
    more = len(phrases) - _MOST_NAMED
    return phrases[:_MOST_NAMED] + [f"and to {more} more"] * (more > 0)
