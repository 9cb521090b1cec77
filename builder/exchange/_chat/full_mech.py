import re
from typing import Any

from builder.exchange._chat.facts import (
    QUOTED,
    from_runs,
    labelled,
    number_in,
    plain,
    quoted,
    runs,
    take,
    unquoted,
)
from builder.exchange._chat.form import Keys, TextForm
from builder.exchange.reading import Unreadable, shown, validated
from builder.rules import limits
from builder.rules.army import UnitReport
from builder.rules.full_mech.construction import build
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.weapons import Weapon, default_arcs, has_free_arcs

_WEAPON = re.compile(
    rf"(\w+)\s(\w+)(?:\srack)?(?:\s({QUOTED}))?(?:\s\(([a-z,\s]+)\))?(?:\s\+([0-9]{{1,3}})\st\sammo)?"
)
_FIGURES = {"mass": "# t .*", "engine": 'walk #"', "armor": "armor #", "body": "body #"}
_POINTS_AN_FCS = 4
# The least that could be either fire control or tons of lasers and missiles, at 3 points each.
_POINTS_OF_EITHER = 12


def _written(weapon: Weapon) -> str:
    parts = (
        weapon.name.lower(),
        weapon.nickname and quoted(weapon.nickname),
        "" if weapon.arcs == default_arcs(weapon.type, weapon.size) else f"({', '.join(weapon.arcs)})",
        f"+{weapon.ammo_mass} t ammo" if weapon.ammo_mass else "",
    )
    return " ".join(filter(None, parts))


def _weapon(entry: str) -> Keys:
    if not (found := _WEAPON.fullmatch(entry)):
        raise Unreadable(f"{shown(entry)} is no weapon")
    size, kind, nickname, arcs, ammo = found.groups("")
    keys = {"size": size, "type": kind, "nickname": unquoted(nickname), "ammo_mass": int(ammo or 0)}
    return {**keys, "arcs": re.findall("[a-z]+", arcs)} if arcs else keys


def _frame_and_weapons(facts: list[str], loadout: list[str]) -> Keys:
    entries = from_runs(", ".join(loadout), limits.WEAPONS_A_MECH, "weapons")
    figures = {key: number_in(facts, pattern) for key, pattern in _FIGURES.items()}
    return {**figures, "weapons": [_weapon(entry) for entry in entries]}


class FullMechText(TextForm):
    LACKS = "fire control, arcs or ammunition"
    ASSUMES = "The points settle those, but for arcs that cost nothing: each weapon has its usual ones"

    def facts(self, unit: Mech, line: UnitReport) -> list[str]:
        # FCS is there even at 1, since it tells this line from one that says nothing of arcs.
        return [
            f"FCS {unit.fcs}",
            runs(map(_written, unit.weapons)),
            labelled("shape", unit.shape or ""),
            labelled("notes", unit.notes),
        ]

    def unit(self, facts: list[str]) -> Keys | None:
        if not any(plain(fact).startswith("FCS ") for fact in facts):
            return None
        own = {"shape": take(facts, "shape") or None, "notes": unquoted(take(facts, "notes"))}
        loadout = facts[len(_FIGURES) + 1 :][:1]
        return {**_frame_and_weapons(facts, loadout), "fcs": number_in(facts, "FCS #"), **own}

    def older_units(self, facts: list[str], points: int, army: Any) -> list[Keys]:
        keys = _frame_and_weapons(facts, facts[len(_FIGURES) :][:1])
        bare = validated(Mech, {"name": "Bare", **keys})
        spare = points - build(bare, army.rulings).points
        paid = {weapon.type for weapon in bare.weapons if not has_free_arcs(weapon.type, weapon.size)}
        is_all_fcs = "autocannon" not in paid and not (paid and spare >= _POINTS_OF_EITHER)
        fcs = 1 + spare // _POINTS_AN_FCS
        # More fire control than weapons would rather be a list of weapons that was cut short.
        return [{**keys, "fcs": fcs if is_all_fcs and 1 < fcs <= len(bare.weapons) else 1}]
