"""An item's photographs as an archive holds them: JPEGs in base64, by id."""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Annotated, Any

from pydantic import Field, StrictStr

from builder._pacing import paced
from builder.exchange._photographs import is_prepared
from builder.exchange.reading import refuse
from builder.models import Photo
from builder.rules import limits
from builder.rules._personal import PhotoId, photos_in

_MOST = limits.PHOTOS_AN_ARMY + limits.SPARE_PHOTOS_AN_ITEM
PackedPhotos = Annotated[dict[PhotoId, StrictStr], Field(max_length=_MOST)]


def pack_photos(contents: Iterable[dict[str, Any]]) -> dict[str, str]:
    """`contents` are an item's versions, newest first."""
    named = dict.fromkeys(digest for content in contents for digest in photos_in(content))
    jpegs = Photo.jpegs(list(named)[:_MOST])
    return {digest: b64encode(jpeg).decode() for digest, jpeg in sorted(jpegs.items())}


def check_photos(photos: Mapping[str, str]) -> None:
    for digest, text in paced(photos.items()):
        with suppress(ValueError):
            if is_prepared(digest, b64decode(text)):
                continue
        raise refuse(("photos", digest), "is damaged, or is not the picture that this id stands for")


def photo_rows(photos: Mapping[str, str], item_id: str = "") -> list[Photo]:
    return [Photo(item_id=item_id, digest=digest, jpeg=b64decode(text)) for digest, text in photos.items()]
