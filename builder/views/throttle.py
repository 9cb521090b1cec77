"""Rate limits by address. Each process keeps its own count in memory, so a refusal costs no query."""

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

from builder.views.problems import problem

Kind = Literal["create", "import", "export", "pdf", "odds", "optimiser", "duel", "account", "mail"]
MOST_BUCKETS = 20_000

P = ParamSpec("P")
Reply = TypeVar("Reply", bound=HttpResponseBase)

# (kind, address) -> (requests left, when that was worked out), least recently used first.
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


def _seconds_to_wait(kind: Kind, address: str) -> float:
    """Takes one request from a bucket that holds `count` and refills in `seconds`."""
    count, seconds = settings.RATE_LIMITS[kind]
    now = time.monotonic()
    with _lock:
        left, then = _buckets.pop((kind, address), (count, now))
        left = min(count, left + (now - then) * count / seconds)
        _buckets[kind, address] = (left - 1 if left >= 1 else left, now)
        if len(_buckets) > MOST_BUCKETS:
            _buckets.popitem(last=False)
    return float(max(0, 1 - left) * seconds / count)


def forget() -> None:
    with _lock:
        _buckets.clear()


def in_words(seconds: int) -> str:
    number, unit = (seconds, "second") if seconds < 120 else (math.ceil(seconds / 60), "minute")
    return f"{number} {unit}{'' if number == 1 else 's'}"


def _come_back(request: HttpRequest, status: int, title: str, seconds: int) -> HttpResponse:
    response = problem(request, status, title, f"Nothing is lost. Try again in {in_words(seconds)}.")
    response["Retry-After"] = str(seconds)
    return response


def over_limit(request: HttpRequest, kind: Kind) -> HttpResponse | None:
    """Counts this request, and gives the 429 to return if it is one too many."""
    if kind in settings.RATE_LIMITS and (wait := _seconds_to_wait(kind, address_of(request))):
        return _come_back(request, 429, "Too many requests from your network", math.ceil(wait))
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
