"""Shares the server out: every request meets a rate limit here, and no kind of work takes every thread."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from builder._pacing import TooMuchAtOnce, answering
from builder.views.throttle import _browser_of, over_limit, overloaded

# Of the server's 16 threads. The rest go on reading while writers wait for the database.
MOST_WRITERS = 12
STUCK_AFTER_SECONDS = 1.0


class _Writers:
    def __init__(self) -> None:
        self._places = threading.Semaphore(MOST_WRITERS)
        self._stuck_at = 0.0

    @contextmanager
    def place(self) -> Iterator[None]:
        """Waits for as long as those ahead are getting through."""
        while not self._places.acquire(timeout=max(0, self._stuck_at - time.monotonic())):
            if time.monotonic() >= self._stuck_at:
                raise TooMuchAtOnce
        self._stuck_at = time.monotonic() + STUCK_AFTER_SECONDS
        try:
            yield
        finally:
            self._places.release()


_writers = _Writers()


class FairShares:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        writes = request.method not in ("GET", "HEAD")
        with answering(_browser_of(request), holds_a_lock=lambda: connection.in_atomic_block):
            if refusal := over_limit(request, "write" if writes else "read"):
                return refusal
            try:
                with _writers.place() if writes else nullcontext():
                    return self.get_response(request)
            except TooMuchAtOnce:
                return overloaded(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return overloaded(request) if isinstance(error, TooMuchAtOnce) else None
