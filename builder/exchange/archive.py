"""A whole hangar as a ZIP archive: a manifest, then one JSON member for each item and each match."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from django.db import transaction
from pydantic import ValidationError

from builder.exchange.archive_items import PackedItem, pack_item, read_item, store_item
from builder.exchange.documents import as_bytes
from builder.exchange.reading import Unreadable, check_header, first_cause, parse_json, shown
from builder.models import ArmyList, Hangar
from builder.models.designs import DESIGNS
from builder.rules import limits
from builder.rules.table import GAMES
from builder.site.match_files import match_files

MANIFEST = "mechwright.json"
FORMAT = "mechwright/hangar"
MOST_MEMBERS = 20_000
_MEMBER_OVERHEAD = 200
_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OSError)

Members = dict[str, bytes]


def _bundles(hangar: Hangar) -> Iterator[Members]:
    """Groups of members that must share an archive: an army goes with its designs."""
    designs = {
        design.id: pack_item(design)[0]
        for model in DESIGNS
        for design in model.objects.filter(hangar=hangar).order_by("created")
    }
    for army in ArmyList.objects.filter(hangar=hangar).order_by("created"):
        packed, needs = pack_item(army)
        yield {f"items/{army.id}.json": packed} | {
            f"items/{each}.json": designs[each] for each in needs & designs.keys()
        }
    for each, packed in designs.items():
        yield {f"items/{each}.json": packed}
    for number, match in zip(count(1), match_files().export_all(hangar)):
        yield {f"matches/{number:05}.json": as_bytes(match)}


def split_into_parts(hangar: Hangar) -> list[Members]:
    """One part, unless a single archive would be too large to import."""
    parts: list[Members] = [{}]
    placed: set[str] = set()
    packed_size = unpacked_size = 0
    for bundle in _bundles(hangar):
        if bundle.keys() <= placed:
            continue
        sizes = {name: len(zlib.compress(each)) + _MEMBER_OVERHEAD for name, each in bundle.items()}
        new = bundle.keys() - parts[-1].keys()
        if parts[-1] and (
            packed_size + sum(sizes[name] for name in new) > limits.FILE_BYTES - 2**12
            or unpacked_size + sum(len(bundle[name]) for name in new) > limits.UNPACKED_BYTES - 2**12
            or len(parts[-1]) + len(new) >= MOST_MEMBERS
        ):
            parts.append({})
            new, packed_size, unpacked_size = set(bundle), 0, 0
        packed_size += sum(sizes[name] for name in new)
        unpacked_size += sum(len(bundle[name]) for name in new)
        parts[-1].update(bundle)
        placed.update(bundle)
    return parts


def write_archive(members: Members) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, as_bytes({"format": FORMAT, "version": 1, "members": len(members)}))
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@dataclass
class Unpacked:
    items: dict[str, PackedItem] = field(default_factory=dict)
    matches: list[Any] = field(default_factory=list)

    def record_of(self, item: PackedItem) -> Any:
        content = item.content
        if item.model is not ArmyList:
            return content
        usable = {
            each for each in content.design_ids if each in self.items and self.items[each].game == item.game
        }
        if usable != content.design_ids:
            raise Unreadable(f"the army {shown(content.name)} uses a design that is not in the archive")
        try:
            return content.spelled_out(GAMES[item.game], {each: self.items[each].content for each in usable})
        except ValidationError as error:
            raise Unreadable(f"the army {shown(content.name)}: {first_cause(error)}") from error

    @transaction.atomic
    def store(self, hangar: Hangar) -> None:
        ids: dict[str, str] = {}
        for item in sorted(self.items.values(), key=lambda each: each.model is ArmyList):
            store_item(hangar, item, ids)
        for match in self.matches:
            match_files().store(hangar, match)


def is_archive(content: bytes) -> bool:
    """XLSX files are ZIP archives too, but have no manifest. A damaged archive still names it."""
    return content.startswith(b"PK") and MANIFEST.encode() in content


def _members(content: bytes) -> Iterator[tuple[str, bytes]]:
    """The manifest first."""
    try:
        # Counted before opening, since opening builds an object for each.
        if content.count(b"PK\x01\x02") > MOST_MEMBERS + 100:
            raise Unreadable(f"the archive has more than {MOST_MEMBERS:,} members")
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            listed = [each for each in archive.infolist() if not each.is_dir()]
            if sum(each.file_size for each in listed) > limits.UNPACKED_BYTES:
                raise Unreadable(f"it unpacks to more than {limits.UNPACKED_BYTES // 2**20} MB")
            for each in sorted(listed, key=lambda each: each.filename != MANIFEST):
                if each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise Unreadable("the archive is compressed in an unusual way; use the original file")
                with archive.open(each) as member:
                    yield each.filename, member.read(limits.FILE_BYTES + 1)
    except _BROKEN as error:
        raise Unreadable("the archive is damaged or incomplete") from error


def read_archive(content: bytes) -> Unpacked:
    unpacked, promised = Unpacked(), None
    for name, member in _members(content):
        try:
            if name == MANIFEST:
                check_header(manifest := parse_json(member), FORMAT)
                promised = manifest.get("members")
            elif name.startswith("items/"):
                item = read_item(parse_json(member))
                unpacked.items[item.id] = item
            elif name.startswith("matches/"):
                unpacked.matches.append(match_files().read(parse_json(member)))
        except Unreadable as error:
            raise Unreadable(f"{shown(name)}: {error}") from error
    if promised != len(unpacked.items) + len(unpacked.matches):
        raise Unreadable("the archive does not hold what its manifest lists")
    return unpacked
