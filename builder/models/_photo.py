from collections.abc import Iterable
from typing import Any, Self

from django.core.cache import cache
from django.db import models
from django.db.models.functions import Length
from django.utils import timezone

from builder.models import _room
from builder.rules._personal import photos_in


class Photo(models.Model):
    """A small JPEG, named by its content.

    Each item has its own copy of those that it shows, so whatever counts, moves or deletes an item takes
    its photographs along.
    """

    item = models.ForeignKey("builder.Item", models.CASCADE, related_name="photos", db_index=False)
    digest = models.CharField(max_length=32, db_index=True)
    jpeg = models.BinaryField()
    added = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["item", "digest"], name="one_photo_an_item")]

    def __str__(self) -> str:
        return self.digest

    @property
    def stored_bytes(self) -> int:
        return len(self.jpeg) + _room.ROW_BYTES

    @staticmethod
    def bytes_in(photos: models.QuerySet[Any]) -> int:
        return int(photos.aggregate(size=models.Sum(Length("jpeg") + _room.ROW_BYTES, default=0))["size"])

    @classmethod
    def is_stored(cls, digest: str) -> bool:
        """A yes is remembered for a minute, or every redraw of a board would ask again for each unit."""
        if not cache.get(key := f"photo:{digest}") and cls.objects.filter(digest=digest).exists():
            cache.set(key, True, 60)
        return bool(cache.get(key))

    @classmethod
    def jpegs(cls, digests: Iterable[str]) -> dict[str, bytes]:
        """Those that are stored, in any hangar: to know an id is to have been shown the picture."""
        if not (wanted := set(digests) - {""}):
            return {}  # Every save asks, and even a query that is never sent takes time to build.
        alike = cls.objects.filter(digest__in=wanted).values("digest")
        firsts = alike.annotate(first=models.Min("pk")).values("first")
        return {each.digest: bytes(each.jpeg) for each in cls.objects.filter(pk__in=firsts)}

    @classmethod
    def copies_for(cls, item_id: str, content: dict[str, Any]) -> list[Self]:
        """Unsaved, for each picture that the content names and the item does not hold yet."""
        if wanted := set(photos_in(content)):
            wanted -= set(cls.objects.filter(item=item_id).values_list("digest", flat=True))
        return [cls(item_id=item_id, digest=digest, jpeg=jpeg) for digest, jpeg in cls.jpegs(wanted).items()]
