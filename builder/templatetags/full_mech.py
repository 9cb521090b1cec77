"""Full Mech's drawings and figures, for templates."""

from collections import Counter
from dataclasses import replace
from typing import Any

from django import forms, template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from builder.drawing.full_mech import arcs, damage
from builder.drawing.full_mech import schematic as schematics
from builder.rules._personal import Colours
from builder.rules.full_mech import combat
from builder.rules.full_mech.construction import BillLine, Build, build
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.weapons import ARCS, Weapon

register = template.Library()
register.filter("built", build)
register.filter("weapon_reach", combat.reach)

_PARTS = {"body": "Body", "armor": "Armor", "engine": "Engine", "fcs": "FCS", "weapons": "Weapons"}
_KNACKS = {"laser": "more dice up close", "missile": "rolls for damage", "autocannon": "may hit double"}
_LETTER_PLACES = {"left": (-11.5, -4.5), "front": (0, -11), "right": (11.5, -4.5)}


@register.filter
def schematic(mech: Mech, colours: Colours | None = None) -> SafeString:
    return mark_safe(schematics.schematic(mech, colours or None))


@register.filter
def damage_diagram(built: Build) -> SafeString:
    """Short rows are drawn larger, so that they fill a phone's width."""
    width = 280 if max(*built.armor_layers, *built.body_rows) <= 14 else 340
    return mark_safe(damage.damage_diagram(built.armor_layers, built.body_rows, width=width))


@register.filter
def arc_diagram(covered: tuple[str, ...]) -> SafeString:
    return mark_safe(arcs.arc_diagram(covered))


@register.filter
def wedges(field: forms.BoundField) -> list[tuple[dict[str, Any], str]]:
    chosen = field.value() or ()
    return [
        (dict(zip("xy", _LETTER_PLACES[arc], strict=True), name=arc, chosen=arc in chosen), arcs.WEDGES[arc])
        for arc in ARCS
    ]


@register.filter
def bill_rows(built: Build) -> SafeString:
    """Weapons that read and cost the same share a line."""
    alike = Counter(BillLine("weapons", each.label, each.mass, each.points) for each in built.mech.weapons)
    lines = [line for line in built.bill if line.part != "weapons"]
    for line, count in alike.items():
        label = f"{count} × {line.label}" if count > 1 else line.label
        lines.append(replace(line, label=label, mass=count * line.mass, points=count * line.points))
    return render_to_string("builder/full_mech/bill_rows.html", {"lines": lines})


@register.filter
def mass_bar(built: Build) -> SafeString:
    scale = 100 / max(built.mech.mass, built.mass_used)
    parts, start = [], 0
    for part, label in _PARTS.items():
        if mass := sum(line.mass for line in built.bill if line.part == part):
            parts.append((part, label, mass, start * scale, mass * scale))
            start += mass
    context = {"built": built, "parts": parts, "limit": built.mech.mass * scale}
    return render_to_string("builder/full_mech/mass_bar.html", context)


@register.filter
def family_hint(weapon: Weapon) -> str:
    """What sets a bare weapon's family apart, for a player who has not read the rules."""
    return f"{_KNACKS[weapon.type]} · {_supply(weapon)}"


def _supply(weapon: Weapon) -> str:
    return f"{weapon.shots} {weapon.line.shots_noun}" if weapon.shots else "no ammo"


@register.filter("firing")
def _firing(weapon: Weapon) -> str:
    line = weapon.line
    damage = "–".join(map(str, sorted({min(line.damage, default=0), max(line.damage, default=0)})))
    does = f"{'/'.join(map(str, line.dice))} dice" if line.dice else f"{damage} damage"
    return f"{does} · {_supply(weapon)}"


@register.filter
def weapon_cost(weapon: Weapon | None, count: int = 1) -> SafeString:
    if weapon is None:
        return SafeString()
    each = " each" if count > 1 else ""
    shots = f" · <b>{weapon.shots} {weapon.line.shots_noun}{each}</b>" if weapon.shots else ""
    return SafeString(f"{count * weapon.mass} t · {count * weapon.points} pts{shots}")
