"""What any release has exported still imports, and loses nothing on the way."""

import json
from pathlib import Path

import pytest

from builder.exchange.documents import document_of
from builder.exchange.parcels import read_parcel
from builder.models.kinds import load_items
from games._seasons.exporting import export
from games.archive import export_all
from games.models import League

RELEASES = sorted((Path(__file__).parents[2] / "fixtures").glob("files-*"))
FILES = [file for folder in RELEASES for file in sorted(folder.iterdir())]
SHEETS = (".csv", ".xlsx")


def without_photo(keys):
    """No spreadsheet holds one."""
    return {key: value for key, value in keys.items() if key != "photo"}


def holds(now, then):
    """A later version may add keys."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(key in now and holds(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_a_released_file_imports_whole(hangar, file):
    read_parcel(file.read_bytes(), "Imported").store(hangar)
    items = load_items(hangar.items.values_list("id", "kind"))
    documents = [*(document_of(item.to_record()) for item in items), *export_all(hangar)]
    documents += map(export, League.known_to(hangar))
    # The archive holds what all the JSON files do, and a spreadsheet what its namesake does.
    twins = list(file.parent.glob("*.json" if file.suffix == ".zip" else f"{file.stem}.json"))
    assert twins
    for twin in twins:
        then = json.loads(twin.read_bytes(), object_hook=without_photo if file.suffix in SHEETS else None)
        assert any(holds(document, then) for document in documents), twin.name
