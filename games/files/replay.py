"""Plays a file's actions through the referee, from the start or from where its stored log ends."""

from collections.abc import Iterator, Sequence

from games.files.entries import Entry
from games.files.moments import Moment, after_action, after_undo, stand, standing
from games.referees.contract import AnyReferee
from games.referees.dice import Dice
from games.referees.play import Undo, undo_depth


def replay(referee: AnyReferee, so_far: Sequence[Moment], entries: Sequence[Entry]) -> Iterator[Moment]:
    """Yields a moment for each entry, and raises `Refusal` at one that the rules forbid."""
    stack, last = standing(so_far), so_far[-1]
    for entry in entries:
        if isinstance(entry.action, Undo):
            depth = undo_depth(last.depth, entry.action)
            last = after_undo(last, entry, stack[depth], stack[depth + 1].lines[0])
        else:
            dice = Dice(entry.rolled.dice, entry.rolled.card, entry.rolled.outcome)
            last = after_action(referee, last, entry.action, dice)
        stand(stack, last)
        yield last
