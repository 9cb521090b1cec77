"""Knows a browser again when the reply that would have given it a hangar was lost."""

import json

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from builder.models import Hangar


def digest(*parts: object) -> str:
    return salted_hmac("sending", json.dumps(parts, default=str), algorithm="sha256").hexdigest()


def browser_mark(request: HttpRequest, *parts: object) -> str:
    """Only this browser gives this again: its CSRF cookie is a secret that came with the form's page."""
    secret = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    return digest(secret, *parts) if secret else ""


def seal_of(hangar: Hangar | None) -> str:
    """Changes when the hangar gets a new link or an account, so that an old claim on it lapses."""
    return digest(hangar and (hangar.key, hangar.user_id))
