"""A whole mech in a few characters, so that an address can carry it: `90-15-32-4-2~a3f3.2xl2lfr~Name`.

The figures are mass, body, armor, engine and fire control. A weapon is its copies, the initial of its type,
its size from 1 to 3, the initials of its arcs, and its tons of ammunition. What changes no figure,
such as notes or a weapon's own name, is left out.
"""

import re
from itertools import groupby
from typing import Any

from builder.exchange.reading import Unreadable, validated
from builder.rules import limits
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.weapons import ARCS, SIZES, TYPES, Weapon

_FIGURES = ("mass", "body", "armor", "engine", "fcs")
_MECH = re.compile(r"([0-9]{1,3}(?:-[0-9]{1,3}){4})~([a-z0-9.]{0,4000})~(.*)")
_WEAPON = re.compile(r"(?:([0-9]{1,3})x)?([lma])([123])([lfr]{1,3})([0-9]{0,3})")
_TYPES = {kind[0]: kind for kind in TYPES}
_ARCS = {arc[0]: arc for arc in ARCS}


def _weapon_code(weapon: Weapon) -> str:
    arcs = "".join(arc[0] for arc in weapon.arcs)
    return f"{weapon.type[0]}{weapon.bands}{arcs}{weapon.ammo_mass or ''}"


def write_code(mech: Mech) -> str:
    figures = "-".join(str(getattr(mech, figure)) for figure in _FIGURES)
    runs = ((code, len(list(run))) for code, run in groupby(map(_weapon_code, mech.weapons)))
    weapons = ".".join(f"{copies}x{code}" if copies > 1 else code for code, copies in runs)
    return f"{figures}~{weapons}~{mech.name}"


def read_code(code: str) -> Mech:
    if not (whole := _MECH.fullmatch(code)):
        raise Unreadable("it is cut short or mistyped")
    weapons: list[dict[str, Any]] = []
    for part in whole[2].split(".") if whole[2] else ():
        if not (found := _WEAPON.fullmatch(part)):
            raise Unreadable(f"weapon {len(weapons) + 1} is mistyped")
        copies, kind, size, arcs, ammo = found.groups()
        weapon = {"type": _TYPES[kind], "size": SIZES[int(size) - 1], "ammo_mass": int(ammo or 0)}
        weapons += [{**weapon, "arcs": [_ARCS[arc] for arc in arcs]}] * int(copies or 1)
        if len(weapons) > limits.WEAPONS_A_MECH:
            raise Unreadable(f"it has more than {limits.WEAPONS_A_MECH} weapons")
    figures = dict(zip(_FIGURES, map(int, whole[1].split("-")), strict=True))
    return validated(Mech, {"name": whole[3], **figures, "weapons": weapons})
