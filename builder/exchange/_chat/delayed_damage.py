import re
from collections.abc import Sequence
from typing import Any

from builder.exchange._chat.facts import labelled, number_in, plain, take, unquoted
from builder.exchange._chat.form import Keys, Known, TextForm
from builder.exchange.reading import Unreadable
from builder.rules.army import UnitReport
from builder.rules.delayed_damage.army import report_on
from builder.rules.delayed_damage.card import FIGURES, MOST_CLICKS, Card

_HEAT_KEYS = {"heat_limit": "heat limit", "vent": "vent"}


def _written(steps: Sequence[Any], figures: Sequence[str]) -> str:
    return ", ".join(" ".join([key, *(str(getattr(step, key)) for step in steps)]) for key in figures)


def _heat(card: Card) -> list[str]:
    used = [key for key in FIGURES if any(getattr(level, key) for level in card.heat_dial)]
    return [
        f"heat dial: {_written(card.heat_dial, used or FIGURES[:1])}" if card.heat_dial else "",
        *(
            f"{label} {getattr(card, key)}"
            for key, label in _HEAT_KEYS.items()
            if card.is_mech or getattr(card, key) != Card.model_fields[key].default
        ),
    ]


def _steps(text: str) -> list[Keys]:
    pattern = rf"({'|'.join(FIGURES)})((?: -?[0-9]{{1,3}}){{1,{MOST_CLICKS}}})"
    rows = {key: list(map(int, values.split())) for key, values in re.findall(pattern, plain(text))}
    if len({len(row) for row in rows.values()}) > 1:
        raise Unreadable("the figures of a dial are not equally long; it may be cut short")
    return [dict(zip(rows, step, strict=True)) for step in zip(*rows.values(), strict=True)]


class DelayedDamageText(TextForm):
    LACKS = "dials"

    def facts(self, unit: Card, line: UnitReport) -> list[str]:
        return [
            report_on(unit.model_copy(update={"abilities": ""})).loadout,
            labelled("abilities", unit.abilities),
            f"dial: {_written(unit.dial, FIGURES)}",
            *_heat(unit),
            labelled("notes", unit.notes),
        ]

    def unit(self, facts: list[str], house_rules: Any = None) -> Keys | None:
        if not (dial := _steps(take(facts, "dial"))):
            return None
        damage = next(filter(None, (re.match(r"\d+ (\w+) damage", plain(fact)) for fact in facts)), None)
        return {
            "abilities": unquoted(take(facts, "abilities")),
            "notes": unquoted(take(facts, "notes")),
            "dial": dial,
            "heat_dial": _steps(take(facts, "heat dial")),
            "kind": facts[0].lower() if facts else "",
            "damage_type": damage[1] if damage else "",
            "range": number_in(facts, r'\d+ \w+ damage to #"', 0),
            "armor": number_in(facts, "armor #", 0),
            "command": "Command" in facts,
            **{
                key: number_in(facts, f"{label} #", Card.model_fields[key].default)
                for key, label in _HEAT_KEYS.items()
            },
        }

    def army(self, extras: list[str], settings: list[str], known: Known) -> tuple[Keys, list[str]]:
        return {"orders": number_in(extras, "# order.*")}, []
