"""A mech's weapons as one line: `large laser (left, front), 2x medium missile +1 ammo mass`."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from builder.exchange._chat.facts import QUOTED
from builder.exchange._chat.house_rules import where
from builder.exchange._chat.titles import as_missing
from builder.exchange.reading import Unreadable, shown, validated
from builder.exchange.spreadsheets._titles import Titled, Titles
from builder.exchange.spreadsheets.cells import folded
from builder.rules import limits
from builder.rules.full_mech._figures import Figures
from builder.rules.full_mech._house_rules import FullMechHouseRules, figures_of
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
_ENTRY = re.compile(rf"(?:{_NICKNAME.pattern}|{QUOTED}|\([^()]*+\)|\[[^\[\]]*+\]|[^,;\r\n])++")
_AMMO = re.compile(
    r"(?<![\d.-])\+? ?(\d{1,6})(?:\.0+)? ?(t|tons?|mass)? ?(?:of )?(?:ammunition|ammo)\b ?(mass|tons?|t\b)?"
)
_COUNT = re.compile(r"^(\d{1,6}) ?[x×*]?(?= ?[a-z])|(?<![a-z])[x×*] ?(\d{1,6})\b")
_LONGEST_ENTRY = 200


def _the_one(found: set[str], what: str, choices: str) -> str:
    if len(found) != 1:
        raise ValueError(f"needs one {what}: {choices}")
    return found.pop()


def _is_known(word: str) -> bool:
    return word in _SIZES or word.removesuffix("s") in _TYPES or word in _ARCS or word in _FILLERS


@lru_cache(maxsize=32)
def _titles(house_rules: FullMechHouseRules | None) -> Titles:
    return Titles(house_rules, lambda title: all(map(_is_known, re.split("[ -]", folded(title)))))


def _type_and_size(
    words: list[str], titled: Titled | None, house_rules: FullMechHouseRules | None
) -> tuple[str, str]:
    for word in words:
        if not (word in (*_ARCS, *_FILLERS, titled.key[1]) if titled else _is_known(word)):
            raise ValueError(
                f'has {shown(word)}; write it like "2x large missile (left, front) +1 ammo mass", '
                f"with a weapon of {where(house_rules)}"
            )
    if titled:
        return titled.key
    types = {_TYPES[word.removesuffix("s")] for word in words if word.removesuffix("s") in _TYPES}
    sizes = {_SIZES[word] for word in words if word in _SIZES}
    return _the_one(types, "type", "laser, missile or autocannon"), _the_one(
        sizes, "size", "small, medium or large"
    )


def _weapon(
    entry: str, nickname: str, titled: Titled | None, house_rules: FullMechHouseRules | None
) -> tuple[int, Weapon]:
    """`entry` is without the title, if it had one."""
    ammo = _AMMO.search(entry)
    entry = _AMMO.sub(" ", entry, count=1).strip()
    count = _COUNT.search(entry)
    copies = int(count[1] or count[2]) if count else 1
    if not copies:
        raise ValueError("has a count of 0")
    words = re.findall(r"[^\s()\[\],;/&+.-]+", _COUNT.sub(" ", entry, count=1))
    key, figures = _type_and_size(words, titled, house_rules), figures_of(house_rules)
    line = figures.lines.get(key)
    keys: dict[str, Any] = {
        "type": key[0],
        "size": key[1],
        "house_line": figures.own_lines.get(key),
        "missing": not line,
        "ammo_mass": int(ammo[1]) if ammo else 0,
        "nickname": nickname,
    }
    if ammo and line and line.shots_per_ton > 1 and not (ammo[2] or ammo[3]):
        raise ValueError(f'could mean {line.shots_noun} or tons; write "+{ammo[1]} ammo mass" for tons')
    if arcs := [arc for word in words for arc in _ARCS.get(word, ())]:
        keys["arcs"] = arcs
    try:
        return copies, validated(Weapon, keys)
    except Unreadable as error:
        raise ValueError(f"is not possible ({error})") from error


def read_weapons(text: str, house_rules: FullMechHouseRules | None = None) -> list[Weapon]:
    titles = _titles(house_rules)
    weapons: list[Weapon] = []
    for match in _ENTRY.finditer(text):
        entry = match[0].strip()
        if not entry:
            continue
        try:
            titled = titles.found_in(entry)
            untitled = titled.rest if titled else entry
            if len(untitled) > _LONGEST_ENTRY:
                raise ValueError("is too long for one weapon; put commas between weapons")
            named, rest = _NICKNAME.search(untitled), _NICKNAME.sub(" ", untitled, count=1)
            if rest.count("(") != rest.count(")"):
                raise ValueError("has a bracket without its pair")
            nickname = named and (named[2] or (named[1] or "").replace('""', '"'))
            copies, weapon = _weapon(folded(rest), nickname or "", titled, house_rules)
        except ValueError as error:
            raise ValueError(f"{shown(entry)} {error}") from error
        if len(weapons) + copies > limits.WEAPONS_A_MECH:
            raise ValueError(f"has more than {limits.WEAPONS_A_MECH} weapons")
        weapons += [weapon] * copies
    return weapons


def _written(weapon: dict[str, Any], copies: int, titles: Titles, figures: Figures) -> str:
    kind, size = weapon["type"], weapon["size"]
    usual_arcs = tuple(weapon["arcs"]) == default_arcs(kind, size, figures)
    parts = (
        f"{copies}x" if copies > 1 else "",
        as_missing(size, kind) if "missing" in weapon else titles.written.get((kind, size), f"{size} {kind}"),
        '"{}"'.format(weapon["nickname"].replace('"', '""')) if "nickname" in weapon else "",
        "" if usual_arcs else f"({', '.join(weapon['arcs'])})",
        f"+{weapon['ammo_mass']} ammo mass" if weapon["ammo_mass"] else "",
    )
    return " ".join(filter(None, parts))


def write_weapons(weapons: Sequence[dict[str, Any]], house_rules: FullMechHouseRules | None = None) -> str:
    """Only neighbours are counted together, because a match numbers the weapons in their order."""
    titles, figures = _titles(house_rules), figures_of(house_rules)
    return ", ".join(_written(weapon, len(list(run)), titles, figures) for weapon, run in groupby(weapons))
