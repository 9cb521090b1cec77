"""A whole hangar as a ZIP archive: a manifest, then each item, match, live game and league as JSON."""

import io
import pickle
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from builder._pacing import paced
from builder._progress import counted
from builder.exchange._export import Export
from builder.exchange._leagues import Label, league_files
from builder.exchange._live_games import PackedGame, read_game, store_game
from builder.exchange._matches import match_files
from builder.exchange.archive_items import PackedItem, _stored_bytes, read_item, store_item
from builder.exchange.archive_items import pack_items as pack_items
from builder.exchange.archive_items import without_history as without_history
from builder.exchange.documents import as_bytes
from builder.exchange.reading import Unreadable, check_header, first_cause, parse_json, shown
from builder.models import ArmyList, Hangar
from builder.models._pointing import Pointing
from builder.models._room import Load
from builder.models._staging import staging_for
from builder.models.designs import DESIGNS as DESIGNS
from builder.models.hangar import HOUSE_RULES_KINDS
from builder.rules import limits
from builder.rules.table import GAMES

MANIFEST = "mechwright.json"
FORMAT = "mechwright/hangar"
MOST_MEMBERS = 20_000
_MEMBER = re.compile(r"(items|matches|live|leagues)/[^./][^/]*\.json")
_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OSError)

Members = dict[str, bytes]


def split_into_parts(hangar: Hangar) -> list[Members]:
    """One part, unless a single archive would be too large to import."""
    export = Export(hangar)
    return [export.members(part) for part in export.parts]


def write_archive(members: Members) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, as_bytes({"format": FORMAT, "version": 1, "members": len(members)}))
        for name, content in paced(members.items()):
            archive.writestr(name, content)
    return buffer.getvalue()


def _fold(value: object) -> bytes:
    """Histories and matches take many times their file's size in memory, so they wait compressed.

    Only what has just been validated is pickled, and it never leaves the process.
    """
    return zlib.compress(pickle.dumps(value), 1)


def _unfold(folded: bytes) -> Any:
    return pickle.loads(zlib.decompress(folded))


@dataclass
class Unpacked:
    items: dict[str, PackedItem] = field(default_factory=dict)
    """Each with its newest version alone."""
    matches: list[str] = field(default_factory=list)
    """A line about each."""
    _whole_items: dict[str, bytes] = field(default_factory=dict)
    _whole_matches: list[bytes] = field(default_factory=list)
    _size: int = 0
    _live_games: list[bytes] = field(default_factory=list)
    _league_labels: list[Label] = field(default_factory=list)
    _leagues: list[bytes] = field(default_factory=list)

    @property
    def load(self) -> Load:
        return Load(len(self.items), len(self.matches), self._size, len(self._live_games))

    def add_item(self, item: PackedItem) -> None:
        if item.id in self.items:
            raise Unreadable(f"id: {shown(item.id)} stands twice in the archive")
        self.items[item.id] = item.model_copy(update={"versions": item.versions[:1], "photos": {}})
        self._whole_items[item.id] = _fold(item)
        self._size += _stored_bytes(item)

    def add_match(self, match: Any) -> None:
        self.matches.append(match_files().describe(match))
        self._whole_matches.append(_fold(match))
        self._size += match.stored_bytes

    def _add_live_game(self, game: PackedGame) -> None:
        self._live_games.append(_fold(game))
        self._size += game.stored_bytes

    def _add_league(self, league: Any) -> None:
        self._league_labels.append(league.label)
        self._leagues.append(_fold(league))
        self._size += league.stored_bytes

    def _require_room_for_leagues(self, hangar: Hangar, more: int) -> None:
        if self._leagues:
            league_files().require_room(hangar, more)

    def record_of(self, item: PackedItem) -> Any:
        content, name = item.content, item.versions[0].content["name"]
        if not isinstance(content, Pointing):
            return content
        usable = {
            each for each in content.design_ids if each in self.items and self.items[each].game == item.game
        }
        if usable != content.design_ids:
            raise Unreadable(f"the {item.kind} {shown(name)} uses a design that is not in the archive")
        try:
            return content.spelled_out(GAMES[item.game], {each: self.items[each].content for each in usable})
        except ValidationError as error:
            raise Unreadable(f"the {item.kind} {shown(name)}: {first_cause(error)}") from error

    def store(self, hangar: Hangar, held: dict[str, str] | None = None) -> None:
        """Whole or not at all, and without holding up other writers.

        `held` gives the hangar's ids for designs that were left out of the archive, since it has them.
        """
        ids = dict(held or {})
        items = sorted(
            self.items.values(), key=lambda each: (each.model is ArmyList, each.kind not in HOUSE_RULES_KINDS)
        )
        waiting = [*(self._whole_items[item.id] for item in items), *self._whole_matches, *self._live_games]
        self._require_room_for_leagues(hangar, len(self._leagues))
        with staging_for(hangar, self.load, lambda: self._require_room_for_leagues(hangar, 0)) as staging:
            for thing in counted(map(_unfold, waiting), "Importing", len(waiting)):
                if isinstance(thing, PackedItem):
                    store_item(staging, thing, ids, hangar if held else None)
                elif isinstance(thing, PackedGame):
                    store_game(staging, thing, ids)
                else:
                    match_files().store(staging, thing)
            for league in counted(map(_unfold, self._leagues), "Importing leagues", len(self._leagues)):
                league_files().store(staging, league)


