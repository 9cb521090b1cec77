"""What happens to a request before Django's own middleware sees it. `settings.py` has the order."""

from ipaddress import ip_address

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from builder.rules import limits
from builder.views import problems
from builder.views._photos import photo_too_large
from builder.views.health import health

_MOST_PHOTO_BODY_BYTES = limits.PHOTO_BYTES + 2**20


class HealthCheck(MiddlewareMixin):
    """A monitor asks by IP address and in plain HTTP, so it skips the checks on both."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        return health(request) if request.path in ("/health", "/health/") else None


def _is_proxy(address: str) -> bool:
    try:
        parsed = ip_address(address.removeprefix("::ffff:"))
    except ValueError:
        return False
    return any(parsed in network for network in settings.TRUSTED_PROXIES)


class TrustProxy(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        # We never speak TLS ourselves. Unless a trusted proxy says otherwise, the public address is right.
        if settings.SECURE_SSL_REDIRECT:
            request.META["wsgi.url_scheme"] = "https"
        if not (settings.TRUSTED_PROXIES and _is_proxy(request.META.get("REMOTE_ADDR", ""))):
            return
        # Each proxy appends the address that it saw. Anything further left is the visitor's own claim.
        hops = [hop.strip() for hop in request.headers.get("X-Forwarded-For", "").split(",")]
        if visitor := next((hop for hop in reversed(hops) if not _is_proxy(hop)), ""):
            request.META["REMOTE_ADDR"] = visitor
        if (scheme := request.headers.get("X-Forwarded-Proto", "").lower()) in ("http", "https"):
            request.META["wsgi.url_scheme"] = scheme


class PrivateByDefault(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        response.setdefault("Cache-Control", "private, no-cache")
        return response


class RefuseMalformed(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        try:
            request.get_host()
        except DisallowedHost:
            return problems.unknown_host()
        length = str(request.META.get("CONTENT_LENGTH", ""))
        size = int(length[:20]) if length.isdecimal() else 0
        if request.path.endswith("/photo/"):
            return photo_too_large() if size > _MOST_PHOTO_BODY_BYTES else None
        return problems.too_large(request) if size > settings.MOST_BODY_BYTES else None

    @staticmethod
    def process_view(request: HttpRequest, *_: object) -> None:
        # PostgreSQL cannot even look for text with a NUL in it.
        if "\0" in request.path:
            raise Http404
