"""A whole mech in a few characters, so that an address can carry it: `90-15-32-4-2~a3f3.2xl2lfr~Name`.

The figures are mass, body, armor, engine and fire control. A weapon is its copies, the initial of its type,
its size from 1 to 3, the initials of its arcs, and its tons of ammunition. What changes no figure,
such as notes or a weapon's own name, is left out.

A type that house rules add stands as its slug between underscores: `2x_rail-gun_3f`. The set is not in the
code, and is given beside it.
"""

import re
from itertools import groupby
from typing import Any

from builder.exchange.reading import Unreadable, validated
from builder.rules import limits
from builder.rules._house_rules import slug_of
from builder.rules.full_mech._house_rules import FullMechHouseRules, figures_of
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.weapons import ARCS, SIZES, TYPES, Weapon

_FIGURES = ("mass", "body", "armor", "engine", "fcs")
_MECH = re.compile(r"([0-9]{1,3}(?:-[0-9]{1,3}){4})~([a-z0-9._-]*)~(.*)")
_WEAPON = re.compile(r"(?:([0-9]{1,3})x)?([lma]|_[a-z0-9-]+_)([123])([lfr]{1,3})([0-9]{0,3})")
_TYPES = {kind[0]: kind for kind in TYPES}
_ARCS = {arc[0]: arc for arc in ARCS}
_SPELLED_OUT = "1"
"""No slug starts with it."""


def _type_code(weapon: Weapon) -> str:
    if weapon.type in TYPES:
        return weapon.type[0]
    slug = slug_of(weapon.type)
    # No set can say what a missing type's slug stood for, and the design must keep its text to be mended.
    is_lost = weapon.missing and slug != weapon.type
    return f"_{_SPELLED_OUT}{weapon.type.encode().hex()}_" if is_lost else f"_{slug}_"


def _type_of(code: str, known: dict[str, str]) -> str:
    slug = code.strip("_")
    if slug.startswith(_SPELLED_OUT):
        return bytes.fromhex(slug.removeprefix(_SPELLED_OUT)).decode()
    return _TYPES.get(code) or known.get(slug, slug)


def _weapon_code(weapon: Weapon) -> str:
    arcs = "".join(arc[0] for arc in weapon.arcs)
    return f"{_type_code(weapon)}{weapon.bulk}{arcs}{weapon.ammo_mass or ''}"


def write_code(mech: Mech) -> str:
    figures = "-".join(str(getattr(mech, figure)) for figure in _FIGURES)
    runs = ((code, len(list(run))) for code, run in groupby(map(_weapon_code, mech.weapons)))
    weapons = ".".join(f"{copies}x{code}" if copies > 1 else code for code, copies in runs)
    return f"{figures}~{weapons}~{mech.name}"


def read_code(code: str, house_rules: FullMechHouseRules | None = None) -> Mech:
    """A weapon that the set lacks is `missing`."""
    if not (whole := _MECH.fullmatch(code)):
        raise Unreadable("it is cut short or mistyped")
    lines = figures_of(house_rules).lines
    known = {line.slug: line.type for line in lines.values()}
    weapons: list[dict[str, Any]] = []
    for part in whole[2].split(".") if whole[2] else ():
        mistyped = Unreadable(f"weapon {len(weapons) + 1} is mistyped")
        if not (found := _WEAPON.fullmatch(part)):
            raise mistyped
        copies, kind, size, arcs, ammo = found.groups()
        try:
            key = _type_of(kind, known), SIZES[int(size) - 1]
        except ValueError:
            raise mistyped from None
        weapon = {"type": key[0], "size": key[1], "ammo_mass": int(ammo or 0), "missing": key not in lines}
        weapons += [{**weapon, "arcs": [_ARCS[arc] for arc in arcs]}] * int(copies or 1)
        if len(weapons) > limits.WEAPONS_A_MECH:
            raise Unreadable(f"it has more than {limits.WEAPONS_A_MECH} weapons")
    figures = dict(zip(_FIGURES, map(int, whole[1].split("-")), strict=True))
    return validated(Mech, {"name": whole[3], **figures, "house_rules": house_rules, "weapons": weapons})
