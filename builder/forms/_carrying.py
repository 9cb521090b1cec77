"""Carries a page over to other content, as after Undo or a change made elsewhere.

Taps that are still on their way name rows by key, so a row keeps its key, and no other row ever gets it.
"""

from typing import Any

from django.http import QueryDict

from builder.forms.editor import Editor, Row
from builder.forms.rows import _new_key

_Values = dict[str, Any]


def _values(row: Row) -> _Values:
    row.form.is_valid()
    return {name: row.form.cleaned_data.get(name) for name in row.form.fields}


def _is_edit(old: _Values, new: _Values, identity: tuple[str, ...]) -> bool:
    changed = {name for name in old if old[name] != new[name]}
    return changed.isdisjoint(identity) and 2 * len(changed) <= len(old)


def _origins(old: list[_Values], new: list[_Values], identity: tuple[str, ...]) -> dict[int, int]:
    """For each new row that is one of the old, its place among those."""
    found: dict[int, int] = {}
    spare = set(range(len(old)))

    def pair(now: int, was: int) -> None:
        if now not in found and was in spare:
            found[now] = was
            spare.remove(was)

    # From both ends first, so that twins keep their order.
    for direction in (1, -1):
        for now, was in zip(range(len(new))[::direction], range(len(old))[::direction], strict=False):
            if new[now] != old[was]:
                break
            pair(now, was)
    for now in range(len(new)):
        for was in sorted(spare):
            if new[now] == old[was]:
                pair(now, was)
    for place in range(len(new) if len(new) == len(old) else 0):
        if _is_edit(old[place], new[place], identity):
            pair(place, place)
    return found


def carried_over(page: Editor) -> Editor:
    """The editor of what is stored, with the page's row keys and settings."""
    stored = type(page)(page.item)
    keys: dict[str, dict[str, str]] = {}
    for group, kind in page.ROWS.items():
        old, new = page.rows[group], stored.rows[group]
        origins = _origins(list(map(_values, old)), list(map(_values, new)), kind.identity)
        keys[group] = {
            row.key: old[origins[now]].key if now in origins else _new_key() for now, row in enumerate(new)
        }
    typed = QueryDict(mutable=True)
    for name, values in stored.typed.lists():
        group, *of_row = name.split("-", 2)
        if of_row:
            typed.setlist(f"{group}-{keys[group][of_row[0]]}-{of_row[1]}", values)
        else:
            typed.setlist(name, list(keys[name].values()) if name in keys else values)
    for name in page._SETTINGS:
        typed[name] = page.typed.get(name, "")
    return type(page)(page.item, typed)
