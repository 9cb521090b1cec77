"""Full Mech's drawings and figures, for templates."""

from typing import Any

from django import forms, template
from django.utils.html import format_html_join
from django.utils.safestring import SafeString, mark_safe

from builder.drawing.full_mech import arcs, damage
from builder.drawing.full_mech import schematic as schematics
from builder.rules.full_mech import combat
from builder.rules.full_mech.construction import Build, build
from builder.rules.full_mech.mech import Mech
from builder.rules.full_mech.weapons import ARCS

register = template.Library()
register.filter("built", build)
register.filter("weapon_reach", combat.reach)

_PARTS = {"body": "Body", "armor": "Armor", "engine": "Engine", "fcs": "FCS", "weapons": "Weapons"}
_LETTER_PLACES = {"left": (-11.5, -4.5), "front": (0, -11), "right": (11.5, -4.5)}


@register.filter
def schematic(mech: Mech) -> SafeString:
    return mark_safe(schematics.schematic(mech))


@register.filter
def damage_diagram(built: Build) -> SafeString:
    return mark_safe(damage.damage_diagram(built.armor_layers, built.body_rows))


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
    return format_html_join(
        "",
        '<tr><th scope="row">{}</th><td class="number">{}</td><td class="number">{}</td></tr>',
        ((line.label, "–" if line.part == "chassis" else line.mass, line.points) for line in built.bill),
    )


@register.inclusion_tag("builder/full_mech/mass_bar.html")
def mass_bar(built: Build) -> dict[str, Any]:
    scale = 100 / max(built.mech.mass, built.mass_used)
    parts, start = [], 0
    for key, label in _PARTS.items():
        if mass := sum(line.mass for line in built.bill if line.part == key):
            place = {"start": f"{start * scale:.1f}", "width": f"{mass * scale:.1f}"}
            parts.append({"key": key, "label": label, "mass": mass, **place})
            start += mass
    over = max(0, -built.spare_mass)
    return {"built": built, "parts": parts, "over": over, "limit": f"{built.mech.mass * scale:.1f}"}
