"""For a reply that only a secret link or a cookie opens: no cache keeps it, and no crawler lists it."""

from typing import TypeVar

from django.http import HttpResponseBase

Reply = TypeVar("Reply", bound=HttpResponseBase)
PRIVATE = {"Cache-Control": "private, no-store", "X-Robots-Tag": "noindex, nofollow"}


def private(response: Reply) -> Reply:
    for header, value in PRIVATE.items():
        response[header] = value
    return response
