import re
from functools import lru_cache
from typing import Any

from builder.exchange._chat.facts import labelled, listed, plain, take, unquoted
from builder.exchange._chat.form import Keys, TextForm
from builder.exchange._chat.house_rules import Figure, Notation, Section, where
from builder.exchange._chat.titles import alike, unmistakable
from builder.exchange.reading import Unreadable, shown
from builder.rules.army import UnitReport
from builder.rules.mechstorm._house_rules import SHOTS, MechstormHouseRules, profiles_of
from builder.rules.mechstorm.army import Unit
from builder.rules.mechstorm.profiles import PROFILES, TYPES

_MISSING = "missing type"
_TITLED = re.compile(r"(.+),\s[0-9]+\sfigures?")
_FIGURES = (
    Figure("like", "like"),
    Figure("cost", "cost"),
    Figure("figures", "figures"),
    Figure("shields", "shields"),
    Figure("range", "range", '"'),
    Figure("shots", "shots", words={each: each for each in SHOTS}),
    *(Figure(f"vs {kind}", f"needs.{kind}", "+") for kind in TYPES),
)


@lru_cache(maxsize=32)
def _titles(house_rules: MechstormHouseRules | None) -> dict[str, str]:
    """By type, for those that have one of their own."""
    return unmistakable(
        {kind: each.title for kind, each in profiles_of(house_rules).items() if each.own_title}
    )


class MechstormText(TextForm):
    NOTATION = Notation(MechstormHouseRules, (Section("House type", "types", _FIGURES, ("type",)),))

    def summary(self, unit: Unit, line: UnitReport) -> str:
        if unit.missing:
            return labelled(_MISSING, unit.type)
        if title := _titles(unit.house_rules).get(unit.type):
            return listed(title) + line.summary.removeprefix(unit.profile.title)
        return line.summary

    def facts(self, unit: Any, line: UnitReport) -> list[str]:
        return [line.loadout]

    def unit(self, facts: list[str], house_rules: Any = None) -> Keys:
        if kind := take(facts, _MISSING):
            return {"type": unquoted(kind), "missing": True}
        figures = plain(facts[0])
        if titled := _TITLED.fullmatch(facts[0]):
            figures = unquoted(titled[1])
            for kind, title in _titles(house_rules).items():
                if alike(title) == alike(figures):
                    return {"type": kind}
        else:
            for profile in PROFILES.values():
                if figures.partition(" ")[2] in (profile.type, profile.plural):
                    return {"type": profile.type}
        raise Unreadable(f"{shown(figures)} is no type of unit in {where(house_rules)}")
