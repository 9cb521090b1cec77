from django.http import HttpRequest

from builder.forms.odds.mechs import Pick, Picker
from builder.views.access import current_hangar


def picker_for(request: HttpRequest) -> Picker:
    return Picker(current_hangar(request))


def resolve(request: HttpRequest, ref: str) -> Pick:
    """Raises Django's `ValidationError`, with a message for the player."""
    return picker_for(request).resolve(ref)
