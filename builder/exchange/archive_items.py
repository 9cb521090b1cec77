"""One hangar item, with its history, as a member of an archive."""

import json
from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Any, get_args

from django.db.models import QuerySet
from pydantic import AwareDatetime, Field, StrictStr

from builder._pacing import paced
from builder.exchange._archive_photos import PackedPhotos, check_photos, pack_photos, photo_rows
from builder.exchange.documents import as_bytes
from builder.exchange.reading import Place, Unreadable, game_of, refuse, validated
from builder.models import ArmyList, DeletedDesign, Hangar, Item, Photo, Refused, Version
from builder.models._pointing import Pointing, ids_in
from builder.models._room import Load, bytes_of
from builder.models._staging import staging_for
from builder.models._tag import TAGS_AN_ITEM, checked_tags, set_tags, tag_names
from builder.models._writing import batches, short_write
from builder.models.army import load_designs
from builder.models.designs import _house_rules_design_of, designs_of, unit_design_of
from builder.models.item import new_id
from builder.models.kinds import KINDS
from builder.models.roster import Roster
from builder.rules import limits
from builder.rules.game import Game
from builder.rules.records import Label, Record, plain_text, texts_in, whole
from builder.rules.table import GAMES

HISTORY_BYTES = 4 * 2**20
_Number = Annotated[int, whole(1, 10**8)]


class PackedVersion(Record):
    number: _Number
    at: AwareDatetime
    note: Label
    undo_to: _Number | None
    redo_to: _Number | None
    content: dict[str, Any]


class _PackedDesign(Record):
    id: Annotated[StrictStr, Field(max_length=40)]
    kind: StrictStr
    content: dict[str, Any]


class PackedItem(Record):
    id: Annotated[StrictStr, Field(max_length=40)]
    kind: StrictStr
    game: StrictStr
    created: AwareDatetime
    deleted: AwareDatetime | None
    versions: Annotated[tuple[PackedVersion, ...], Field(min_length=1, max_length=limits.VERSIONS_AN_ITEM)]
    """Newest first, so the first is the item as it stands."""
    deleted_designs: tuple[_PackedDesign, ...] = ()
    """Copies of those that an army's earlier versions hold."""
    photos: PackedPhotos = {}
    tags: Annotated[tuple[StrictStr, ...], Field(max_length=TAGS_AN_ITEM)] = ()

    @property
    def model(self) -> type[Item]:
        return KINDS[self.kind]

    @property
    def content(self) -> Any:
        stored = self.versions[0].content
        return self.model.content_type(stored).model_validate(stored)


def pack_items(items: QuerySet[Any]) -> Iterator[tuple[Item, bytes, set[str]]]:
    """Each item with its member's bytes, and the ids of the designs that any of its versions needs."""
    for item in items.order_by("created").prefetch_related("tags"):
        copies = _copies_of(item)
        versions, needs = _versions_of(item, copies)
        # It has none if the bin was emptied meanwhile.
        if versions:
            facts = {"id": item.id, "kind": item.kind, "game": item.game_key, "tags": tag_names(item)}
            times = {"created": item.created, "deleted": item.deleted}
            kept = [copies[each] for each in sorted(needs & copies.keys())]
            packed = PackedItem.model_validate(
                {
                    **facts,
                    **times,
                    "versions": versions,
                    "deleted_designs": kept,
                    "photos": pack_photos(each["content"] for each in versions),
                }
            )
            yield item, as_bytes(packed.model_dump(mode="json", exclude_defaults=True)), needs


def without_history(member: bytes) -> bytes:
    """Its photographs are left for the part that has its history, too."""
    item = json.loads(member)
    item.pop("photos", None)
    return as_bytes({**item, "versions": item["versions"][:1]})


def _copies_of(item: Item) -> dict[str, dict[str, Any]]:
    return {
        each.design_id: {"id": each.design_id, "kind": each.kind, "content": each.content}
        for each in (item.deleted_designs.all() if item.kind in ("army", "mech") else ())
    }


def _versions_of(item: Item, copies: dict[str, dict[str, Any]]) -> tuple[list[dict[str, Any]], set[str]]:
    versions: list[dict[str, Any]] = []
    needs: set[str] = set()
    size = 0
    for version in item.versions.order_by("-number")[: limits.VERSIONS_AN_ITEM].iterator(20):
        content = item.content_of(version)
        held = ids_in(content)
        size += sum(
            len(as_bytes(each))
            for each in (version.content, *(copies[key] for key in held - needs if key in copies))
        )
        if versions and size > HISTORY_BYTES:
            break
        facts = {key: getattr(version, key) for key in ("number", "at", "note", "undo_to", "redo_to")}
        versions.append({**facts, "content": content.as_json()})
        needs |= held
    return versions, needs


