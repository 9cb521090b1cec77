"""Why a match ended as it did, in words for its report."""

from collections.abc import Sequence

from games.files.moments import Moment
from games.referees.contract import SIDES, AnyReferee, State, other


def _tally(referee: AnyReferee, what: str, a: int, b: int) -> str:
    return f"{what}: {referee.names['A']} {a}, {referee.names['B']} {b}."


def _by_score(referee: AnyReferee, state: State) -> list[str]:
    tallies = []
    for what, a, b in referee.score(state):
        tallies.append(_tally(referee, what, a, b))
        if a != b:
            role = "broke the tie" if len(tallies) > 1 else "decided it"
            return [f"{what} {role}.", *tallies]
    return ["The score was level.", *tallies]


def explanation(referee: AnyReferee, state: State, standing: Sequence[Moment]) -> list[str]:
    """Sentences: how it ended, if it has, and the score in a game that keeps one."""
    score = [_tally(referee, *count) for count in referee.score(state)]
    if state.winner is None:
        return score
    # Only notes can follow the action that ends a match.
    last = next(moment.action for moment in reversed(standing) if moment.action.get("do") != "note")
    if last.get("do") == "concede":
        return [f"{referee.names[last['side']]} conceded.", *score]
    if last.get("do") == "end" and last["winner"]:
        return ["The players ended the match and named this result.", *score]
    if last.get("do") == "end":
        return ["The players ended the match as it stood.", *_by_score(referee, state)]
    left = [side for side in SIDES if any(referee.strength(state, unit) for unit in referee.ids(side))]
    if len(left) == len(SIDES):
        return [f"{referee.turn_word} {state.turn} was the last.", *_by_score(referee, state)]
    fate = f"{referee.names[other(left[0])]} had no unit left" if left else "Neither side had a unit left"
    return [f"{fate}{', after a correction' if last.get('do') == 'correct' else ''}.", *score]
