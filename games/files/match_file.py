"""The match file: an opening, the actions, and optionally the log that was recorded with them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Annotated, Any

from pydantic import Field

from builder._pacing import paced
from builder.exchange.reading import FORMAT_VERSION, Place, check_header, refuse, validated
from builder.rules import limits
from builder.rules.records import Record
from games.files.changes import compact
from games.files.entries import Entry, read_entry
from games.files.moments import Moment, first_moment
from games.files.opening import Opening, read_opening
from games.files.replay import replay
from games.files.stored_log import StoredLog, bytes_in_file, event_json, start_json, stored_moments
from games.referees.refusals import Refusal

FORMAT = "mechwright/match"


class _Play(Record):
    actions: Annotated[tuple[Any, ...], Field(max_length=limits.EVENTS_A_MATCH)] = ()
    log: StoredLog | None = None


@dataclass(frozen=True)
class MatchFile:
    opening: Opening
    entries: Sequence[Entry]
    log: StoredLog | None


@dataclass(frozen=True)
class Size:
    """What a match takes as a file, and with its states written out. Both have a limit."""

    file: int
    unpacked: int

    @classmethod
    def at_start(cls, opening: Opening, start: Moment) -> "Size":
        return cls(len(compact(as_json(opening, [start])).encode()), len(start.state))

    def plus(self, before: Moment, moment: Moment) -> "Size":
        return Size(self.file + bytes_in_file(before, moment), self.unpacked + len(moment.state))

    def fits(self, share: float = 1) -> bool:
        return self.file <= limits.FILE_BYTES * share and self.unpacked <= limits.UNPACKED_BYTES * share


@dataclass(frozen=True)
class WholeMatch:
    opening: Opening
    moments: Sequence[Moment]
    size: Size


def read_match(data: Any, place: Place = ()) -> MatchFile:
    check_header(data, FORMAT, place)
    own = ("format", "version", *_Play.model_fields)
    opening = read_opening({key: value for key, value in data.items() if key not in own}, place)
    play = validated(_Play, {key: data[key] for key in _Play.model_fields if key in data}, place)
    referee = type(opening.referee)
    entries = [read_entry(referee, raw, (*place, "actions", index)) for index, raw in enumerate(play.actions)]
    for index, entry in enumerate(entries):
        if key := opening.referee.lacking(entry.action):
            raise refuse((*place, "actions", index, key), "is missing")
    return MatchFile(opening, entries, play.log)


def start_of(file: MatchFile, place: Place = ()) -> Moment:
    try:
        return first_moment(file.opening.referee, file.opening._start())
    except Refusal as refusal:
        raise refuse(place, f"this match cannot begin: {refusal}") from refusal


def _moments(file: MatchFile, place: Place) -> Iterator[Moment]:
    referee = file.opening.referee
    known = []
    start = start_of(file, place)
    for moment in stored_moments(referee, file.log, file.entries, (*place, "log")) if file.log else [start]:
        known.append(moment)
        yield moment
    index = len(known) - 1
    try:
        for moment in replay(referee, known, file.entries[index:]):
            index += 1
            yield moment
    except Refusal as refusal:
        raise refuse((*place, "actions", index), f"the rules forbid this: {refusal}") from refusal


def unpack(file: MatchFile, place: Place = ()) -> WholeMatch:
    """Every moment: as the file's log has it, and through the referee for the actions past its end."""
    source = _moments(file, place)
    moments = [next(source)]
    size = Size.at_start(file.opening, moments[0])
    too_large = refuse(
        place,
        f"the match is larger than the limit of {limits.FILE_BYTES // 2**20} MB with its log, "
        f"or {limits.UNPACKED_BYTES // 2**20} MB with every state written out",
    )
    # States vary little in size, so a file that is far over is known before it is unpacked.
    if not size.fits() or size.unpacked * len(file.entries) > 2 * limits.UNPACKED_BYTES:
        raise too_large
    for moment in paced(source):
        size = size.plus(moments[-1], moment)
        if not size.fits():
            raise too_large
        moments.append(moment)
    return WholeMatch(file.opening, moments, size)


def as_json(opening: Opening, moments: Iterable[Moment]) -> dict[str, Any]:
    """Holds two states at a time, so `moments` may stream from the database."""
    actions, events = [], []
    source = iter(moments)
    start = next(source)
    for before, moment in pairwise(chain([start], source)):
        actions.append(moment.action)
        events.append(event_json(before, moment))
    log = start_json(start) | {"events": events}
    return {"format": FORMAT, "version": FORMAT_VERSION, **opening.as_json(), "actions": actions, "log": log}
