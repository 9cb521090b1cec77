"""Rate limits by browser and by address. Each process counts in memory, so a refusal costs no query."""

import ipaddress
import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, Literal, ParamSpec, TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from builder._pacing import go_last
from builder.rules._phrases import counted
from builder.views.access import COOKIE
from builder.views.problems import problem

Kind = Literal[
    "read",
    "write",
    "share",
    "restore",
    "create",
    "import",
    "photo",
    "export",
    "pdf",
    "ahead",
    "odds",
    "optimiser",
    "duel",
    "computer",
    "trial",
    "account",
    "mail",
]
MOST_BUCKETS = 20_000
# No hand makes so many requests faster than they refill. A script that does lets everyone else go first.
_HASTY_AFTER = 30
_HASTY_PAUSE_SECONDS = 0.25

P = ParamSpec("P")
Reply = TypeVar("Reply", bound=HttpResponseBase)

# (kind, address or browser) -> (requests left, when that was worked out), least recently used first.
_buckets: OrderedDict[tuple[str, str], tuple[float, float]] = OrderedDict()
_lock = threading.Lock()


def address_of(request: HttpRequest) -> str:
    """The visitor's address. One IPv6 line owns a whole /64, so that counts as one."""
    try:
        address = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)


def _browser_of(request: HttpRequest) -> str:
    """Tells apart the players at one address. Anyone can pose as many, so the address has a limit too."""
    cookie = request.COOKIES.get(COOKIE) or request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    # Each seat polls for itself, and needs no cookie.
    seat = request.path.split("/")[2] if request.path.startswith("/m/") else ""
    return f"{address_of(request)} {hash((cookie, seat))}"


def _take(kind: Kind, who: str, count: float, seconds: float) -> float:
    """Takes one request from a bucket that holds `count` and refills in `seconds`. Gives what it held."""
    now = time.monotonic()
    with _lock:
        left, then = _buckets.pop((kind, who), (count, now))
        left = min(count, left + (now - then) * count / seconds)
        _buckets[kind, who] = (left - 1 if left >= 1 else left, now)
        if len(_buckets) > MOST_BUCKETS:
            _buckets.popitem(last=False)
    return left


def forget() -> None:
    with _lock:
        _buckets.clear()


def in_words(seconds: int) -> str:
    return counted(seconds, "second") if seconds < 120 else counted(math.ceil(seconds / 60), "minute")


def _come_back(request: HttpRequest, status: int, title: str, seconds: int) -> HttpResponse:
    response = problem(request, status, title, f"Nothing is lost. Try again in {in_words(seconds)}.")
    response["Retry-After"] = str(seconds)
    return response


def over_limit(request: HttpRequest, kind: Kind) -> HttpResponse | None:
    """Counts this request, and gives the 429 to return if it is one too many."""
    if kind not in settings.RATE_LIMITS:
        return None
    # The browser's comes first, so that one that is refused uses up nothing more of its club's share.
    shares = {
        "this browser": (_browser_of(request), settings.BROWSER_RATE_LIMITS.get(kind)),
        "your network": (address_of(request), settings.RATE_LIMITS[kind]),
    }
    for whose, (who, limit) in shares.items():
        if not limit:
            continue
        count, seconds = limit
        left = _take(kind, who, count, seconds)
        if whose == "this browser" and left < count - _HASTY_AFTER:
            go_last(_HASTY_PAUSE_SECONDS)
        if left < 1:
            wait = math.ceil((1 - left) * seconds / count)
            return _come_back(request, 429, f"Too many requests from {whose}", wait)
    return None


def overloaded(request: HttpRequest, seconds: int = 5) -> HttpResponse:
    """The 503 to return when a queue is full."""
    return _come_back(request, 503, "The server is busy", seconds)


def throttled(
    kind: Kind, *, only_posts: bool = False
) -> Callable[
    [Callable[Concatenate[HttpRequest, P], Reply]],
    Callable[Concatenate[HttpRequest, P], Reply | HttpResponse],
]:
    def decorate(
        view: Callable[Concatenate[HttpRequest, P], Reply],
    ) -> Callable[Concatenate[HttpRequest, P], Reply | HttpResponse]:
        @wraps(view)
        def limited(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> Reply | HttpResponse:
            counts = request.method == "POST" or not only_posts
            refusal = over_limit(request, kind) if counts else None
            return refusal or view(request, *args, **kwargs)

        return limited

    return decorate
