"""What happens to every request before it reaches a view, and to every reply after."""

import logging
from collections.abc import Callable
from contextlib import nullcontext
from ipaddress import ip_address

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

from builder.printing.giving_way import right_of_way
from builder.site._file_watch import is_database_in_place
from builder.views import problems
from builder.views._storage_faults import MOVED, reply_to
from builder.views.health import health
from builder.views.throttle import overloaded as overloaded

logger = logging.getLogger(__name__)
_WORTH_COMPRESSING = ("text/", "application/json", "application/manifest+json", "image/svg")


def _is_proxy(address: str) -> bool:
    try:
        parsed = ip_address(address.removeprefix("::ffff:"))
    except ValueError:
        return False
    return any(parsed in network for network in settings.TRUSTED_PROXIES)


def _look_behind_the_proxy(request: HttpRequest) -> None:
    if not (settings.TRUSTED_PROXIES and _is_proxy(request.META.get("REMOTE_ADDR", ""))):
        return
    # Each proxy appends the address that it saw. Anything further left is the visitor's own claim.
    hops = [hop.strip() for hop in request.headers.get("X-Forwarded-For", "").split(",")]
    if visitor := next((hop for hop in reversed(hops) if not _is_proxy(hop)), ""):
        request.META["REMOTE_ADDR"] = visitor
    if (scheme := request.headers.get("X-Forwarded-Proto", "").lower()) in ("http", "https"):
        request.META["wsgi.url_scheme"] = scheme


class Gate:
    """Works out who is asking, and turns away what no view should have to see."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        # A monitor asks by IP address and in plain HTTP, so it skips the checks on both.
        if request.path in ("/health", "/health/"):
            return health(request)
        # We never speak TLS ourselves. Unless a trusted proxy says otherwise, the public address is right.
        if settings.SECURE_SSL_REDIRECT:
            request.META["wsgi.url_scheme"] = "https"
        _look_behind_the_proxy(request)
        with right_of_way() if request.method == "POST" else nullcontext():
            response = self._refusal(request) or self.get_response(request)
        if request.method == "POST" and not is_database_in_place():
            response = MOVED.reply(request)
        response.setdefault("Cache-Control", "private, no-cache")
        if response.get("Content-Type") == "application/pdf":
            # Under a page's policy some browsers refuse to start their PDF viewer.
            del response["Content-Security-Policy"]
        return response

    def _refusal(self, request: HttpRequest) -> HttpResponse | None:
        try:
            request.get_host()
        except DisallowedHost:
            return problems.unknown_host()
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and int(length[:20]) > settings.MOST_BODY_BYTES:
            return problems.too_large(request)
        if not is_database_in_place():
            return MOVED.reply(request)
        return None

    def process_view(self, request: HttpRequest, *_: object) -> None:
        # PostgreSQL cannot even look for text with a NUL in it.
        if "\0" in request.path:
            raise Http404

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return reply_to(request, error)


class CompressText(GZipMiddleware):
    """PDFs, pictures and archives are packed already."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.get("Content-Type", "").startswith(_WORTH_COMPRESSING):
            return super().process_response(request, response)
        return response
