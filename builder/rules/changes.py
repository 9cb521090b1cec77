"""Says in words how one version of a record differs from another."""

import json
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

_LONGEST_VALUE = 60
_WORDS = {"fcs": "FCS", "ammo_mass": "extra ammunition"}


def _word(key: str) -> str:
    return _WORDS.get(key, key.replace("_", " "))


def _value(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        text = _title(value) or ", ".join(f"{_word(key)} {_value(value[key])}" for key in sorted(value))
    else:
        text = (
            ", ".join(map(_value, value)) if isinstance(value, list) else str("" if value is None else value)
        )
    text = " ".join(text.split()) or "none"
    return text if len(text) <= _LONGEST_VALUE else f"{text[: _LONGEST_VALUE - 1]}…"


def _title(entry: dict[str, Any]) -> str:
    return str(entry.get("name") or " ".join(str(entry[key]) for key in ("size", "type") if key in entry))


def _same_thing(old: dict[str, Any], new: dict[str, Any]) -> bool:
    """An entry was edited, not replaced, if it kept its title or changed nothing but its name."""
    return _title(old) == _title(new) or {**old, "name": ""} == {**new, "name": ""}


def _entries(label: str, old: list[Any], new: list[Any]) -> Iterator[str]:
    before, after = ([json.dumps(each, sort_keys=True) for each in side] for side in (old, new))
    if sorted(before) == sorted(after):
        yield f"{label}: reordered"
        return
    for verb, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if verb == "equal":
            continue
        gone, come = old[start:end], new[new_start:new_end]
        while gone and come and _same_thing(gone[0], come[0]):
            new_start += 1
            yield from _differences(_title(gone[0]) or f"{label} {new_start}", gone.pop(0), come.pop(0))
        yield from (f"{label}: removed {_value(each)}" for each in gone)
        yield from (f"{label}: added {_value(each)}" for each in come)


def _members(old: list[Any], new: list[Any]) -> str:
    """For lists too long to show side by side, such as a plate's hexes."""
    before, after = Counter(map(str, old)), Counter(map(str, new))
    moved = (("added", after - before), ("removed", before - after))
    return "; ".join(f"{verb} {_value(list(members.elements()))}" for verb, members in moved if members)


def _differences(label: str, old: Any, new: Any) -> Iterator[str]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in sorted(old.keys() | new.keys()):
            yield from _differences(
                f"{label}, {_word(key)}" if label else _word(key), old.get(key), new.get(key)
            )
    elif (
        isinstance(old, list) and isinstance(new, list) and all(isinstance(each, dict) for each in old + new)
    ):
        yield from _entries(label, old, new)
    else:
        before, after = _value(old), _value(new)
        is_long_list = isinstance(old, list) and isinstance(new, list) and "…" in before[-1] + after[-1]
        if is_long_list and (members := _members(old, new)):
            yield f"{label}: {members}"
        else:
            yield f"{label}: edited" if before == after else f"{label}: {before} → {after}"


def changes(old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    return [line[0].upper() + line[1:] for line in _differences("", old, new)]
