"""Sheets are laid out in the server's own process, so that work pauses while a player's change is saved."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

ThingT = TypeVar("ThingT")

# Long enough for a usual save. A slow one, such as an import, must not hold printing up.
LONGEST_PAUSE = 0.02

_saving: set[int] = set()
_changed = threading.Condition()


@contextmanager
def right_of_way() -> Iterator[None]:
    with _changed:
        _saving.add(threading.get_ident())
    try:
        yield
    finally:
        with _changed:
            _saving.discard(threading.get_ident())
            _changed.notify_all()


def giving_way(things: Iterable[ThingT]) -> Iterator[ThingT]:
    """Waits before each for the other threads that have the right of way."""
    for thing in things:
        with _changed:
            _changed.wait_for(lambda: _saving <= {threading.get_ident()}, LONGEST_PAUSE)
        yield thing
