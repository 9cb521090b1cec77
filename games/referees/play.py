"""Plays any action: the ones that every game has, and through the referee the game's own."""

from collections.abc import Iterator
from random import Random
from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictInt, StrictStr

from builder.rules import limits
from builder.rules.records import Label, Notes, whole
from games.referees.contract import Action, AnyReferee, Side, State, Step, Winner, other
from games.referees.corrections import correct
from games.referees.dice import Dice
from games.referees.refusals import Refusal, require


class End(Action):
    do: Literal["end"] = "end"
    winner: Winner | None = None


class Concede(Action):
    do: Literal["concede"] = "concede"
    side: Side


class Note(Action):
    do: Literal["note"] = "note"
    text: Notes


class Correct(Action):
    do: Literal["correct"] = "correct"
    values: Annotated[dict[Label, StrictBool | StrictInt | StrictStr | None], Field(max_length=1_000)]
    strict: StrictBool = False
    """Mends what goes with the values, and is refused if the rules would take one back. Every correction
    that is entered has it; files hold some without, which must replay as they were played."""


class Undo(Action):
    do: Literal["undo"] = "undo"
    steps: Annotated[int, whole(1, limits.EVENTS_A_MATCH)] = 1


COMMON = (End, Concede, Note, Correct, Undo)


def action_types(referee: type[AnyReferee]) -> dict[str, type[Action]]:
    kinds: tuple[type[Action], ...] = (*referee.action_types, *COMMON)
    return {kind.model_fields["do"].default: kind for kind in kinds}


def result(referee: AnyReferee, winner: Winner) -> str:
    return "The match is a draw" if winner == "draw" else f"{referee.names[winner]} wins"


def _step(referee: AnyReferee, state: State, action: Action, dice: Dice) -> Step[Any]:
    if isinstance(action, Note):
        require(action.text.strip(), "The note is empty.")
        return Step(state, (f"Note: {action.text.strip()}",))
    require(state.winner is None, "The match has ended. Undo to play on.")
    match action:
        case End():
            winner = action.winner or referee.verdict(state)
            require(winner, "Name the winner, or a draw.")
            return Step(state.changed(winner=winner), ("The players end the match.",))
        case Concede():
            return Step(
                state.changed(winner=other(action.side)), (f"{referee.names[action.side]} concedes.",)
            )
        case Correct():
            return correct(referee, state, action.values, strict=action.strict)
    return referee.act(state, action, dice)


def play(referee: AnyReferee, state: State, action: Action, dice: Dice) -> Step[Any]:
    """Any action but `Undo`, which needs the earlier states: see `undo_depth`."""
    step = _step(referee, state, action, dice)
    dice.finish()
    if state.winner is None and step.state.winner is not None:
        return Step(step.state, (*step.lines, f"{result(referee, step.state.winner)}."), step.hits)
    return step


def undo_depth(depth: int, undo: Undo) -> int:
    """A match's depth is the number of its actions that stand. This is the depth after the undo."""
    if undo.steps > depth:
        raise Refusal(
            f"Only {depth} can be undone, not {undo.steps}." if depth else "There is nothing to undo."
        )
    return depth - undo.steps


def undo_line(undo: Undo, earliest: str) -> str:
    """`earliest` is the first line of the oldest action that is taken back."""
    return f"Undo: {earliest}" if undo.steps == 1 else f"Undo of {undo.steps} steps, from: {earliest}"


def random_match(referee: AnyReferee, chance: Random, most: int) -> Iterator[tuple[Action, Dice, Step[Any]]]:
    """Random legal play with the app's dice, until there is a winner or `most` actions are taken."""
    state = referee.start()
    for _ in range(most):
        if state.winner is not None:
            return
        action, dice = referee.random_action(state, chance), Dice(chance=chance)
        step = play(referee, state, action, dice)
        state = step.state
        yield action, dice, step
