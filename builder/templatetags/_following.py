"""Where a follower hears of changes. Nothing that has no set or catalogue costs a query."""

from typing import Any

from django import template

from builder.models import Item
from builder.models._following import FOLLOWED, Standing, can_follow, standings
from builder.views._following import held_already
from builder.views.subject import Subject

register = template.Library()


@register.filter
def is_followable(subject: Subject | Item) -> bool:
    """By a live link, once it has one."""
    return subject.kind in FOLLOWED


@register.simple_tag
def follow_offer(subject: Subject) -> dict[str, Any] | None:
    if not (subject.share and can_follow(subject.share)):
        return None
    held = held_already(subject.request, subject.share)
    return {"held": None if held and held.deleted else held, "is_author": held == subject.share.item}


@register.simple_tag
def standing_of(item: Item) -> Standing | None:
    """Of a set or a catalogue, or of the one that a design or an army uses."""
    used = filter(None, (getattr(item.content, key, None) for key in ("house_rules", "catalogue")))
    return next(iter(standings([item, *item.designs(used).values()]).values()), None)


@register.simple_tag(takes_context=True)
def standing_among(context: template.Context, items: list[Item], item: Item) -> Standing | None:
    """The first call for a page of the hangar looks up all of them."""
    # Each included template has a render context of its own, but they share the first.
    known: dict[Any, Any] = context.render_context.dicts[0]
    if standing_among not in known:
        known[standing_among] = standings(items)
    found: Standing | None = known[standing_among].get(item.id)
    return found
