"""The `log` key of a match file: what each action led to, as it was recorded at the table."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AfterValidator, AwareDatetime, Field, StrictStr

from builder.exchange.reading import Place, refuse, shown, validated
from builder.rules import limits
from builder.rules.records import Label, Record, plain_text, whole
from games.files.changes import apply_change, changes_between, compact
from games.files.entries import DICE_AN_ACTION, Entry
from games.files.moments import Moment, Player, first_moment, stand
from games.referees.contract import AnyReferee, State, UnitId
from games.referees.corrections import check_bounds
from games.referees.play import Undo, undo_depth
from games.referees.refusals import Refusal


def _in_range(time: datetime) -> datetime:
    if not datetime(1970, 1, 1, tzinfo=UTC) <= time < datetime(9000, 1, 1, tzinfo=UTC):
        raise ValueError("must be a time between the years 1970 and 9000")
    return time.astimezone(UTC)


Time = Annotated[AwareDatetime, AfterValidator(_in_range)]
Amount = Annotated[int, whole(0, 10**9)]
Line = Annotated[StrictStr, AfterValidator(plain_text)]
Throws = tuple[tuple[Annotated[int, whole(0, 100)], Annotated[int, whole(1, 100)] | Label], ...]


class StoredEvent(Record):
    at: Time
    seat: Player = "both"
    lines: Annotated[tuple[Line, ...], Field(min_length=1, max_length=DICE_AN_ACTION)]
    changes: dict[str, Any] = {}
    strength: tuple[Amount, Amount]
    hits: Annotated[tuple[tuple[UnitId | None, UnitId, Amount], ...], Field(max_length=DICE_AN_ACTION)] = ()
    thrown: Annotated[Throws, Field(max_length=DICE_AN_ACTION)] = ()


class StoredLog(Record):
    at: Time
    state: dict[str, Any]
    strength: tuple[Amount, Amount]
    events: Annotated[tuple[StoredEvent, ...], Field(max_length=limits.EVENTS_A_MATCH)] = ()


def _time(moment: Moment) -> str:
    return moment.at.astimezone(UTC).isoformat().replace("+00:00", "Z")


def start_json(start: Moment) -> dict[str, Any]:
    return {"at": _time(start), "state": json.loads(start.state), "strength": list(start.strength)}


def event_json(before: Moment, moment: Moment) -> dict[str, Any]:
    unchanged = moment.is_undo or moment.state == before.state
    optional = {
        "changes": {} if unchanged else changes_between(json.loads(before.state), json.loads(moment.state)),
        "hits": [list(hit) for hit in moment.hits],
        "thrown": [list(throw) for throw in moment.thrown],
    }
    always = {
        "at": _time(moment),
        "seat": moment.seat,
        "lines": [*moment.lines],
        "strength": [*moment.strength],
    }
    return always | {key: value for key, value in optional.items() if value}


def bytes_in_file(before: Moment, moment: Moment) -> int:
    return len(compact([moment.action, event_json(before, moment)]).encode())


def _sound_state(referee: AnyReferee, data: dict[str, Any], place: Place) -> State:
    state: State = validated(referee.state_type, data, place)
    try:
        referee.check(state)
        check_bounds(referee, state, state.as_json())
        plain_text(state.model_dump_json())
    except Refusal as refusal:
        raise refuse(place, f"does not fit this match: {refusal}") from refusal
    except (LookupError, ValueError) as error:
        raise refuse(place, "does not fit the armies of this match") from error
    return state


def _changed(referee: AnyReferee, last: Moment, changes: dict[str, Any], place: Place) -> Moment:
    if not changes:
        return last
    data = json.loads(last.state)
    for path, value in changes.items():
        try:
            apply_change(data, path, json.loads(json.dumps(value)))
        except LookupError as error:
            raise refuse(place, f"the state has no {shown(path)}") from error
    state = _sound_state(referee, data, place)
    return replace(last, state=state.model_dump_json(), turn=state.turn)


def stored_moments(
    referee: AnyReferee, log: StoredLog, entries: Sequence[Entry], place: Place
) -> Iterator[Moment]:
    """States are checked against the armies but never worked out again, so an old match stays as it was."""
    if len(log.events) > len(entries):
        raise refuse((*place, "events"), f"has {len(log.events)} entries for {len(entries)} actions")
    start = first_moment(referee, _sound_state(referee, log.state, (*place, "state")))
    last = replace(start, at=log.at, strength=list(log.strength))
    stack = [last]
    yield last
    for index, (event, entry) in enumerate(zip(log.events, entries, strict=False)):
        where = (*place, "events", index)
        if isinstance(entry.action, Undo):
            try:
                reached = stack[undo_depth(last.depth, entry.action)]
            except Refusal as refusal:
                raise refuse(where, str(refusal)) from refusal
        else:
            reached = replace(
                _changed(referee, last, event.changes, (*where, "changes")), depth=last.depth + 1
            )
        if unknown := {unit for hit in event.hits for unit in hit[:2] if unit} - referee.units.keys():
            raise refuse((*where, "hits"), f"there is no unit {min(unknown)} in this match")
        last = replace(
            reached,
            number=index + 1,
            action=Entry(referee.spelled(entry.action), entry.rolled).as_json(),
            lines=list(event.lines),
            strength=list(event.strength),
            hits=[list(hit) for hit in event.hits],
            thrown=list(event.thrown),
            seat=event.seat,
            at=event.at,
        )
        stand(stack, last)
        yield last
