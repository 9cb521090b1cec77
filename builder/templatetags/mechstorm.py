from django import template
from django.utils.safestring import SafeString, mark_safe

from builder.drawing.mechstorm.icons import unit_icon
from builder.models.roster import Roster
from builder.rules.mechstorm.army import MechstormArmy
from builder.rules.mechstorm.profiles import TYPES, UnitType

register = template.Library()


@register.filter
def silhouette(kind: UnitType) -> SafeString:
    return mark_safe(unit_icon(kind))


@register.filter
def headcount(army: MechstormArmy | Roster) -> list[tuple[UnitType, int]]:
    """How many units there are of each type that the army has."""
    if isinstance(army, Roster):
        lines = [(line.details["type"], line.count) for line in army.lines]
    else:
        lines = [(unit.type, unit.count) for unit in army.units]
    totals = ((kind, sum(count for each, count in lines if each == kind)) for kind in TYPES)
    return [(kind, total) for kind, total in totals if total]