def is_archive(content: bytes) -> bool:
    """XLSX files are ZIP archives too, but have no manifest. A damaged archive still names it."""
    return content.startswith(b"PK") and MANIFEST.encode() in content


def _ours(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """A browser may unpack a download. Packed again, it gains a folder and the system's hidden files."""
    listed = {each.filename.replace("\\", "/"): each for each in archive.infolist()}
    manifest = min((name for name in listed if name.rpartition("/")[2] == MANIFEST), key=len, default=None)
    if manifest is None:
        raise Unreadable(f"the archive has no {MANIFEST}")
    folder = manifest.removesuffix(MANIFEST)
    inside = {name.removeprefix(folder): each for name, each in listed.items() if name.startswith(folder)}
    return {name: each for name, each in inside.items() if name == MANIFEST or _MEMBER.fullmatch(name)}


def _members(content: bytes, check_counts: Callable[[Load], None]) -> Iterator[tuple[str, bytes]]:
    """All but the manifest, once the manifest and the sizes are found to be in order."""

    def read(member: zipfile.ZipInfo) -> bytes:
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Unreadable("the archive is compressed in an unusual way; use the original file")
        with archive.open(member) as file:
            return file.read(limits.FILE_BYTES + 1)

    try:
        # Counted before opening, since opening builds an object for each.
        if content.count(b"PK\x01\x02") > MOST_MEMBERS + 100:
            raise Unreadable(f"the archive has more than {MOST_MEMBERS:,} members")
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            listed = _ours(archive)
            if sum(each.file_size for each in listed.values()) > limits.UNPACKED_BYTES:
                raise Unreadable(f"it unpacks to more than {limits.UNPACKED_BYTES // 2**20} MB")
            manifest = read(listed.pop(MANIFEST))
            counts = Counter(name.partition("/")[0] for name in listed)
            _check_manifest(manifest, counts)
            check_counts(Load(counts["items"], counts["matches"], live_games=counts["live"]))
            for name in counted(sorted(listed), "Checking", len(listed)):
                yield name, read(listed[name])
    except _BROKEN as error:
        raise Unreadable("the archive is damaged or incomplete") from error


@contextmanager
def _within(name: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise Unreadable(f"{shown(name)}: {error}") from error


def _check_manifest(content: bytes, counts: Counter[str]) -> None:
    with _within(MANIFEST):
        check_header(manifest := parse_json(content), FORMAT)
    if manifest.get("members") != counts.total():
        raise Unreadable("the archive does not hold what its manifest lists")
    for folder, most in (
        ("items", limits.ITEMS_A_HANGAR),
        ("matches", limits.MATCHES_A_HANGAR),
        ("leagues", league_files().MOST_A_HANGAR),
    ):
        if counts[folder] > most:
            raise Unreadable(f"the archive has more than {most:,} {folder}, which is all that a hangar holds")


def read_archive(content: bytes, check: Callable[[Load], None] = lambda load: None) -> Unpacked:
    """`check` may refuse it for its counts before anything is read, and for its size along the way."""
    unpacked, checked = Unpacked(), 0
    for name, member in _members(content, check):
        with _within(name):
            if name.startswith("items/"):
                unpacked.add_item(read_item(parse_json(member)))
            elif name.startswith("live/"):
                unpacked._add_live_game(read_game(parse_json(member)))
            elif name.startswith("leagues/"):
                unpacked._add_league(league_files().read(parse_json(member)))
            else:
                unpacked.add_match(match_files().read(parse_json(member)))
        if unpacked.load.size > checked + limits.FILE_BYTES:
            check(unpacked.load)
            checked = unpacked.load.size
    return unpacked
