import re
from functools import lru_cache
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
from builder.exchange._chat.house_rules import Figure, Notation, Section, where
from builder.exchange._chat.titles import MISSING, alike, as_missing, is_words, weapon_titles
from builder.exchange.reading import Unreadable, shown, validated
from builder.rules import limits
from builder.rules.army import UnitReport
from builder.rules.full_mech._house_rules import PRICE_LABELS, FullMechHouseRules, figures_of
from builder.rules.full_mech.construction import build
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.weapons import Weapon, default_arcs, has_free_arcs

# The group of words is atomic, since Python 3.11.2, which Debian 12 has, gets a possessive one wrong.
_WEAPON = re.compile(
    rf"(?:{MISSING}|({QUOTED}|[\w-]++(?>(?:\s[\w-]++)*)))"
    rf"(?:\s({QUOTED}))?(?:\s\(([a-z,\s]+)\))?(?:\s\+([0-9]{{1,3}})\st\sammo)?"
)
_FIGURES = {"mass": "# t .*", "engine": 'walk #"', "armor": "armor #", "body": "body #"}
_POINTS_AN_FCS = 4
# The least that could be either fire control or tons of lasers and missiles, at 3 points each.
_POINTS_OF_EITHER = 12
_PRICES = tuple(Figure(label if label.isupper() else key, key) for key, label in PRICE_LABELS.items())
_OF_A_LINE = (
    Figure("mass", "mass", " t"),
    Figure("points a ton", "points_per_ton"),
    Figure("arcs", "free_arcs", words={"free": True, "paid": False}),
    Figure("dice by band", "dice", is_list=True),
    Figure("bands", "bands"),
    Figure("damage by face", "damage", is_list=True),
    Figure("shots", "shots", words={"unlimited": None}),
    Figure("shots a ton", "shots_per_ton"),
)


@lru_cache(maxsize=32)
def _names(house_rules: FullMechHouseRules | None) -> dict[tuple[str, str], str]:
    own = {
        key: title if is_words(title) else quoted(title) for key, title in weapon_titles(house_rules).items()
    }
    return {key: line.title.lower() for key, line in figures_of(house_rules).lines.items()} | own


@lru_cache(maxsize=32)
def _by_name(house_rules: FullMechHouseRules | None) -> dict[str, tuple[str, str]]:
    return {alike(unquoted(name)): key for key, name in _names(house_rules).items()}


def _written(weapon: Weapon, mech: Mech, names: dict[tuple[str, str], str]) -> str:
    usual_arcs = default_arcs(weapon.type, weapon.size, mech.figures)
    parts = (
        as_missing(weapon.size, weapon.type) if weapon.missing else names[weapon.type, weapon.size],
        weapon.nickname and quoted(weapon.nickname),
        "" if weapon.arcs == usual_arcs else f"({', '.join(weapon.arcs)})",
        f"+{weapon.ammo_mass} t ammo" if weapon.ammo_mass else "",
    )
    return " ".join(filter(None, parts))


def _weapon(entry: str, by_name: dict[str, tuple[str, str]], house_rules: FullMechHouseRules | None) -> Keys:
    if not (found := _WEAPON.fullmatch(entry)):
        raise Unreadable(f"{shown(entry)} is no weapon")
    size, kind, name, nickname, arcs, ammo = found.groups("")
    if not (key := by_name.get(alike(unquoted(name))) if name else (unquoted(kind), size)):
        raise Unreadable(f"{shown(unquoted(name))} is no weapon in {where(house_rules)}")
    keys = {"type": key[0], "size": key[1], "missing": not name}
    keys |= {"nickname": unquoted(nickname), "ammo_mass": int(ammo or 0)}
    return {**keys, "arcs": re.findall("[a-z]+", arcs)} if arcs else keys


def _frame_and_weapons(
    facts: list[str], loadout: list[str], house_rules: FullMechHouseRules | None = None
) -> Keys:
    entries = from_runs(", ".join(loadout), limits.WEAPONS_A_MECH, "weapons")
    figures = {key: number_in(facts, pattern) for key, pattern in _FIGURES.items()}
    by_name = _by_name(house_rules)
    return {**figures, "weapons": [_weapon(entry, by_name, house_rules) for entry in entries]}


class FullMechText(TextForm):
    LACKS = "fire control, arcs or ammunition"
    ASSUMES = "The points settle those, but for arcs that cost nothing: each weapon has its usual ones"
    NOTATION = Notation(
        FullMechHouseRules,
        (
            Section("House prices", "prices", _PRICES),
            Section("House weapon", "weapons", _OF_A_LINE, ("size", "type")),
        ),
    )

    def facts(self, unit: Mech, line: UnitReport) -> list[str]:
        names = _names(unit.house_rules)
        # FCS is there even at 1, since it tells this line from one that says nothing of arcs.
        return [
            f"FCS {unit.fcs}",
            runs(_written(weapon, unit, names) for weapon in unit.weapons),
            labelled("shape", unit.shape or ""),
            labelled("notes", unit.notes),
        ]

    def unit(self, facts: list[str], house_rules: Any = None) -> Keys | None:
        if not any(plain(fact).startswith("FCS ") for fact in facts):
            return None
        own = {"shape": take(facts, "shape") or None, "notes": unquoted(take(facts, "notes"))}
        loadout = facts[len(_FIGURES) + 1 :][:1]
        return {**_frame_and_weapons(facts, loadout, house_rules), "fcs": number_in(facts, "FCS #"), **own}

    def older_units(self, facts: list[str], points: int, army: Any) -> list[Keys]:
        keys = _frame_and_weapons(facts, facts[len(_FIGURES) :][:1])
        bare = validated(Mech, {"name": "Bare", **keys})
        spare = points - build(bare, army.rulings).points
        paid = {weapon.type for weapon in bare.weapons if not has_free_arcs(weapon.type, weapon.size)}
        is_all_fcs = "autocannon" not in paid and not (paid and spare >= _POINTS_OF_EITHER)
        fcs = 1 + spare // _POINTS_AN_FCS
        # More fire control than weapons would rather be a list of weapons that was cut short.
        return [{**keys, "fcs": fcs if is_all_fcs and 1 < fcs <= len(bare.weapons) else 1}]
