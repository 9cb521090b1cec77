from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from builder.drawing.delayed_damage.emblem import emblem as draw_emblem
from builder.drawing.delayed_damage.tracks import dial_strips, heat_strips
from builder.rules.delayed_damage.card import Card
from builder.rules.delayed_damage.combat import Condition

register = template.Library()


@register.simple_tag
def emblem(card: Card, clicks: int = 0, pending: int = 0) -> SafeString:
    return mark_safe(draw_emblem(card, clicks, pending))


@lru_cache(maxsize=512)
def _tracks(unit: Condition, in_play: bool) -> str:
    context = {"card": unit.card, "dial": dial_strips(unit), "heat": heat_strips(unit), "in_play": in_play}
    return render_to_string("builder/delayed_damage/tracks.html", context)


@register.simple_tag
def tracks(unit: Card | Condition) -> SafeString:
    """The dial and the heat track, of a card or of a unit in play. A board draws many, mostly unchanged."""
    return mark_safe(_tracks(unit, True) if isinstance(unit, Condition) else _tracks(Condition(unit), False))
