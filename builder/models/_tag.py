"""A player's own labels for the things in a hangar. They are no part of a version or of a share link."""

from collections.abc import Callable, Collection, Iterable

from django.db import models, transaction
from django.db.models.functions import Greatest

from builder.models import _room
from builder.models._refused import Refused
from builder.models.hangar import Hangar
from builder.models.item import _TAG_BYTES, Item
from builder.rules._names import folded, name_key
from builder.rules.records import _visible, one_line

TAG_LENGTH = 30
TAGS_AN_ITEM = 12
MOST_LISTED = 200


class Tag(models.Model):
    item = models.ForeignKey(Item, models.CASCADE, related_name="tags", db_index=False)
    hangar = models.ForeignKey(
        Hangar, models.CASCADE, related_name="tags", db_index=False, help_text="Spares a search a join."
    )
    name = models.CharField(max_length=TAG_LENGTH)
    key = models.TextField(help_text="The name, folded: “Élite” and “elite” are one tag.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["item", "key"], name="one_tag_an_item")]
        indexes = [models.Index(fields=["hangar", "key", "name", "item"])]

    def __str__(self) -> str:
        return self.name

    @property
    def name_key(self) -> bytes:
        return name_key(self.name)


def tag_names(item: Item) -> list[str]:
    return sorted((tag.name for tag in item.tags.all()), key=name_key)


def tags_in_use(hangar_id: int) -> dict[str, str]:
    """The names of a hangar's tags by their keys, in order: at most `MOST_LISTED`."""
    found = Tag.objects.filter(hangar_id=hangar_id).values_list("key", "name").distinct()
    return dict(sorted(found.order_by("key", "name")[:MOST_LISTED], key=lambda tag: name_key(tag[1])))


def checked_tags(names: Iterable[str]) -> dict[str, str]:
    """Each name once, by its key, without the blank ones. Raises `Refused` for one that cannot be a tag."""
    tags: dict[str, str] = {}
    for name in filter(None, (" ".join(each.split()) for each in names)):
        if len(name) > TAG_LENGTH:
            raise Refused(f"“{name[:TAG_LENGTH]}…” is too long: a tag has at most {TAG_LENGTH} characters.")
        try:
            _visible(one_line(name))
        except ValueError as error:
            raise Refused(f"A tag {error}.") from error
        if not folded(name):
            raise Refused("A tag needs a letter, a figure or a sign.")
        tags.setdefault(folded(name), name)
    return tags


@transaction.atomic
def _retag(hangar: Hangar, ids: Collection[str], change: Callable[[dict[str, str]], dict[str, str]]) -> None:
    """`change` turns an item's tags, by key, into those that it is to have."""
    if not (hangar.lock() and Item.lock(set(ids))):
        raise Refused("It has just been deleted for good, or moved to another hangar.")
    held: dict[str, dict[str, Tag]] = {each: {} for each in ids}
    for tag in Tag.objects.filter(item__in=ids):
        held[tag.item_id][tag.key] = tag
    new: list[Tag] = []
    spent: list[int] = []
    by_growth: dict[int, list[str]] = {}
    for each, had in held.items():
        wanted = change({key: tag.name for key, tag in had.items()})
        if len(wanted) > TAGS_AN_ITEM:
            name = Item.objects.get(pk=each).name
            raise Refused(f"“{name}” would have {len(wanted)} tags, and the most is {TAGS_AN_ITEM}.")
        new += (Tag(item_id=each, hangar=hangar, key=key, name=wanted[key]) for key in wanted.keys() - had)
        spent += (had[key].pk for key in had.keys() - wanted)
        by_growth.setdefault(len(wanted) - len(had), []).append(each)
    if new and not hangar.is_staging and not _room.may_grow(hangar.pk, len(new) * _TAG_BYTES):
        raise Refused(f"{_room.is_full()} {_room.ADVICE}")
    Tag.objects.filter(pk__in=spent).delete()
    Tag.objects.bulk_create(new)
    for growth in by_growth.keys() - {0}:
        size = Greatest(models.F("stored_bytes") + growth * _TAG_BYTES, 0)
        Item.objects.filter(pk__in=by_growth[growth]).update(stored_bytes=size)


def set_tags(item: Item, names: Iterable[str]) -> None:
    """Gives it these tags and no others. Raises `Refused` past a limit."""
    tags = checked_tags(names)
    _retag(item.hangar, [item.id], lambda had: tags)


def copy_tags(original: Item, clone: Item) -> None:
    if names := tag_names(original):
        set_tags(clone, names)


def add_tags(hangar: Hangar, ids: Collection[str], names: Iterable[str]) -> None:
    """To all of these items of the hangar or to none. A tag that is in use keeps its spelling."""
    tags = checked_tags(names)
    tags.update(hangar.tags.filter(key__in=tags).values_list("key", "name").distinct())
    _retag(hangar, ids, lambda had: tags | had)


def remove_tags(hangar: Hangar, ids: Collection[str], names: Iterable[str]) -> None:
    keys = set(map(folded, names))
    _retag(hangar, ids, lambda had: {key: name for key, name in had.items() if key not in keys})
