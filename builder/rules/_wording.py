"""What a player calls each key and value of a game's records. Each game's `_wording.py` adds its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from builder.rules.game import Game


@dataclass(frozen=True)
class Wording:
    labels: Mapping[str, str] = field(default_factory=dict)
    """By key, or by `parent.key` where the key alone would not do. An empty one is left unsaid."""
    values: Mapping[str, Mapping[Any, str]] = field(default_factory=dict)
    """By key, for those that a file spells as no player would."""
    entries: Mapping[str, str] = field(default_factory=dict)
    """By the key of a list whose entries have no names: what one of them is called."""

    def label(self, parent: str, key: str) -> str | None:
        return self.labels.get(f"{parent}.{key}", self.labels.get(key))


def whole_wording(game: Game, own: Wording) -> Wording:
    switches = game.rulings.switches()
    labels = {
        "name": "name",
        "notes": "notes",
        "points_limit": "points limit",
        "rulings": "",
        "house_rules": "house rules",
        "missing": "missing from its house rules",
        "units": game.words.units,
        "count": "count",
        "call_signs": "call signs",
        "personal": "",
        "pilots": "pilots",
        "photo": "photograph",
        "colours": "colours",
        "colours.main": "main",
        "colours.trim": "trim",
        **{f"rulings.{switch.key}": switch.title for switch in switches},
    }
    options = {switch.key: {each.value: each.label for each in switch.options} for switch in switches}
    return Wording({**labels, **own.labels}, {**options, **own.values}, own.entries)
