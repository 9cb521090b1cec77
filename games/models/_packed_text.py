"""Every event keeps the whole state, which repeats itself so much that it packs to a small share."""

import zlib
from base64 import b64decode, b64encode
from functools import lru_cache
from typing import Any

from django.db import models

# JSON never starts with this, so text that was stored plain reads as it is.
_MARK = "~"
_SHORTEST_PACKED = 500


@lru_cache(maxsize=4)
def packed(text: str) -> str:
    if len(text) < _SHORTEST_PACKED or text.startswith(_MARK):
        return text
    return _MARK + b64encode(zlib.compress(text.encode())).decode()


class PackedJsonText(models.TextField):  # type: ignore[type-arg]
    def get_prep_value(self, value: Any) -> Any:
        return packed(super().get_prep_value(value))

    def from_db_value(self, value: str, *_: object) -> str:
        return zlib.decompress(b64decode(value[1:])).decode() if value.startswith(_MARK) else value
