from django import template
from django.utils.safestring import SafeString, mark_safe

from builder.drawing.mechstorm.icons import unit_icon
from builder.rules.mechstorm.army import MechstormArmy
from builder.rules.mechstorm.profiles import TYPES, UnitType

register = template.Library()


@register.filter
def silhouette(kind: UnitType) -> SafeString:
    return mark_safe(unit_icon(kind))


@register.filter
def headcount(army: MechstormArmy) -> list[tuple[UnitType, int]]:
    """How many units there are of each standard type, or like it."""
    totals = ((kind, sum(unit.count for unit in army.units if unit.profile.kind == kind)) for kind in TYPES)
    return [(kind, total) for kind, total in totals if total]
