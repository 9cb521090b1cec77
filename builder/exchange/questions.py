"""Reads the lists that `mechwright odds` and `suggest` answer."""

from pathlib import Path
from typing import Any

from builder.exchange.reading import Unreadable, parse_json, read_file, shown

MOST_ENTRIES = 5_000


def read_list(path: Path, noun: str) -> list[dict[str, Any]]:
    data = parse_json(read_file(path))
    if not isinstance(data, list):
        raise Unreadable(f"must be a list of {noun}, not {shown(data)}")
    if len(data) > MOST_ENTRIES:
        raise Unreadable(f"it has {len(data)} {noun}; the most is {MOST_ENTRIES}")
    for index, entry in enumerate(data):
        if not isinstance(entry, dict):
            raise Unreadable(f"[{index}]: must be an object, not {shown(entry)}")
    return data
