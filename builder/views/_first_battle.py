from django.http import HttpRequest

from builder.views.access import current_hangar


def unfinished_battle(request: HttpRequest) -> str | None:
    """The token of the visitor's seat in their latest guided battle, unless that is over."""
    hangar = current_hangar(request)
    if hangar is None:
        return None
    battles = hangar.matches.filter(guided=True, deleted=None, seats__role="A").order_by("-updated")
    token, winner = battles.values_list("seats__token", "winner").first() or (None, "")
    return None if winner else token
