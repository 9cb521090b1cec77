"""Full addresses for links and QR codes, and how far they reach."""

from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme


def reach(url: str) -> Literal["computer", "network", "anywhere"]:
    host = urlsplit(url).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return "computer"
        return "network" if host.endswith(".local") else "anywhere"
    if address.is_loopback or address.is_unspecified:
        return "computer"
    return "network" if address.is_private else "anywhere"


def absolute_url(request: HttpRequest, path: str) -> str:
    origin: str = settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
    if not settings.PUBLIC_URL and reach(origin) == "computer":
        origin = settings.LAN_URL or origin
    return origin + path


def _own_address(address: str, fallback: str) -> str:
    """One that a request asks to be led back to, if it is on this site."""
    is_ours = address.startswith("/") and url_has_allowed_host_and_scheme(address, None)
    return address if is_ours and address.isprintable() else fallback
