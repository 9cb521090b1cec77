"""Which photographs an item holds: those that it shows, and the latest others, for Undo."""

from django.db import transaction
from django.utils import timezone

from builder.models._photo import Photo
from builder.models._refused import Refused
from builder.models._room import Load
from builder.models.item import Item
from builder.rules import limits
from builder.rules._personal import photos_in


def keep_photo(item: Item, digest: str, jpeg: bytes) -> None:
    photo = Photo(item_id=item.id, digest=digest, jpeg=jpeg)
    frozen = item.shares.values_list("frozen", flat=True)
    shown = {each for record in (item.content.as_json(), *frozen) for each in photos_in(record)}
    with transaction.atomic():
        if not Item.lock({item.id}):
            raise Refused("It has just been deleted for good.")
        if item.photos.filter(digest=digest).update(added=timezone.now()):
            return
        Load(size=photo.stored_bytes).check(item.hangar)
        photo.save()
        spare = item.photos.exclude(digest__in=shown).order_by("-added").values_list("pk", flat=True)
        item.photos.filter(pk__in=list(spare[limits.SPARE_PHOTOS_AN_ITEM :])).delete()
        item._measure()
