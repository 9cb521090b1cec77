from typing import Any

from builder.exchange._chat.facts import plain
from builder.exchange._chat.form import Keys, TextForm
from builder.exchange.reading import Unreadable, shown
from builder.rules.army import UnitReport
from builder.rules.mechstorm.profiles import PROFILES


class MechstormText(TextForm):
    def facts(self, unit: Any, line: UnitReport) -> list[str]:
        return [line.loadout]

    def unit(self, facts: list[str]) -> Keys:
        figures = plain(facts[0])
        for profile in PROFILES.values():
            if figures.partition(" ")[2] in (profile.type, profile.plural):
                return {"type": profile.type}
        raise Unreadable(f"{shown(figures)} is no type of unit")
