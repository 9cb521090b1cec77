"""The records of a league's file. One points at another by its place in that one's list, from 0."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AwareDatetime, Field, StrictBool, StrictStr

from builder.exchange.reading import Place, refuse
from builder.rules import limits
from builder.rules.records import Label, Name, Notes, Record, plain_text, whole
from games._damage.contract import StoredDamage
from games.leagues._results import Result
from games.leagues._terms import MOST_NOTICES, MOST_PLAYERS, MOST_ROUNDS, RULING_NOTE_LENGTH, Pay, Terms

FORMAT = "mechwright/league"
# In a round robin, many may sit out one round, and each has a pairing of their own.
_MOST_PAIRINGS = MOST_ROUNDS * MOST_PLAYERS


def _believable(time: datetime) -> datetime:
    if not 2000 < time.year < 9000:
        raise ValueError("is not a believable time")
    return time


_Time = Annotated[AwareDatetime, AfterValidator(_believable)]
_Place = Annotated[int, whole(0, limits.ENTRIES_A_LIST)]
_Round = Annotated[int, whole(0, MOST_ROUNDS)]
_Winner = Literal["A", "B", "draw"]


class FiledList(Record):
    rules: _Place
    army: Annotated[dict[str, Any], Field(description="An army, without the keys that its rules settle.")]
    created: _Time
    is_unfit: StrictBool = False


class FiledPlayer(Record):
    name: Name
    list: _Place | None = None
    has_dropped: StrictBool = False


class FiledPairing(Record):
    round: _Round = 0
    a: _Place
    b: _Place | None = None
    began: _Time | None = None
    rules: _Place | None = None
    list_a: _Place | None = None
    list_b: _Place | None = None
    pay: Pay = 0
    losers_extra: Pay = 0
    match_winner: _Winner | None = None
    report_a: _Winner | None = None
    report_b: _Winner | None = None
    ruling: Result | None = None
    ruling_note: Annotated[StrictStr, Field(max_length=RULING_NOTE_LENGTH), AfterValidator(plain_text)] = ""
    overruled: Result | None = None
    is_forfeit: StrictBool = False


class FiledRefit(Record):
    unit: _Place
    part: Label
    boxes: Annotated[int, whole(0, 10_000)] = 0
    cost: Annotated[int, whole(0, 10**12)] = 0


class FiledBattle(Record):
    pairing: _Place
    player: _Place
    before: StoredDamage
    after: StoredDamage = ()
    kills: Annotated[
        tuple[Annotated[int, whole(0, limits.UNITS_AN_ARMY)], ...], Field(max_length=limits.UNITS_AN_ARMY)
    ] = ()
    refits: tuple[FiledRefit, ...] = ()


class FiledNotice(Record):
    at: _Time
    text: Notes


class LeagueFile(Record):
    format: Literal["mechwright/league"]
    version: Literal[1]
    game: str
    name: Name
    created: _Time
    terms: Terms = Terms()
    setup: Annotated[dict[str, Any], Field(description="As in a match file.")] = {}
    round: _Round = 0
    is_open: StrictBool = True
    is_over: StrictBool = False
    rules: Annotated[
        tuple[dict[str, Any], ...], Field(description="Armies with no units. The last is in force.")
    ]
    lists: tuple[FiledList, ...] = ()
    players: Annotated[tuple[FiledPlayer, ...], Field(max_length=MOST_PLAYERS)] = ()
    pairings: Annotated[tuple[FiledPairing, ...], Field(max_length=_MOST_PAIRINGS)] = ()
    battles: Annotated[tuple[FiledBattle, ...], Field(max_length=_MOST_PAIRINGS)] = ()
    notices: Annotated[tuple[FiledNotice, ...], Field(max_length=MOST_NOTICES)] = ()


def require_entry(entries: tuple[Any, ...], key: str, index: int | None, place: Place) -> None:
    """That `index`, which stands at `place`, points at one of the file's `key`."""
    if index is not None and index >= len(entries):
        raise refuse(place, f"there is no {key}[{index}]: the file has {len(entries)}, counted from 0")
