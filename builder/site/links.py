"""Links that a command prints, where there is no request to take an address from."""

from typing import TYPE_CHECKING

from django.conf import settings
from django.urls import reverse

from builder.site._addresses import _noted_address

if TYPE_CHECKING:
    from builder.models import Hangar


def private_path(hangar: "Hangar") -> str:
    return reverse("hangar-open", args=[hangar.key])


def on_this_site(path: str) -> str:
    return f"{settings.PUBLIC_URL or _noted_address() or 'http://127.0.0.1:8000'}{path}"
