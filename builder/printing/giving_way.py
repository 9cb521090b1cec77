"""Sheets are laid out in the server's own process, so that work pauses while other requests are answered."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from typing import TypeVar

from builder._pacing import answering, go_last

ThingT = TypeVar("ThingT")

# Long enough for a usual save. A slow one, such as an import, must not hold printing up.
LONGEST_PAUSE = 0.02


def right_of_way() -> AbstractContextManager[None]:
    """For work outside a request. Every request has it already."""
    return answering("", lambda: False)


def giving_way(things: Iterable[ThingT]) -> Iterator[ThingT]:
    for thing in things:
        go_last(LONGEST_PAUSE)
        yield thing
