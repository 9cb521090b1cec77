"""What one screen or download may know of a match in which a side acts in secret."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from games.files.entries import Entry, Rolled, read_entry
from games.files.moments import Moment, state_of
from games.models import Event, Match
from games.players._contract import seen_by
from games.referees.contract import AnyReferee, Side, State
from games.referees.play import Note, action_types


def state_for(referee: AnyReferee, state: State, confidant: Side | None) -> Any:
    return seen_by(referee, state, confidant)


def _unrevealed(match: Match, confidant: Side | None) -> set[int]:
    """Other sides' secret actions since secrets were last laid open, the undone ones among them."""
    referee = match.opening.referee
    kinds = [name for name, kind in action_types(type(referee)).items() if kind.secret]
    hidden: set[int] = set()
    for moment in Event.of(match).filter(action__do__in=kinds).reverse().moments():
        state = state_of(referee, moment)
        if not referee.sealed(state):
            break
        if (
            confidant is None
            or referee.actor(state, read_entry(type(referee), moment.action).action) != confidant
        ):
            hidden.add(moment.number)
    return hidden


def moments_for(match: Match, confidant: Side | None) -> Iterator[Moment]:
    """The whole match. An action that is still secret becomes a note, so that the rest replays as it was."""
    referee, hidden = match.opening.referee, _unrevealed(match, confidant)
    first = min(hidden, default=match.head + 1)
    for moment in Event.of(match).moments():
        if moment.number >= first:
            state = state_for(referee, state_of(referee, moment), confidant)
            moment = replace(moment, state=state.model_dump_json())
        if moment.number in hidden:
            note = Note(text="An action that was still secret is left out here.")
            moment = replace(moment, action=Entry(note, Rolled()).as_json(), hits=[], thrown=[])
        yield moment