def _check_roster(roster: Roster, game: Game, place: Place) -> None:
    """The game judges a roster's loose parts only when it is used, so keep out what cannot be stored."""
    if not unit_design_of(game) and any(line.design for line in roster.lines):
        raise refuse((*place, "lines"), "is not in the form that this game uses")
    unit = get_args(game.army.model_fields["units"].annotation)[0]
    # Its type may be one of house rules, or have gone from them.
    excuse = {"missing": True} if "missing" in unit.model_fields else {}
    for index, line in enumerate(roster.lines):
        if not line.design:
            validated(unit, line.details | excuse, (*place, "lines", index, "details"))
    try:
        json.dumps(roster.model_dump(), allow_nan=False)
        for text in texts_in(roster.model_dump()):
            plain_text(text)
    except ValueError as error:
        raise refuse(place, str(error)) from error


def _check_copies(packed: PackedItem, game: Game) -> None:
    if len({each.id for each in packed.deleted_designs}) < len(packed.deleted_designs):
        raise Unreadable("deleted_designs: must each stand once")
    for index, each in enumerate(packed.deleted_designs):
        if KINDS.get(each.kind) not in (
            designs_of(game) if packed.model is ArmyList else [_house_rules_design_of(game) or Item]
        ):
            raise refuse(("deleted_designs", index, "kind"), f"is not a design of an army in {game.title}")
        validated(KINDS[each.kind].CONTENT, each.content, ("deleted_designs", index, "content"))


def _is_believable(time: datetime) -> bool:
    return 2000 < time.year < 9000


def read_item(data: Any) -> PackedItem:
    packed, game = validated(PackedItem, data), game_of(data)
    if KINDS.get(packed.kind) not in (ArmyList, *designs_of(game)):
        raise refuse(["kind"], f"is not a kind of thing in {game.title}")
    numbers = [version.number for version in packed.versions]
    if numbers != sorted(set(numbers), reverse=True):
        raise Unreadable("versions: must each stand once, newest first")
    versions = []
    for index, version in enumerate(paced(packed.versions)):
        if not _is_believable(version.at):
            raise refuse(("versions", index, "at"), "is not a believable time")
        content = validated(
            packed.model.content_type(version.content), version.content, ("versions", index, "content")
        )
        if isinstance(content, Roster):
            _check_roster(content, game, ("versions", index, "content"))
        # With its defaults spelled out, as it will be stored and as the quota must count it.
        versions.append(version.model_copy(update={"content": content.as_json()}))
    _check_copies(packed, game)
    check_photos(packed.photos)
    try:
        checked_tags(packed.tags)
    except Refused as error:
        raise Unreadable(f"tags: {str(error).removesuffix('.')}") from error
    if not all(_is_believable(each) for each in (packed.created, packed.deleted) if each):
        raise Unreadable("created or deleted: is not a believable time")
    return packed.model_copy(update={"versions": tuple(versions)})


def _bytes_of_row(row: Any) -> int:
    return bytes_of(row.content)


def _stored_bytes(packed: PackedItem) -> int:
    rows = (packed.versions[0], *packed.versions, *packed.deleted_designs)
    return sum(map(_bytes_of_row, rows)) + sum(photo.stored_bytes for photo in photo_rows(packed.photos))


def store_item(hangar: Hangar, packed: PackedItem, ids: dict[str, str], home: Hangar | None = None) -> None:
    """`ids` maps the archive's ids to this hangar's, and gains this item's. Designs must come first.

    An army may also point at designs in `home`, the hangar that it is on its way to.
    """

    def here(content: Any) -> Any:
        if not isinstance(content, Pointing):
            return content
        # An old version may point at a design that is gone: it gets an id that nothing has.
        return content.repointed({each: ids.setdefault(each, new_id()) for each in content.design_ids})

    def version_of(each: PackedVersion) -> Version:
        content = here(item.content_type(each.content).model_validate(each.content)).as_json()
        return Version(item_id=item.id, **{**dict(each), "content": content})

    with staging_for(hangar, Load(things=1, size=_stored_bytes(packed))) as staging:
        head, content = packed.versions[0], here(packed.content)
        game = GAMES[packed.game]
        at_home = load_designs(game, ids_in(content), home.pk) if home else {}
        item = packed.model._unsaved(staging, game, content, new_id(), at_home)
        item.revision, item.stored_bytes = head.number, _stored_bytes(packed)
        item.created, item.updated, item.deleted = packed.created, head.at, packed.deleted
        ids[packed.id] = item.id
        for index, batch in enumerate(batches(map(version_of, paced(packed.versions)), _bytes_of_row)):
            with short_write():
                if not index:
                    item._insert(content)
                Version.objects.bulk_create(batch)
        copies = (
            DeletedDesign(
                army_id=item.id,
                design_id=ids[each.id],
                kind=each.kind,
                content=KINDS[each.kind].CONTENT.model_validate(each.content).as_json(),
            )
            for each in paced(packed.deleted_designs)
            if each.id in ids
        )
        for kept in batches(copies, _bytes_of_row):
            with short_write():
                DeletedDesign.objects.bulk_create(kept)
        for photos in batches(photo_rows(packed.photos, item.id), lambda photo: photo.stored_bytes):
            with short_write():
                Photo.objects.bulk_create(photos)
        if packed.tags:
            with short_write():
                set_tags(item, packed.tags)
