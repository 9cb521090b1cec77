"""How far a long request has got, for another request from the same browser to show."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from builder._pacing import paced

ThingT = TypeVar("ThingT")


@dataclass
class Progress:
    doing: str = ""
    done: int = 0
    total: int = 0


_local = threading.local()
_by_browser: dict[str, Progress] = {}


@contextmanager
def reporting_to(browser: str) -> Iterator[None]:
    _local.progress = _by_browser[browser] = Progress()
    try:
        yield
    finally:
        _local.progress = None
        _by_browser.pop(browser, None)


def progress_of(browser: str) -> Progress | None:
    """Only the process that does the work knows."""
    progress = _by_browser.get(browser)
    return progress if progress and progress.total else None


def counted(things: Iterable[ThingT], doing: str, total: int) -> Iterator[ThingT]:
    progress: Progress = getattr(_local, "progress", None) or Progress()
    for done, thing in enumerate(paced(things)):
        progress.doing, progress.done, progress.total = doing, done, total
        yield thing
