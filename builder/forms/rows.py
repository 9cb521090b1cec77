"""A list of small forms inside an editor. Rows have lasting keys, so a click always finds its row."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.http import QueryDict

from builder.models import Refused


def put(typed: QueryDict, name: str, value: Any) -> None:
    """Writes a value as a browser would send it."""
    if isinstance(value, list | tuple):
        typed.setlist(name, [str(each) for each in value])
    else:
        typed[name] = "" if value is None else str(value)


def _new_key() -> str:
    return f"n{secrets.token_hex(4)}"


@dataclass
class Rows:
    """Edits the typed text itself, so that even a wrong value survives a move or a copy.

    The field `name` lists the keys in order, and a row's fields are `<name>-<key>-<field>`.
    """

    typed: QueryDict
    name: str
    most: int
    least: int = 0

    @property
    def keys(self) -> list[str]:
        return list(dict.fromkeys(key for key in self.typed.getlist(self.name) if key.isalnum()))

    def _require(self, key: str) -> None:
        if key not in self.keys:
            raise Refused("What that was for is no longer here, so nothing was done.")

    def prefix(self, key: str) -> str:
        return f"{self.name}-{key}"

    def values(self, key: str) -> dict[str, list[str]]:
        start = f"{self.prefix(key)}-"
        return {name.removeprefix(start): each for name, each in self.typed.lists() if name.startswith(start)}

    def _text(self, key: str, field: str) -> str:
        return self.typed.get(f"{self.prefix(key)}-{field}", "")

    def write(self, key: str, values: Mapping[str, Any]) -> None:
        for field, value in values.items():
            put(self.typed, f"{self.prefix(key)}-{field}", value)

    def add(self, values: Mapping[str, Any], after: str | None = None, key: str = "") -> str:
        """A page gives the `key` if it lets the player work on the row before the reply has come."""
        keys = self.keys
        if not key.isalnum() or key in keys:
            key = _new_key()
        if len(keys) >= self.most:
            raise Refused(f"There is room for at most {self.most}.")
        keys.insert(keys.index(after) + 1 if after in keys else len(keys), key)
        self.typed.setlist(self.name, keys)
        self.write(key, values)
        return key

    def remove(self, key: str) -> None:
        keys = [each for each in self.keys if each != key]
        if len(keys) < self.least:
            raise Refused(f"It needs at least {self.least}.")
        self.typed.setlist(self.name, keys)

    def move(self, key: str, step: int) -> None:
        keys = self.keys
        place = max(0, keys.index(key) + step)
        keys.remove(key)
        keys.insert(place, key)
        self.typed.setlist(self.name, keys)
