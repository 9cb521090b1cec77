"""A mech's weapons as one line: `large laser (left, front), 2x medium missile +1 ammo mass`."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from builder.exchange.reading import Unreadable, shown, validated
from builder.exchange.spreadsheets.cells import folded
from builder.rules import limits
from builder.rules.full_mech.weapons import ARCS, Weapon, default_arcs

_SIZES = {
    "small": "small",
    "sm": "small",
    "medium": "medium",
    "med": "medium",
    "large": "large",
    "lg": "large",
}
_TYPES = {
    "laser": "laser",
    "missile": "missile",
    "rack": "missile",
    "autocannon": "autocannon",
    "cannon": "autocannon",
    "ac": "autocannon",
}
_ARCS = {name: (arc,) for arc in ARCS for name in (arc, arc[0])} | {"all": ARCS}
_FILLERS = frozenset({"arc", "arcs", "and", "auto", "with"})
# Spreadsheets turn the quotes that are typed into curly ones.
_NICKNAME = re.compile(r'"((?:[^"]|"")*+)"|[“„]([^“„”]*+)[”“]')
# Commas part the weapons, except inside brackets and quotes.
_ENTRY = re.compile(rf"(?:{_NICKNAME.pattern}|\([^()]*+\)|\[[^\[\]]*+\]|[^,;\r\n])++")
_AMMO = re.compile(
    r"(?<![\d.-])\+? ?(\d{1,6})(?:\.0+)? ?(t|tons?|mass)? ?(?:of )?(?:ammunition|ammo)\b ?(mass|tons?|t\b)?"
)
_COUNT = re.compile(r"^(\d{1,6}) ?[x×*]?(?= ?[a-z])|(?<![a-z])[x×*] ?(\d{1,6})\b")
_LONGEST_ENTRY = 200


def _the_one(found: set[str], what: str, choices: str) -> str:
    if len(found) != 1:
        raise ValueError(f"needs one {what}: {choices}")
    return found.pop()


def _weapon(entry: str, nickname: str) -> tuple[int, Weapon]:
    ammo = _AMMO.search(entry)
    entry = _AMMO.sub(" ", entry, count=1).strip()
    count = _COUNT.search(entry)
    copies = int(count[1] or count[2]) if count else 1
    if not copies:
        raise ValueError("has a count of 0")
    words = re.findall(r"[^\s()\[\],;/&+.-]+", _COUNT.sub(" ", entry, count=1))
    for word in words:
        if not (word in _SIZES or word.removesuffix("s") in _TYPES or word in _ARCS or word in _FILLERS):
            raise ValueError(
                f'has {shown(word)}; write it like "2x large missile (left, front) +1 ammo mass"'
            )
    types = {_TYPES[word.removesuffix("s")] for word in words if word.removesuffix("s") in _TYPES}
    keys: dict[str, Any] = {
        "type": _the_one(types, "type", "laser, missile or autocannon"),
        "size": _the_one(
            {_SIZES[word] for word in words if word in _SIZES}, "size", "small, medium or large"
        ),
        "ammo_mass": int(ammo[1]) if ammo else 0,
        "nickname": nickname,
    }
    if ammo and keys["type"] == "missile" and not (ammo[2] or ammo[3]):
        raise ValueError(f'could mean salvoes or tons; write "+{ammo[1]} ammo mass" for tons')
    if arcs := [arc for word in words for arc in _ARCS.get(word, ())]:
        keys["arcs"] = arcs
    try:
        return copies, validated(Weapon, keys)
    except Unreadable as error:
        raise ValueError(f"is not possible ({error})") from error


def read_weapons(text: str) -> list[Weapon]:
    weapons: list[Weapon] = []
    for match in _ENTRY.finditer(text):
        entry = match[0].strip()
        if not entry:
            continue
        try:
            if len(entry) > _LONGEST_ENTRY:
                raise ValueError("is too long for one weapon; put commas between weapons")
            named, rest = _NICKNAME.search(entry), _NICKNAME.sub(" ", entry, count=1)
            if rest.count("(") != rest.count(")"):
                raise ValueError("has a bracket without its pair")
            nickname = named and (named[2] or (named[1] or "").replace('""', '"'))
            copies, weapon = _weapon(folded(rest), nickname or "")
        except ValueError as error:
            raise ValueError(f"{shown(entry)} {error}") from error
        if len(weapons) + copies > limits.WEAPONS_A_MECH:
            raise ValueError(f"has more than {limits.WEAPONS_A_MECH} weapons")
        weapons += [weapon] * copies
    return weapons


def _written(weapon: dict[str, Any], copies: int) -> str:
    usual_arcs = tuple(weapon["arcs"]) == default_arcs(weapon["type"], weapon["size"])
    parts = (
        f"{copies}x" if copies > 1 else "",
        f"{weapon['size']} {weapon['type']}",
        '"{}"'.format(weapon["nickname"].replace('"', '""')) if "nickname" in weapon else "",
        "" if usual_arcs else f"({', '.join(weapon['arcs'])})",
        f"+{weapon['ammo_mass']} ammo mass" if weapon["ammo_mass"] else "",
    )
    return " ".join(filter(None, parts))


def write_weapons(weapons: Sequence[dict[str, Any]]) -> str:
    """Only neighbours are counted together, because a match numbers the weapons in their order."""
    return ", ".join(_written(weapon, len(list(run))) for weapon, run in groupby(weapons))
