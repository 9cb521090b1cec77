"""Asks a computer player, and trusts nothing that it answers."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Any

from django.utils.crypto import salted_hmac

from builder._pacing import TooMuchAtOnce, give_way
from builder.rules.records import plain_text
from games._computer._table import why_not
from games.models import Match
from games.players._contract import AnyPlayer, Decision, Level, seen_by
from games.players._table import OPPONENTS
from games.referees.contract import AnyReferee, Side
from games.referees.dice import Dice, Wanted
from games.referees.play import COMMON, Concede, End, play
from games.referees.refusals import Refusal, require

_RANDOM_TRIES = 50

logger = logging.getLogger(__name__)


@lru_cache(maxsize=32)
def _player(kind: type[AnyPlayer], referee: AnyReferee) -> AnyPlayer:
    return kind(referee)


def _chance(match: Match, depth: int, side: Side) -> Random:
    """The same in every process. The site's key is in it, so that nobody can work out a secret choice."""
    return Random(salted_hmac(__name__, f"{match.id} {depth} {side}", algorithm="sha256").digest())


def _checked(referee: AnyReferee, state: Any, side: Side, decision: Decision) -> Decision:
    action = decision.action
    # A player gives up where it has no way left to do any damage.
    gives_up = action in (Concede(side=side), End(winner="draw"))
    require(
        gives_up or not (isinstance(action, COMMON) or action.out_of_turn), "That is no move of the game."
    )
    require(referee.actor(state, action) in (None, side), "That is the other side's.")
    with suppress(Wanted):
        require(play(referee, state, action, Dice(live=True)).state != state, "That changes nothing.")
    plain_text(decision.reason)
    return decision


def _any_legal(referee: AnyReferee, state: Any, side: Side, chance: Random) -> Decision:
    for _ in range(_RANDOM_TRIES):
        decision = Decision(referee.random_action(state, chance), "Its plan failed, so it chose at random.")
        with suppress(Refusal):
            return _checked(referee, state, side, decision)
    raise Refusal("No legal action was found.")


def _tried(match: Match, who: str, ask: Callable[[], Decision]) -> Decision | None:
    give_way()
    try:
        return ask()
    except TooMuchAtOnce:
        raise
    except Exception:
        logger.exception("The %s failed at event %d of a match of %s", who, match.head, match.game_key)
        return None


def decision_of(match: Match, level: Level, state: Any, depth: int, side: Side) -> Decision | None:
    """A legal action, from what that side may see. None if the player fails, which is logged."""
    opening = match.opening
    referee, opponent = opening.referee, OPPONENTS[opening.game]
    if opponent is None or why_not(opening):
        return None
    seen, chance = seen_by(referee, state, side), _chance(match, depth, side)

    def ask() -> Decision:
        player = _player(opponent.players[level], referee)
        return _checked(referee, seen, side, player.decide(seen, side, chance))

    return _tried(match, level, ask)


def best_available(match: Match, state: Any, depth: int, side: Side) -> Decision | None:
    """That of the side's level. Failing that the novice's, and failing that any legal action."""
    opening = match.opening
    levels: tuple[Level, ...] = (opening.computers[side], "novice")
    for level in dict.fromkeys(levels):
        if decision := decision_of(match, level, state, depth, side):
            return decision
    seen, chance = seen_by(opening.referee, state, side), _chance(match, depth, side)
    return _tried(match, "last resort", lambda: _any_legal(opening.referee, seen, side, chance))
