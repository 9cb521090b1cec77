"""Says in words how one version of a record differs from another."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from builder.rules._wording import Wording

_LONGEST_VALUE = 60
_PLAIN = Wording({"fcs": "FCS", "ammo_mass": "extra ammunition"})


def _short(text: str) -> str:
    text = " ".join(text.split()) or "none"
    return text if len(text) <= _LONGEST_VALUE else f"{text[: _LONGEST_VALUE - 1]}…"


def _title(entry: dict[str, Any]) -> str:
    return str(entry.get("name") or " ".join(str(entry[key]) for key in ("size", "type") if key in entry))


def _same_thing(old: dict[str, Any], new: dict[str, Any]) -> bool:
    """An entry was edited, not replaced, if it kept its title or changed nothing but its name."""
    return _title(old) == _title(new) or {**old, "name": ""} == {**new, "name": ""}


@dataclass(frozen=True)
class _Place:
    """A key of a record, and all that leads to it in words."""

    wording: Wording
    key: str = ""
    label: str = ""

    def word(self, key: str) -> str:
        word = self.wording.label(self.key, key)
        return key.replace("_", " ") if word is None else word

    def child(self, key: str) -> "_Place":
        return _Place(self.wording, key, ", ".join(filter(None, (self.label, self.word(key)))))

    def numbered(self, number: int) -> str:
        return f"{self.wording.entries.get(self.key, self.label)} {number}"

    def value(self, value: Any) -> str:
        if isinstance(value, dict):
            # The stored order of keys depends on the database.
            parts = (
                f"{self.word(key)} {self.child(key).value(value[key])}"
                for key in sorted(value, key=self.word)
            )
            return _short(_title(value) or ", ".join(parts))
        if isinstance(value, list):
            return _short(", ".join(map(self.value, value)))
        if value in (named := self.wording.values.get(self.key, {})):
            return named[value]
        if isinstance(value, bool):
            return "yes" if value else "no"
        return _short("" if value is None else str(value))

    def entry(self, entry: dict[str, Any], number: int) -> str:
        return self.value(entry) if _title(entry) else f"{self.numbered(number)} ({self.value(entry)})"


def _entries(place: _Place, old: list[Any], new: list[Any]) -> Iterator[str]:
    before, after = ([json.dumps(each, sort_keys=True) for each in side] for side in (old, new))
    if sorted(before) == sorted(after):
        yield f"{place.label}: reordered"
        return
    for verb, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if verb == "equal":
            continue
        gone, come = old[start:end], new[new_start:new_end]
        while gone and come and _same_thing(gone[0], come[0]):
            start, new_start = start + 1, new_start + 1
            edited = _Place(place.wording, place.key, _title(gone[0]) or place.numbered(new_start))
            yield from _differences(edited, gone.pop(0), come.pop(0))
        for did, entries, first in (("removed", gone, start), ("added", come, new_start)):
            yield from (
                f"{place.label}: {did} {place.entry(each, n)}" for n, each in enumerate(entries, first + 1)
            )


def _members(place: _Place, old: list[Any], new: list[Any]) -> str:
    """For lists too long to show side by side, such as a plate's hexes."""
    before, after = Counter(map(str, old)), Counter(map(str, new))
    moved = (("added", after - before), ("removed", before - after))
    return "; ".join(f"{verb} {place.value(list(members.elements()))}" for verb, members in moved if members)


def _differences(place: _Place, old: Any, new: Any) -> Iterator[str]:
    if old == new:
        return
    if place.key == "photo":
        yield f"{place.label}: {'replaced' if old and new else 'added' if new else 'removed'}"
    elif isinstance(old, dict) and isinstance(new, dict):
        for key in sorted(old.keys() | new.keys()):
            yield from _differences(place.child(key), old.get(key), new.get(key))
    elif (
        isinstance(old, list) and isinstance(new, list) and all(isinstance(each, dict) for each in old + new)
    ):
        yield from _entries(place, old, new)
    else:
        before, after = place.value(old), place.value(new)
        is_long_list = isinstance(old, list) and isinstance(new, list) and "…" in before[-1] + after[-1]
        if is_long_list and (members := _members(place, old, new)):
            yield f"{place.label}: {members}"
        else:
            yield f"{place.label}: edited" if before == after else f"{place.label}: {before} → {after}"


def changes(old: dict[str, Any], new: dict[str, Any], wording: Wording | None = None) -> list[str]:
    """Without a game's `wording`, keys and values are told as a file spells them."""
    return [line[0].upper() + line[1:] for line in _differences(_Place(wording or _PLAIN), old, new)]
