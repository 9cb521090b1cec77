"""`?army=<id>` on a design's addresses names the army that it was opened from."""

from django.http import HttpRequest

from builder.models import Design, Item
from builder.models._in_army import InArmy


def army_query(army_id: str) -> str:
    return f"?army={army_id}" if army_id.isalnum() and army_id.isascii() else ""


def in_army(request: HttpRequest, design: Item | None) -> InArmy | None:
    army_id = request.GET.get("army")
    return InArmy.find(design, army_id) if army_id and isinstance(design, Design) else None
