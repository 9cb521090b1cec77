"""Live sheets as a device sends them, and as a member of an archive."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, Field, StrictBool, StrictStr

from builder.exchange.archive_items import _is_believable
from builder.exchange.documents import as_bytes
from builder.exchange.reading import Unreadable, parse_json, read_army, validated
from builder.models import Hangar, LiveGame, LiveMark
from builder.models._live_game import MARK_BYTES
from builder.models._room import bytes_of
from builder.models._writing import batches, short_write
from builder.models.item import new_id
from builder.rules import limits
from builder.rules._live_marks import FOLLOWED, Boxes, Mark, Marks
from builder.rules.army import Army
from builder.rules.records import Record, whole

OWN = "army:"
_SOURCE = r"^((army|link|league):[a-z0-9]{8,40}|sample:[a-z-]{1,32}:[0-9]{1,3})$"


class _Named(Record):
    source: Annotated[StrictStr, Field(pattern=_SOURCE)]
    number: Annotated[int, whole(1, 10**6)]
    edition: Annotated[StrictStr, Field(pattern="^[0-9a-f]{16}$")]


class Sync(_Named):
    """A page that was kept on a device may send this after any upgrade, so it can only gain optional keys."""

    version: Literal[1]
    id: Annotated[StrictStr, Field(pattern="^[a-z0-9]{0,12}$")] = ""
    """Once the device has heard it."""
    since: Annotated[int, whole(0, 10**15)] = 0
    opening: StrictBool = False
    """Asks whether the army has changed, which costs more than the rest."""
    marks: dict[StrictStr, Mark] = {}
    army: dict[str, Any] | None = None
    """Comes with the marks for as long as there is no id."""


class PackedGame(_Named):
    created: AwareDatetime
    updated: AwareDatetime
    army: dict[str, Any]
    marks: dict[StrictStr, Mark]

    @property
    def stored_bytes(self) -> int:
        return bytes_of(self.army) + MARK_BYTES * len(self.marks)

    def is_in(self, hangar: Hangar) -> bool:
        return hangar.live_games.filter(
            edition=self.edition, created=self.created, updated=self.updated
        ).exists()


def _check_count(data: Any, most: int, where: str) -> None:
    """Before validating, which would look at every one."""
    if isinstance(data, dict) and isinstance(marks := data.get("marks"), dict) and len(marks) > most:
        raise Unreadable(f"marks: there are {len(marks):,}, and the most {where} is {most:,}")


def read_sync(body: bytes) -> Sync:
    _check_count(data := parse_json(body), limits.MARKS_A_SYNC, "at once")
    return validated(Sync, data)


def marked_army(data: Any, marks: Marks) -> Army[Any]:
    army = read_army(data, ["army"])
    Boxes.of(army).check(marks)
    return army


def pack_game(game: LiveGame) -> bytes:
    facts = {key: getattr(game, key) for key in ("source", "number", "edition", "created", "updated")}
    marks = dict(sorted(game.marks_since().items()))
    # Like a share link, an opponent's link stays with the hangar that made it.
    marks.pop(FOLLOWED, None)
    return as_bytes(PackedGame(**facts, army=game.army.as_json(), marks=marks).as_json())


def read_game(data: Any) -> PackedGame:
    _check_count(data, limits.MARKS_A_LIVE_GAME, "in a game")
    packed = validated(PackedGame, data)
    if not all(map(_is_believable, (packed.created, packed.updated))):
        raise Unreadable("created or updated: is not a believable time")
    marks = {box: mark for box, mark in packed.marks.items() if box != FOLLOWED}
    return packed.model_copy(update={"army": marked_army(packed.army, marks).as_json(), "marks": marks})


def store_game(hangar: Hangar, packed: PackedGame, ids: Mapping[str, str]) -> None:
    """`ids` maps the archive's ids to this hangar's. An army that is not among them counts as deleted."""
    facts = packed.model_dump(exclude={"army", "marks"})
    if packed.source.startswith(OWN):
        facts["source"] = OWN + (ids.get(packed.source.removeprefix(OWN)) or new_id())
    game = LiveGame.unsaved(hangar, read_army(packed.army), revision=1, marked=len(packed.marks), **facts)
    game.stored_bytes = packed.stored_bytes
    game.mirror(packed.marks)
    game.save(force_insert=True)
    for rows in batches(LiveMark.rows_for(game, packed.marks), lambda row: MARK_BYTES):
        with short_write():
            LiveMark.objects.bulk_create(rows)
