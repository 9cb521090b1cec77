"""Legal files that ask the most of a server."""

import io
import json
import zipfile

from builder.rules import limits
from tests.games.support import sample_armies
from tests.pages import BULWARK

_WHEN = "2026-01-01T00:00:00Z"


def _archive(members):
    buffer = io.BytesIO()
    manifest = {"format": "mechwright/hangar", "version": 1, "members": len(members)}
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in {"mechwright.json": manifest, **members}.items():
            archive.writestr(name, json.dumps(content))
    return buffer.getvalue()


def archive_of_mechs(count):
    def item(number):
        content = BULWARK | {"name": f"Mech {number}", "armor": number % 33}
        version = {"number": 1, "at": _WHEN, "note": "", "undo_to": None, "redo_to": None, "content": content}
        facts = {"id": str(number), "kind": "mech", "game": "full-mech", "created": _WHEN, "deleted": None}
        return facts | {"versions": [version]}

    return _archive({f"items/{number}.json": item(number) for number in range(count)})


def archive_of_matches(game="full-mech", matches=3, notes=400):
    """Each has 200 units a side."""
    army = sample_armies(game)[0].as_json()
    army.update(units=[army["units"][0] | {"count": limits.UNITS_AN_ARMY}], points_limit=None)
    match = {
        "format": "mechwright/match",
        "version": 1,
        "game": game,
        "sides": [{"name": name, "army": army} for name in ("Red", "Black")],
        "actions": [{"do": "note", "text": "Hm"}] * notes,
    }
    return _archive({f"matches/{number}.json": match for number in range(matches)})


def largest_army(game="full-mech", units=limits.UNITS_AN_ARMY):
    """No two of its units are alike."""
    army = sample_armies(game)[0].as_json()
    unit = army["units"][0] | {"count": 1, "call_signs": []}
    if game == "full-mech":
        unit["weapons"] = BULWARK["weapons"] * (limits.WEAPONS_A_MECH // len(BULWARK["weapons"]))
    if game == "delayed-damage":
        unit["dial"] = unit["dial"] * 4
    return army | {"units": [unit | {"name": f"Giant {number}"} for number in range(1, units + 1)]}
