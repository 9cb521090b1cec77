"""Damage that found nothing left to take. A log does not hold it, so those attacks are played again."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from games.files.entries import read_entry
from games.files.moments import Moment, state_of
from games.referees.contract import AnyReferee
from games.referees.dice import Dice
from games.referees.play import Correct, action_types, play
from games.referees.refusals import Refusal


def _last_blows(referee: AnyReferee, standing: Sequence[Moment]) -> Iterator[tuple[int, Moment]]:
    """Each action that may have overkilled, after the number of the moment that it was played from."""
    kinds = action_types(type(referee))
    hurt_later: set[str] = set()
    for before, moment in reversed(list(pairwise(standing))):
        kind = kinds[moment.action["do"]]
        if kind is Correct:
            hurt_later.clear()
        targets = {target for source, target, _ in moment.hits if source}
        if targets - hurt_later or (kind.may_only_overkill and not moment.hits):
            yield before.number, moment
        hurt_later.update(target for _, target, damage in moment.hits if damage)


def overkill(
    referee: AnyReferee, standing: Sequence[Moment], with_states: Callable[[Sequence[int]], Iterable[Moment]]
) -> Counter[str]:
    """By the unit that dealt it. `with_states` fetches whole moments by their numbers."""
    blows = dict(_last_blows(referee, standing))
    wasted: Counter[str] = Counter()
    for before in with_states(list(blows)):
        moment = blows[before.number]
        entry = read_entry(type(referee), moment.action)
        dice = Dice(entry.rolled.dice, entry.rolled.card, entry.rolled.outcome)
        # What a file recorded stands, even where today's rules would not give it.
        with suppress(Refusal):
            hits = play(referee, state_of(referee, before), entry.action, dice).hits
            if sum(hit.damage for hit in hits) == sum(damage for *_, damage in moment.hits):
                for hit in hits:
                    wasted[hit.source or ""] += hit.overkill
    return wasted
