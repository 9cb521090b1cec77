"""A file holds each state as its changes from the one before, which keeps a long match small."""

import json
from typing import Any

from games.referees.corrections import slot_at


def compact(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def changes_between(old: Any, new: Any, path: str = "") -> dict[str, Any]:
    """New values by dotted path. The two are states as JSON, so at the top their keys are the same."""
    if old == new:
        return {}
    keys: Any
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new) and "." not in "".join(old):
        keys = old
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        keys = range(len(old))
    else:
        return {path: new}
    found: dict[str, Any] = {}
    for key in keys:
        found |= changes_between(old[key], new[key], f"{path}.{key}" if path else str(key))
    whole = {path: new}
    return whole if path and len(found) > 1 and len(compact(whole)) < len(compact(found)) else found


def apply_change(data: dict[str, Any], path: str, value: Any) -> None:
    """Raises `LookupError` where the path leads nowhere."""
    try:
        holder, key = slot_at(data, path)
        holder[key]
        holder[key] = value
    except (TypeError, ValueError) as error:
        raise LookupError(path) from error
